"""One script of real X events, sent through each platform's adapter. What is expected is what probe.c prints."""

import json
import queue
import threading
import unittest
from pathlib import Path
from typing import Any

from harness import PATIENCE, WindowTest, program, wait_for

W_POSITION = 25


class Script(WindowTest):
    command: list[str]
    confinement = "log the platform refused to hold the cursor, so it stays visible and free"

    def setUp(self) -> None:
        super().setUp()
        self.display.set_layout("us")
        self.display.xdotool("mousemove", 1270, 790)
        self.prepare_desktop()
        self.lines: queue.Queue[str] = queue.Queue()
        output = self.display.start(*self.command).stdout
        threading.Thread(target=self.read, args=[output], daemon=True).start()
        self.expect("ready")
        self.window = wait_for("the window", lambda: self.display.find_window("^hello$"))
        self.find_corner()

    def prepare_desktop(self) -> None:
        """A bare display will do. Under a window manager, SDL 3.4 sends a click of no length twice."""

    def read(self, output: Any) -> None:
        for line in output:
            if not line.startswith("heard"):
                self.lines.put(line.rstrip())

    def find_corner(self) -> None:
        """Learns where the picture is on the screen, whatever frames it, by the probe's own word for one point."""
        self.send(f"windowmove {self.window} 100 80 windowfocus --sync {self.window} mousemove 400 380")

        def settled() -> Any:
            self.send("mousemove_relative 1 0 mousemove_relative -- -1 0 key p")
            while not (line := self.lines.get(timeout=PATIENCE)).startswith("{"):
                pass
            return json.loads(line)["inside"]

        wait_for("the cursor", settled)
        x, y = self.display.cursor()
        at = self.report()["cursor"]
        self.corner = x - at[0], y - at[1]

    def send(self, script: str) -> None:
        self.display.xdotool(*script.split())

    def point(self, x: int, y: int) -> None:
        self.display.xdotool("mousemove", self.corner[0] + x, self.corner[1] + y)

    def expect(self, *wanted: str) -> None:
        for index, line in enumerate(wanted):
            try:
                self.assertEqual(self.lines.get(timeout=PATIENCE), line, f"at {index} of {wanted}")
            except queue.Empty:
                self.fail(f"{line} never came")

    def report(self) -> Any:
        """Returns the probe's state, and fails if anything else was printed first."""
        self.send("key p")
        line = self.lines.get(timeout=PATIENCE)
        self.assertRegex(line, "^{")
        return json.loads(line)

    def keys(self) -> None:
        self.send("key space")
        self.expect("+jump", "-jump")
        self.send("key s key ctrl+s")
        self.expect("+save", "-save")
        self.send("key q")
        self.expect("+dodge", "-dodge")

    def buttons(self) -> None:
        self.point(100, 120)
        self.send("click 1")
        self.expect("click 100 120", "+left", "-left")
        for number, name in {2: "middle", 3: "right", 8: "back", 9: "ahead"}.items():
            self.send(f"click {number}")
            self.expect(f"+{name}", f"-{name}")
        self.send("mousedown 3")
        self.expect("+right")
        self.point(7, 9)
        self.send("mousedown 1")
        self.expect("click 7 9", "+left")
        self.send("mouseup 3")
        self.expect("-right")
        self.send("mouseup 1")
        self.expect("-left")
        self.point(50, 60)
        self.send("mousedown 1")
        self.expect("click 50 60", "+left")
        self.point(-20, 9)
        self.send("mouseup 1")
        self.expect("-left")
        self.assertFalse(self.report()["inside"])

    def wheel(self) -> None:
        self.point(200, 150)
        for number, name in {4: "up", 5: "down", 6: "left", 7: "right"}.items():
            for _ in range(number - 3):
                self.send(f"click {number}")
                self.expect(f"+wheel_{name}", f"-wheel_{name}")
        state = self.report()
        self.assertEqual(state["steps"], [1, -1, 0])
        self.assertEqual([state["size"], state["cursor"]], [[640, 480], [200, 150]])
        self.assertEqual(state["desktop"], list(self.display.cursor()))

    def focus(self) -> None:
        self.send("keydown q keydown w")
        self.expect("+forward")
        self.display.focus_elsewhere()
        self.expect("blurred", "-forward")
        self.send(f"keyup q keyup w windowfocus --sync {self.window}")
        self.expect("focused")

    def take_lock(self) -> None:
        self.send("key l")
        self.expect("locked")

    def lock(self) -> None:
        self.point(200, 150)
        self.report()
        self.take_lock()
        self.send("mousemove_relative -- 10 -5")
        self.assertEqual(self.report()["motion"], [10, -5])
        for _ in range(20):
            self.send("mousemove_relative 100 0")
            state = self.report()
            self.assertEqual([state["motion"], state["cursor"]], [[100, 0], [200, 150]])
        self.send("key u")
        self.expect("free")
        wait_for("its old place", lambda: self.display.cursor() == (self.corner[0] + 200, self.corner[1] + 150))
        self.assertEqual(self.report()["motion"], [0, 0])

    def lock_lost(self) -> None:
        self.take_lock()
        self.display.focus_elsewhere()
        self.assertCountEqual([self.lines.get(timeout=PATIENCE) for _ in range(2)], ["blurred", "lost"])
        self.send(f"windowfocus --sync {self.window}")
        self.expect("focused")
        self.send("key k")
        self.expect(self.confinement)

    def french(self) -> None:
        self.display.set_layout("fr")
        self.send(f"key {W_POSITION}")
        self.expect("+forward", "-forward")
        wait_for("the French label", lambda: str(self.report()["label"]) == "Z")
        self.send("key F2")
        self.expect("typing")
        self.send("key eacute")
        self.expect("typed é")
        self.send(f"key {W_POSITION}")
        self.expect("typed z")

    def test_same_events_give_the_same_actions_clicks_and_steps(self) -> None:
        for part in (self.keys, self.buttons, self.wheel, self.focus, self.lock, self.lock_lost, self.french):
            part()


class Sdl2(Script):
    command = [program("probe_sdl2")]
    confinement = "confined"


class Sdl3(Sdl2):
    command = [program("probe_sdl3")]


class Glfw(Script):
    command = [program("probe_glfw")]


class Chromium(Script):
    command = ["node", str(Path(__file__).with_name("open_page.mjs"))]

    def prepare_desktop(self) -> None:
        """Chromium takes neither the focus nor a lock without a window manager."""
        self.display.start("openbox", "--sm-disable")
        wait_for("openbox", lambda: "window id" in self.display.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def test_escape_loses_the_lock_and_it_can_be_taken_again(self) -> None:
        self.take_lock()
        self.send("key Escape")
        self.expect("lost")

        # Chromium refuses for a second or two, and the game hears that.
        def granted() -> bool:
            self.send("key l")
            line = self.lines.get(timeout=PATIENCE)
            self.assertIn(line, ["locked", self.confinement])
            return line == "locked"

        wait_for("the lock", granted)


if __name__ == "__main__":
    unittest.main(defaultTest=["Sdl2", "Sdl3", "Glfw", "Chromium"])
