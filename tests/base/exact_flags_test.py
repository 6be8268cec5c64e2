"""A parent project's fast math never reaches the library's files, and they refuse it if it does."""

import json
import platform
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROBE = '#include "base/exact.h"\nfloat probe(float a, float b, float c);\n' \
        "float probe(float a, float b, float c) { return a * b + c; }\n"
FUSED = re.compile(r"\bv?fmadd")
HAS_FMA = "-mfma" if platform.machine() == "x86_64" else ""
PARENT = """cmake_minimum_required(VERSION 3.21)
project(game C)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(APPEND CMAKE_C_FLAGS " {flags}")
add_compile_options({flags})
add_library(house_style INTERFACE)
target_compile_options(house_style INTERFACE "SHELL:{flags}")
link_libraries(house_style)
add_subdirectory("{root}" tickpoint)
"""


class ExactFlags(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "probe.c").write_text(PROBE, encoding="utf-8")

    def compile(self, command: list[str]) -> tuple[str, str]:
        """Returns the probe's assembly, or else the compiler's errors."""
        output = ["/FA", "/Faprobe.s", "/c"] if command[0].endswith("-cl") else ["-S"]
        (self.folder / "probe.s").write_text("", encoding="utf-8")
        done = subprocess.run([*command, f"-I{ROOT}/src", f"-I{ROOT}/include", *output, "probe.c"], cwd=self.folder,
                              capture_output=True, encoding="utf-8", check=False)
        return ("", done.stderr) if done.returncode else ((self.folder / "probe.s").read_text(encoding="utf-8"), "")

    def assert_exact_under(self, compiler: str, flags: str, *options: str) -> None:
        self.assertIn("Fast math", self.compile([compiler, *flags.split()])[1])
        (self.folder / "CMakeLists.txt").write_text(PARENT.format(flags=flags, root=ROOT), encoding="utf-8")
        subprocess.run(["cmake", "-GNinja", "-B", "build", f"-DCMAKE_C_COMPILER={compiler}", *options,
                        "-DCMAKE_BUILD_TYPE=Release"], cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
        entries = json.loads((self.folder / "build/compile_commands.json").read_text(encoding="utf-8"))
        commands = {re.split(r" -o | /Fo", entry["command"])[0] for entry in entries}
        self.assertTrue(commands)
        for command in commands:
            assembly, errors = self.compile(shlex.split(command))
            self.assertIn("probe", assembly, errors)
            self.assertNotRegex(assembly, FUSED, command)
        contracting = "/clang:-ffp-contract=fast" if compiler.endswith("-cl") else "-ffp-contract=fast"
        self.assertRegex(self.compile([*shlex.split(min(commands)), contracting])[0], FUSED, "the probe can't tell")

    def test_gcc(self) -> None:
        self.assert_exact_under("gcc", f"-ffp-contract=off -Ofast -ffinite-math-only -ffp-contract=fast {HAS_FMA}")

    @unittest.skipUnless(shutil.which("clang"), "needs clang")
    def test_clang(self) -> None:
        self.assert_exact_under("clang", f"-ffast-math {HAS_FMA}")

    @unittest.skipUnless(shutil.which("clang") and HAS_FMA, "needs clang for x86-64")
    def test_clang_cl(self) -> None:
        compiler = self.folder / "clang-cl"
        compiler.symlink_to(str(shutil.which("clang")))
        self.assert_exact_under(str(compiler), "/fp:fast /arch:AVX2", "-DCMAKE_SYSTEM_NAME=Windows",
                                "-DCMAKE_C_COMPILER_WORKS=ON", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY")


if __name__ == "__main__":
    unittest.main()
