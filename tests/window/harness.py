"""Real windows and real events for tests: a private X display, and games played on it with xdotool.

    class ArenaTest(WindowTest):
        def test_key_is_recorded(self) -> None:
            game = self.play("arena")
            self.display.xdotool("key", "w")
            game.wait_for_frame("a step", lambda frame: "move" in frame.get("pressed", []))
            self.assert_replays(game)

Programs come from the folder in TICKPOINT_BIN. Nothing here sleeps for a set time: it waits until a condition holds.
"""

import json
import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional, TypeVar

T = TypeVar("T")
Frame = dict[str, Any]

PATIENCE = 60.0


def program(name: str) -> str:
    return str(Path(os.environ.get("TICKPOINT_BIN", "build/bin")).resolve() / name)


def wait_for(what: str, condition: Callable[[], Optional[T]]) -> T:
    """Returns the first true result of `condition`, or fails the test."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError(f"waited {PATIENCE:.0f} seconds for {what}")


def run_without_display(name: str, *arguments: object) -> "subprocess.CompletedProcess[str]":
    environment = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
    environment["XDG_RUNTIME_DIR"] = os.devnull
    return subprocess.run([program(name), *map(str, arguments)], env=environment, capture_output=True, text=True,
                          timeout=PATIENCE, check=False)


class Display:
    """An X server of the test's own, with no window manager, and a home for what programs save."""

    def __init__(self, home: Path, size: str = "1280x800") -> None:
        self.processes: list[subprocess.Popen[str]] = []
        self.environment = {key: value for key, value in os.environ.items() if key != "WAYLAND_DISPLAY"}
        # The graphics driver keeps memory until the process ends, and is unloaded before it can be named.
        self.environment["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        server = self.start("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-noreset", "-nolisten", "tcp")
        assert server.stdout
        number = server.stdout.readline().strip()
        assert number, "Xvfb didn't start"
        self.environment.update(DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", XDG_DATA_HOME=str(home))

    def close(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            try:
                process.communicate(timeout=10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.communicate()

    def start(self, *command: object) -> "subprocess.Popen[str]":
        """Starts a program that ends with the display at the latest."""
        self.processes.append(subprocess.Popen(list(map(str, command)), env=self.environment, text=True,
                                               stdout=subprocess.PIPE))
        return self.processes[-1]

    def run(self, *command: object, check: bool = True) -> str:
        return subprocess.run(list(map(str, command)), env=self.environment, text=True, stdout=subprocess.PIPE,
                              timeout=PATIENCE, check=check).stdout.strip()

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments)

    def find_window(self, title: str) -> str:
        """Returns the visible window whose title matches, or nothing."""
        return self.run("xdotool", "search", "--onlyvisible", "--limit", 1, "--name", title, check=False)

    def set_layout(self, layout: str) -> None:
        # The first made-up key press brings in xdotool's own keyboard, with the layout that it had before.
        self.xdotool("key", "Shift_R")
        self.run("setxkbmap", layout)

    def focus_elsewhere(self) -> None:
        if not self.find_window("^xlogo$"):
            self.start("xlogo", "-geometry", "40x40+0+0")
        self.xdotool("windowfocus", "--sync", wait_for("another window", lambda: self.find_window("^xlogo$")))

    def cursor(self) -> tuple[int, int]:
        """Returns where the cursor is on the screen."""
        x, y = re.findall(r"\d+", self.xdotool("getmouselocation"))[:2]
        return int(x), int(y)


class Game:
    """A program in a window, drawn and with the focus by the time that this is made."""

    def __init__(self, display: Display, name: str, *arguments: object, recording: Optional[Path] = None) -> None:
        self.display = display
        self.name = name
        self.recording = recording
        self.seen = 0
        self.process = display.start(program(name), *arguments, *(["--record", recording] if recording else []))
        self.window = wait_for(f"the window of {name}", self._find_window)
        self.focus()
        wait_for("its first picture", lambda: int(self._capture("-format", "%k", "info:")) > 1)

    def _find_window(self) -> str:
        assert self.process.poll() is None, f"{self.name} ended with status {self.process.returncode}"
        return self.display.find_window(self.name)

    def _capture(self, *arguments: object) -> str:
        # ImageMagick's own `import` waits for a click if the window has gone.
        with tempfile.NamedTemporaryFile(suffix=".xwd") as dump:
            self.display.run("xwd", "-silent", "-nobdrs", "-id", self.window, "-out", dump.name)
            return self.display.run("convert", dump.name, *arguments)

    def focus(self) -> None:
        self.display.xdotool("windowfocus", "--sync", self.window)

    def point(self, x: float, y: float) -> None:
        """Moves the cursor to a pixel of the window."""
        self.display.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x: float, y: float, button: int = 1) -> None:
        """X numbers the buttons left 1, middle 2, right 3, the wheel 4 to 7, back 8 and forward 9."""
        self.point(x, y)
        self.display.xdotool("click", button)

    def screenshot(self, path: Path) -> None:
        self._capture(path)

    def colour_at(self, x: int, y: int) -> int:
        """Returns a pixel of the window as 0xRRGGBB."""
        return int(self._capture("-crop", f"1x1+{x}+{y}", "-depth", 8, "-format", "%[hex:p{0,0}]", "info:")[:6], 16)

    def picture_of(self, x: int, y: int, width: int, height: int) -> str:
        """Returns a digest of part of the window, which changes when any pixel of it does."""
        return self._capture("-crop", f"{width}x{height}+{x}+{y}", "-format", "%#", "info:")

    def frames(self) -> list[Frame]:
        """Returns what has been recorded, as `tickpoint dump` prints it. It lags the game by up to a second."""
        lines = run_without_display("tickpoint", "dump", self.recording).stdout.splitlines()
        return [frame for frame in map(json.loads, lines[1:]) if "tick" in frame]

    def wait_for_frame(self, what: str, matches: Callable[[Frame], object]) -> Frame:
        """Returns the next recorded frame that matches, after the one that the last call returned."""
        def find() -> Optional[Frame]:
            assert self.process.poll() is None, f"{self.name} ended before {what}"
            for index, frame in enumerate(self.frames()[self.seen:], self.seen):
                if matches(frame):
                    self.seen = index + 1
                    return frame
            return None

        return wait_for(what, find)

    def wait(self, status: int = 0) -> str:
        """Waits for the game to end with this status, and returns its last line: "ticks=N hash=HEX"."""
        output, _ = self.process.communicate(timeout=PATIENCE * 3)
        self.display.processes.remove(self.process)
        assert self.process.returncode == status, f"{self.name} ended with status {self.process.returncode}"
        last_line = output.splitlines()[-1]
        assert re.fullmatch(r"ticks=\d+ hash=\w+", last_line), last_line
        return last_line

    def quit(self, status: int = 0) -> str:
        """Ends the game as closing its window does, and returns its last line."""
        self.process.terminate()
        return self.wait(status)


class WindowTest(unittest.TestCase):
    """Gives each test its own display and folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.display = Display(self.folder)
        self.addCleanup(self.display.close)

    def play(self, name: str, *arguments: object) -> Game:
        """Starts a game that records."""
        return Game(self.display, name, *arguments, recording=self.folder / f"{name}.tpr")

    def assert_replays(self, game: Game) -> str:
        """Ends a game, checks that its recording gives the same last line with no display, and returns that line."""
        last_line = game.quit()
        replay = run_without_display(game.name, "--replay", game.recording)
        self.assertEqual(replay.returncode, 0, replay.stderr)
        self.assertEqual(replay.stdout.splitlines()[-1], last_line)
        return last_line
