"""Every game ends on the same hash on every compiler and processor. scripts/build-target.sh makes the builds."""

import os
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", ROOT / "build")).resolve()
GAMES = ("arena", "crates", "cubes", "squad", "village")
SEEDS = ("1", "7", "4294967301")

# What runs each target's programs, and the ending of their names.
TARGETS: dict[str, tuple[list[str], str]] = {
    "gcc-O0": ([], ""),
    "gcc-O3": ([], ""),
    "clang-O0": ([], ""),
    "clang-O3": ([], ""),
    "aarch64": (["qemu-aarch64"], ""),
    "windows": (["wine"], ".exe"),
    "wasm": (["node"], ".js"),
}
WINE = {"WINEPREFIX": str(ROOT / ".cache/wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}


class SameHash(unittest.TestCase):
    def last_line(self, target: str, game: str, arguments: list[str]) -> str:
        runner, ending = TARGETS[target]
        program = BUILD / target / "bin" / (game + ending)
        self.assertTrue(program.is_file(), f"{program} is missing")
        environment = {name: value for name, value in (os.environ | WINE).items() if "DISPLAY" not in name}
        # Wine's server outlives the program, and would hold a pipe open.
        with tempfile.TemporaryFile("w+") as output:
            run = subprocess.run([*runner, str(program), *arguments], stdout=output, stderr=output, env=environment,
                                 timeout=600, check=False)
            output.seek(0)
            printed = output.read()
        self.assertEqual(run.returncode, 0, f"{target}: {printed}")
        line = printed.splitlines()[-1]
        self.assertRegex(line, r"^ticks=[1-9]\d* hash=[0-9a-f]+$", target)
        return line

    def assert_same_everywhere(self, game: str, *arguments: str) -> str:
        """`{target}` in an argument stands for the target's name."""

        def run(target: str) -> str:
            return self.last_line(target, game, [argument.replace("{target}", target) for argument in arguments])

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            lines = dict(zip(TARGETS, pool.map(run, TARGETS)))
        self.assertEqual(lines, dict.fromkeys(TARGETS, lines["gcc-O0"]))
        return lines["gcc-O0"]

    def test_shipped_recordings(self) -> None:
        for game in GAMES:
            recordings = sorted((ROOT / "examples" / game).rglob("*.tpr"))
            with self.subTest(game):
                self.assertTrue(recordings, "it ships no recording")
            for recording in recordings:
                with self.subTest(recording):
                    self.assert_same_everywhere(game, "--replay", str(recording))

    def test_monkeys_and_the_bytes_that_they_record(self) -> None:
        for game in GAMES:
            with self.subTest(game), tempfile.TemporaryDirectory() as folder:
                lines = set()
                for seed in SEEDS:
                    lines.add(self.assert_same_everywhere(game, "--monkey", "--seed", seed, "--ticks", "3000",
                                                          "--record", folder + "/{target}.tpr"))
                    self.assertEqual(len({Path(folder, f"{target}.tpr").read_bytes() for target in TARGETS}), 1)
                self.assertEqual(len(lines), len(SEEDS), "the hash doesn't depend on what is played")


if __name__ == "__main__":
    unittest.main()
