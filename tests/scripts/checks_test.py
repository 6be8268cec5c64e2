"""Each of the project's own checks passes a clean tree, and names the place of a planted fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"

CLEAN_TREE = {
    "ARCHITECTURE.md": (
        "| `src/base/` | job | `base.h` | |\n"
        "| `src/device/` | job | `device.h` | base |\n"
        "| `src/route/` | job | | base |\n"
        "| `src/sim/` | job | `walk.h` | route |\n"
        "| `src/platform/` | job | | device |\n"
    ),
    "README.md": "See [the layout](ARCHITECTURE.md).\n\n```c\n#include <tickpoint/base.h>\n```\n",
    "include/tickpoint/base.h": "/* Base. */\n#define TP_API\n\n/* Returns <one>. */\nTP_API int tp_one(void);\n",
    "src/device/queue.h": "#include <tickpoint/base.h>\n",
    "src/device/queue.c": "void tp_push(int a,\n             int b) {}\n",
    "src/sim/walk.c": '#include <tickpoint/base.h>\n/* No float, nor 0.5. */\nconst char *name = "1.5";\n',
    "src/platform/sdl2.c": "#include <SDL.h>\n#include <tickpoint/device.h>\n",
}


def run(script: str, changes: dict[str, str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (CLEAN_TREE | changes).items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return subprocess.run([sys.executable, SCRIPTS / script], cwd=folder, capture_output=True, encoding="utf-8")


class Checks(unittest.TestCase):
    def assert_refused(self, script: str, path: str, text: str, message: str) -> None:
        result = run(script, {path: text})
        self.assertEqual(result.returncode, 1)
        self.assertIn(path + message, result.stderr)

    def test_clean_tree_passes(self) -> None:
        for script in ("check_layers.py", "check_docs.py", "reference.py"):
            result = run(script, {})
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_arrows_run_one_way(self) -> None:
        for include in ("<tickpoint/device.h>", '"device/queue.h"', '"../device/queue.h"'):
            self.assert_refused("check_layers.py", "src/sim/a.c", f"#include {include}", ":1: sim may not use device")

    def test_calls_keep_the_arrows_too(self) -> None:
        self.assert_refused("check_layers.py", "src/sim/a.c", "int a = tp_push(1, 2);", ":1: sim may not call tp_push")

    def test_public_headers_keep_the_arrows_too(self) -> None:
        self.assert_refused("check_layers.py", "include/tickpoint/walk.h", "#include <tickpoint/device.h>", ":1: sim")

    def test_new_folder_needs_a_row(self) -> None:
        self.assert_refused("check_layers.py", "src/extra/a.c", "", ": the table")

    def test_outside_libraries_stay_in_their_folders(self) -> None:
        self.assert_refused("check_layers.py", "src/base/a.c", "#include <jansson.h>", ":1: only json")
        self.assert_refused("check_layers.py", "src/base/a.c", "#include <SDL3/SDL.h>", ":1: only platform")

    def test_adapters_and_programs_use_public_headers(self) -> None:
        self.assert_refused("check_layers.py", "src/platform/a.c", '#include "device/queue.h"', ":1: an adapter")
        self.assert_refused("check_layers.py", "tools/a.c", '#include "device/queue.h"', ":1: a program")

    def test_simulation_has_no_floats(self) -> None:
        for code in ("double x;", "int x = y * 0.5;", "int x = 1e3;", "tp_vec2 x;"):
            self.assert_refused("check_layers.py", "src/route/a.c", f"/*\n*/ {code}", ":2: route computes in integers")

    def test_example_that_does_not_compile_is_named_by_line(self) -> None:
        self.assert_refused("check_docs.py", "docs/a.md", "A\n\n```c\nint f(void) { return tp_two(); }\n```\n", ":4:")

    def test_dead_link_is_named(self) -> None:
        self.assert_refused("check_docs.py", "docs/a.md", "![shot](images/gone.png)", ": the link to images/gone.png")

    def test_function_needs_its_own_comment(self) -> None:
        header = "/* A. */\n\n/* One. */\nTP_API int tp_a(void);\nTP_API int tp_b(int a,\n    int b);\n"
        self.assert_refused("reference.py", "include/tickpoint/a.h", header, ": tp_b has no comment")

    def test_reference_has_signature_and_comment(self) -> None:
        self.assertIn("### tp_one\n\n```h\nint tp_one(void);\n```\n\nReturns \\<one>.", run("reference.py", {}).stdout)


if __name__ == "__main__":
    unittest.main()
