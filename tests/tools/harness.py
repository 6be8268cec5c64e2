"""Runs the tickpoint command, which $TICKPOINT names, in a folder of its own for each test."""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/json/samples"
MAP = SAMPLES / "map-1.json"


def lines_of(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(suffix=" été")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, *lines: object) -> str:
        (self.folder / name).write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        return name

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def tickpoint(self, *words: str | Path, status: int = 0, stdin: str = "", stdout: int | IO[str] = subprocess.PIPE,
                  before: Callable[[], None] | None = None) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run([os.environ["TICKPOINT"], *words], cwd=self.folder, input=stdin, stdout=stdout,
                              stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=before, timeout=300, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done
