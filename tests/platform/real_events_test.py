"""One script of real X events, sent through each platform's adapter. What is expected is what probe.c prints."""

import json
import os
import queue
import signal
import subprocess
import threading
import unittest
from pathlib import Path
from typing import Any, Optional

from harness import PATIENCE, WindowTest, program, wait_for
from same_hash_test import BUILD, WINE

W_POSITION = 25
CIRCUMFLEX_POSITION = 34
SUMS = ("motion", "steps")


class Script(WindowTest):
    command: list[str]
    title = "^hello$"
    size = [640, 480]
    scale = 1
    side_buttons = {8: "back", 9: "ahead"}
    confinement = "log the platform refused to hold the cursor, so it stays visible and free"
    knows_desktop = True
    hears_of_layouts = True
    fills_its_screen = False

    def setUp(self) -> None:
        super().setUp()
        self.display.set_layout("us")
        self.display.xdotool("mousemove", 1270, 790)
        self.prepare_desktop()
        self.lines: queue.Queue[str] = queue.Queue()
        self.heard = threading.Event()
        self.probe = self.display.start(*self.command)
        threading.Thread(target=self.read, args=[self.probe.stdout], daemon=True).start()
        self.expect("ready")
        self.window = wait_for("the window", self.find_window)
        self.find_corner()

    def prepare_desktop(self) -> None:
        """A bare display will do. Under a window manager, SDL 3.4 sends a click of no length twice."""

    def start_window_manager(self) -> None:
        self.display.start("openbox", "--sm-disable")
        wait_for("openbox", lambda: "window id" in self.display.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def read(self, output: Any) -> None:
        for line in output:
            if line.startswith("heard"):
                self.heard.set()
            else:
                self.lines.put(line.rstrip())

    def find_window(self) -> str:
        return self.display.find_window(self.title)

    def take_focus(self) -> None:
        self.send(f"windowfocus --sync {self.window}")

    def lose_focus(self) -> None:
        self.display.focus_elsewhere()

    def hears_keys(self) -> bool:
        self.send("key x")
        return self.heard.is_set()

    def find_corner(self) -> None:
        """Learns where the picture is on the screen, whatever frames it, by the probe's own word for one point."""
        self.send(f"windowmove {self.window} 100 80")
        self.take_focus()

        # Keys go unheard until the program has the focus. What it prints of that comes before the Space.
        wait_for("a key to be heard", self.hears_keys)
        self.send("key space")
        while self.next_line() != "-jump":
            pass

        # Two points that lie as far apart for the probe as on the screen show that no move is still on its way.
        def corner_at(x: int, y: int) -> tuple[int, int]:
            self.send(f"mousemove {x} {y}")
            state = self.report()
            return (x - state["cursor"][0], y - state["cursor"][1]) if state["inside"] else (x, y)

        def settled() -> bool:
            self.corner = corner_at(400, 380)
            return self.corner == corner_at(410, 390) == corner_at(430, 386)

        wait_for("the cursor", settled)

    def send(self, script: str) -> None:
        self.display.xdotool(*script.split())

    def send_and_read(self, script: str) -> list[str]:
        """Returns all that the probe has printed by now, without waiting for its answer."""
        self.send(script)
        return [self.lines.get() for _ in range(self.lines.qsize())]

    def point(self, x: int, y: int) -> None:
        self.display.xdotool("mousemove", self.corner[0] + x, self.corner[1] + y)

    def next_line(self) -> str:
        try:
            return self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            self.fail("the probe printed nothing more")

    def expect(self, *wanted: str) -> None:
        for index, line in enumerate(wanted):
            self.assertEqual(self.next_line(), line, f"at {index} of {wanted}")

    def report(self) -> Any:
        """Returns the probe's state, and fails if anything else was printed first."""
        self.send("key p")
        line = self.next_line()
        self.assertRegex(line, "^{")
        return json.loads(line)

    def reach(self, **wanted: object) -> None:
        """Waits for a state, as the key that asks for it may overtake the mouse. Sums count from the last report."""
        state: dict[str, Any] = {name: [0, 0, 0] for name in SUMS}

        def reached() -> bool:
            now = self.report()
            state.update(now, **{name: [a + b for a, b in zip(state[name], now[name])] for name in SUMS})
            return all(state[name] == value for name, value in wanted.items())

        try:
            wait_for("a state", reached)
        except AssertionError as error:
            self.fail(f"{error}: wanted {wanted}, and the last was {state}")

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
        for number, name in {2: "middle", 3: "right", **self.side_buttons}.items():
            self.send(f"click {number}")
            self.expect(f"+{name}", f"-{name}")
        self.send("mousedown 3")
        self.expect("+right")
        self.point(6, 8)
        self.send("mousedown 1")
        self.expect("click 6 8", "+left")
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
        self.reach(inside=self.fills_its_screen)

    def wheel(self) -> None:
        self.point(200, 150)
        for number, name in {4: "up", 5: "down", 6: "left", 7: "right"}.items():
            for _ in range(number - 3):
                self.send(f"click {number}")
                self.expect(f"+wheel_{name}", f"-wheel_{name}")
        self.reach(steps=[1, -1, 0], size=self.size, scale=self.scale, cursor=[200, 150])
        if self.knows_desktop:
            self.reach(desktop=list(self.display.cursor()))

    def focus(self) -> None:
        self.send("keydown q keydown w")
        self.expect("+forward")
        self.lose_focus()
        self.expect("blurred", "-forward")
        self.send("keyup q keyup w")
        self.take_focus()
        self.expect("focused")

    def take_lock(self) -> None:
        self.send("key l")
        self.expect("locked")

    def lock(self) -> None:
        self.point(200, 150)
        self.reach(cursor=[200, 150])
        self.take_lock()
        self.report()  # By this answer, the window system has had the request too.
        self.send("mousemove_relative -- 10 -6")
        self.reach(motion=[10 / self.scale, -6 / self.scale])
        for _ in range(3 if self.fills_its_screen else 20):
            self.send("mousemove_relative 100 0")
            self.reach(motion=[100 / self.scale, 0], cursor=[200, 150])
        self.send("key u")
        self.expect("free")
        if not self.fills_its_screen:
            wait_for("its old place", lambda: self.display.cursor() == (self.corner[0] + 200, self.corner[1] + 150))
        self.assertEqual(self.report()["motion"], [0, 0])

    def lock_lost(self) -> None:
        self.take_lock()
        self.lose_focus()
        self.assertCountEqual([self.next_line() for _ in range(2)], ["blurred", "lost"])
        self.take_focus()
        self.expect("focused")
        self.send("key k")
        self.expect(self.confinement)

    def french(self) -> None:
        self.display.set_layout("fr")
        self.send(f"key {W_POSITION}")
        self.expect("+forward", "-forward")
        if self.hears_of_layouts:
            self.reach(label="Z")
        self.send("key F2")
        self.expect("typing")
        self.send("key eacute")
        self.expect("typed é")
        self.send(f"key {W_POSITION}")
        self.expect("typed z")

    def test_same_events_give_the_same_actions_clicks_and_steps(self) -> None:
        # Weston holds the cursor only for a window that has kept the focus since it was clicked.
        for part in (self.keys, self.buttons, self.wheel, self.lock, self.focus, self.lock_lost, self.french):
            part()


class Sdl2(Script):
    command = [program("probe_sdl2")]
    confinement = "confined"


class Sdl3(Sdl2):
    command = [program("probe_sdl3")]


class Glfw(Script):
    command = [program("probe_glfw")]

    def test_click_that_brings_the_focus_back_works_nothing(self) -> None:
        self.point(100, 120)
        self.lose_focus()
        self.expect("blurred")
        # With the probe stopped, the focus and the click arrive together however busy the machine is.
        self.probe.send_signal(signal.SIGSTOP)
        self.addCleanup(self.probe.send_signal, signal.SIGCONT)
        os.waitpid(self.probe.pid, os.WUNTRACED)
        self.take_focus()
        self.send("click 3 click 2")
        self.probe.send_signal(signal.SIGCONT)
        self.expect("focused", "+middle", "-middle")


def start_weston(test: WindowTest) -> None:
    """Weston runs inside the X display, so that xdotool reaches it, and shows each window fullscreen at scale 2."""
    test.display.environment["XDG_RUNTIME_DIR"] = str(test.folder)
    test.display.start("weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                       "--socket=wayland", "--width=400", "--height=300", "--scale=2", f"--log={os.devnull}")
    wait_for("Weston", (test.folder / "wayland").exists)
    test.display.environment.update(WAYLAND_DISPLAY="wayland", SDL_VIDEODRIVER="wayland")


def find_weston(test: WindowTest) -> str:
    return test.display.run("xdotool", "search", "--onlyvisible", "--classname", "weston", check=False)


class WaylandSdl2(Sdl2):
    size = [800, 600]
    scale = 2
    knows_desktop = False
    fills_its_screen = True
    rival: Optional["subprocess.Popen[str]"] = None

    def prepare_desktop(self) -> None:
        start_weston(self)

    def find_window(self) -> str:
        return find_weston(self)

    def lose_focus(self) -> None:
        """The focus goes to a second window inside Weston, which doesn't always notice when X gives its own back."""
        self.rival = self.display.start(*self.command)

    def take_focus(self) -> None:
        super().take_focus()
        if self.rival:
            self.rival.kill()


class WaylandSdl3(WaylandSdl2):
    command = [program("probe_sdl3")]


class WaylandRaylib(WindowTest):
    def test_shared_raylib_loses_no_click(self) -> None:
        start_weston(self)
        window = wait_for("its window", lambda: find_weston(self))
        self.display.xdotool("windowmove", window, 0, 0)
        self.assertEqual(self.display.run(program("platform_raylib_wayland_test")).count("[       OK ]"), 5)


class WindowsSdl2(Sdl2):
    command = ["wine", str(BUILD / "windows-sdl2/tests/platform/probe_sdl2.exe")]
    hears_of_layouts = False  # Wine tells no program that X has changed it.

    def prepare_desktop(self) -> None:
        self.start_window_manager()
        del self.display.environment["SDL_VIDEODRIVER"]
        self.display.environment.update(WINE)
        # Wine's server outlives its programs by some seconds, and keeps the display that it started with.
        Path(WINE["WINEPREFIX"]).mkdir(parents=True, exist_ok=True)
        self.display.run("wineserver", "--wait")

    def tearDown(self) -> None:
        self.probe.terminate()
        self.display.run("wineserver", "--wait")

    def take_focus(self) -> None:
        self.send(f"windowactivate --sync {self.window}")


class Browser(Script):
    title = "^hello"
    open_page = ["node", str(Path(__file__).with_name("open_page.mjs"))]

    def prepare_desktop(self) -> None:
        """A browser takes neither the focus nor a lock without a window manager."""
        self.start_window_manager()

    def test_tap_of_alt_or_meta_neither_sticks_nor_releases_a_key(self) -> None:
        for modifier in ("Alt_L", "Super_L"):
            self.send("keydown w")
            self.expect("+forward")
            # Firefox acts on each half of the tap once the page has answered it, and another key would call that off.
            self.heard.clear()
            self.send(f"keydown {modifier}")
            wait_for(modifier, self.heard.is_set)
            self.send(f"keyup {modifier} click 4")
            self.expect("+wheel_up", "-wheel_up")
            self.send("keyup w")
            self.expect("-forward")

    def test_quick_clicks_of_the_wheel_are_a_step_each(self) -> None:
        self.point(200, 150)
        self.send("click 5")
        self.expect("+wheel_down", "-wheel_down")
        self.send("key c")  # The wheel's actions go quiet, as their edges would depend on timing.
        self.report()
        self.send("click --repeat 9 --delay 0 4")
        self.reach(steps=[0, 9, 0])

    def test_dead_keys_work_in_a_fullscreen_canvas(self) -> None:
        self.display.set_layout("fr")
        self.send("key F4")
        self.expect("fullscreen")
        self.report()
        self.send("key F2")
        self.expect("typing")
        self.send(f"key {CIRCUMFLEX_POSITION} key e")
        self.expect("typed ê")


class Firefox(Browser):
    command = [*Browser.open_page, "firefox"]
    side_buttons = {}  # It sends no event for them on Linux.


class WebKit(Browser):
    command = [*Browser.open_page, "webkit"]
    title = "hello"
    side_buttons = {}  # It sends them as the left button.

    def take_lock(self) -> None:
        """The request comes too late for the key that caused it, and is made again inside a later one."""
        self.send("key l")
        self.assertEqual(wait_for("the lock", lambda: self.send_and_read("key x")), ["locked"])


class Chromium(Browser):
    command = [*Browser.open_page, "chromium"]

    def test_click_of_the_wheel_is_one_step_at_any_zoom(self) -> None:
        # After the reload, only the mouse's way across the page can show the zoom.
        for keys, scale in (("ctrl+plus", 1.1), ("ctrl+plus", 1.25), ("F5", 1.25), ("ctrl+0 ctrl+minus", 0.9)):
            self.send(f"key {keys}")
            if keys == "F5":
                self.expect("ready")
                for x in (100, 160):
                    self.point(x, 150)
                    wait_for("the cursor", lambda: abs(float(self.report()["cursor"][0]) - x) < 4)
            wait_for("the zoom", lambda: abs(float(self.report()["scale"]) - scale) < 0.01)
            self.send("click 4")
            self.expect("+wheel_up", "-wheel_up")
            self.assertEqual(self.report()["steps"], [0, 1, 0])

    def test_escape_loses_the_lock_and_it_can_be_taken_again(self) -> None:
        self.take_lock()
        self.send("key Escape")
        self.expect("lost")

        # Chromium refuses for a second or two, and then the request waits for a key or the game hears of it.
        wait_for("the lock", lambda: "locked" in self.send_and_read("key l"))


if __name__ == "__main__":
    unittest.main(defaultTest=["Sdl2", "Sdl3", "Glfw", "WaylandSdl2", "WaylandSdl3", "WaylandRaylib", "WindowsSdl2",
                               "Chromium", "Firefox", "WebKit"])
