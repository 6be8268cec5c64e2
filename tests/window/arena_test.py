"""The arena, played with real X events."""

import json
import unittest
from pathlib import Path

from harness import Frame, Game, WindowTest, run_without_display, wait_for

ACCENT = 0xFFC857
BARS = 0x05060A
W_POSITION = 25  # X's number for the key that is W in the US and Z in France
PAUSE_ROWS, CONTROLS = 4, 1
MOVE_UP, DASH = 2, 6  # rows of the controls screen


def pressed(frames: list[Frame], action: str) -> int:
    return sum(action in frame.get("pressed", []) for frame in frames)


def unwatched_end(tour: Path, opening: str, like: str) -> str:
    """The last line of a tour that opens so, and then waits out as many ticks as the last line `like` tells of."""
    tour.write_text(f"{opening}wait {like.split()[0].removeprefix('ticks=')}\n")
    return run_without_display("arena", "--tour", tour).stdout.splitlines()[-1]


def row_middle(rows: int, row: int) -> tuple[int, int]:
    """A pixel of a menu's row that is clear of its text."""
    return 520, (540 - 128 - 36 * rows) // 2 + 68 + 36 * row + 18


def cell_edge(row: int) -> tuple[int, int]:
    """A pixel of the outline that the first cell of a row of the controls screen has with the focus."""
    return 319, 123 + 34 * row


class PlayTest(WindowTest):
    def test_keys_buttons_and_wheel_are_recorded_and_replay(self) -> None:
        game = self.play("arena")
        game.point(780, 270)
        self.display.xdotool("key", "d", "space", "click", 1, "click", 3, "click", "--repeat", 3, 4, "click", 5)
        self.display.xdotool("key", "s")
        game.wait_for_frame("the last key", lambda frame: frame.get("values", {}).get("move") == [0, -1])
        self.assert_replays(game)

        frames = game.frames()
        values = [frame.get("values", {}) for frame in frames]
        self.assertIn([1, 0], [value.get("move") for value in values])
        self.assertEqual([pressed(frames, action) for action in ("dash", "fire", "swing")], [1, 1, 1])
        self.assertEqual(sum(value.get("zoom", 0) for value in values), 2)

    def test_motion_aims_in_the_world_of_a_letterboxed_window(self) -> None:
        game = self.play("arena", "--size", "480x600")
        self.assertEqual(game.colour_at(240, 100), BARS)
        self.assertNotEqual(game.colour_at(240, 300), BARS)
        # The view is at half its size, and the camera shows a world unit as 30 of the view's pixels.
        game.point(240 + 60, 300 - 30)
        self.display.xdotool("mousemove_relative", "--", -15, 0)
        game.wait_for_frame("the aim", lambda frame: frame.get("point") == [3, -2])
        self.assert_replays(game)

    def test_resized_window_is_letterboxed_anew(self) -> None:
        game = self.play("arena")
        self.display.xdotool("windowsize", game.window, 1000, 270)
        wait_for("bars at the sides", lambda: game.colour_at(200, 135) == BARS != game.colour_at(500, 135))
        self.assert_replays(game)

    def test_losing_focus_releases_what_is_held(self) -> None:
        game = self.play("arena")
        game.point(600, 200)
        self.display.xdotool("keydown", "a", "mousedown", 1)
        game.wait_for_frame("both held", lambda frame: {"move", "fire"} <= set(frame.get("held", [])))
        self.display.focus_elsewhere()
        game.wait_for_frame("nothing held", lambda frame: not frame.get("held"))
        self.assert_replays(game)

    def test_french_layout_keeps_the_positions_and_changes_the_prompt(self) -> None:
        self.display.set_layout("fr")
        game = self.play("arena")
        self.display.xdotool("key", W_POSITION)
        game.wait_for_frame("a step up", lambda frame: frame.get("values", {}).get("move") == [0, 1])

        self.display.xdotool("key", "Escape")
        wait_for("the pause menu", lambda: game.colour_at(*row_middle(PAUSE_ROWS, 0)) == ACCENT)
        game.click(*row_middle(PAUSE_ROWS, CONTROLS))
        wait_for("the controls", lambda: game.colour_at(*cell_edge(MOVE_UP)) == ACCENT)
        label_of_move_up = (363, cell_edge(MOVE_UP)[1] - 10, 50, 20)
        french = game.picture_of(*label_of_move_up)
        self.display.set_layout("us")
        self.display.xdotool("key", "Shift_R")
        wait_for("Z to become W", lambda: game.picture_of(*label_of_move_up) != french)
        self.assert_replays(game)

    def test_watcher_pauses_and_steps_and_no_live_input_leaks_in(self) -> None:
        tour = self.folder / "stand.tour"
        tour.write_text("hold fire\nwait 100000\n")
        game = Game(self.display, "arena", "--tour", tour, "--watch")
        counter = (0, 515, 120, 25)
        self.display.xdotool("keydown", "d", "mousemove", 700, 300, "click", 3, "key", "space")
        wait_for("the count to stop", lambda: len({game.picture_of(*counter) for _ in range(4)}) == 1)
        paused = game.picture_of(*counter)
        self.display.xdotool("key", "Right")
        wait_for("one more tick", lambda: game.picture_of(*counter) != paused)
        last_line = game.quit(status=1)  # as the tour hasn't played to its end
        self.assertEqual(last_line, unwatched_end(tour, "hold fire\n", last_line))

    def test_live_play_with_no_display_says_so(self) -> None:
        result = run_without_display("arena")
        self.assertEqual(result.returncode, 2)
        self.assertIn("no display", result.stderr)


class RebindingTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.saved: Path = self.folder / "tickpoint" / "arena" / "bindings.json"
        # Off the window, so that nothing aims.
        self.display.xdotool("mousemove", 0, 0)

    def press_until_lit(self, game: Game, key: str, pixel: tuple[int, int]) -> None:
        self.display.xdotool("key", key)
        wait_for(f"{pixel} to light", lambda: game.colour_at(*pixel) == ACCENT)

    def rebind_dash(self, game: Game, key: str) -> None:
        self.press_until_lit(game, "Escape", row_middle(PAUSE_ROWS, 0))
        self.press_until_lit(game, "Down", row_middle(PAUSE_ROWS, CONTROLS))
        for row in range(MOVE_UP, DASH + 1):
            self.press_until_lit(game, "Down" if row > MOVE_UP else "Return", cell_edge(row))
        self.display.xdotool("key", "Return")
        wait_for("it to listen", lambda: game.colour_at(*cell_edge(DASH)) != ACCENT)
        self.press_until_lit(game, key, cell_edge(DASH))

    def does_anything(self, key: str) -> bool:
        """Whether a fresh run in which this key is pressed ends otherwise than one with no input."""
        game = Game(self.display, "arena")
        self.display.xdotool("key", key)
        self.press_until_lit(game, "Escape", row_middle(PAUSE_ROWS, 0))
        last_line = game.quit()
        return last_line != unwatched_end(self.folder / "idle.tour", "", last_line)

    def test_rebinding_lasts_across_runs(self) -> None:
        game = Game(self.display, "arena")
        self.rebind_dash(game, "j")
        game.quit()
        self.assertEqual(json.loads(self.saved.read_text())["bindings"], {"dash": ["key.j", "pad.trigger_left"]})
        self.assertTrue(self.does_anything("j"))
        self.assertFalse(self.does_anything("space"))

    def test_mouse_works_the_menus_and_can_be_bound(self) -> None:
        game = Game(self.display, "arena")
        self.press_until_lit(game, "Escape", row_middle(PAUSE_ROWS, 0))
        game.click(*row_middle(PAUSE_ROWS, CONTROLS))
        wait_for("the controls", lambda: game.colour_at(*cell_edge(MOVE_UP)) == ACCENT)
        game.point(*cell_edge(DASH))
        wait_for("hover to light a cell", lambda: game.colour_at(*cell_edge(DASH)) == ACCENT)
        self.display.xdotool("click", 1)
        wait_for("it to listen", lambda: game.colour_at(*cell_edge(DASH)) != ACCENT)
        self.display.xdotool("click", 8)
        wait_for("the saved file", self.saved.exists)
        self.assertEqual(json.loads(self.saved.read_text())["bindings"]["dash"][0], "mouse.back")

    def test_recorded_run_neither_reads_nor_writes_the_saved_file(self) -> None:
        text = '{"version": 1, "bindings": {"dash": ["key.j"]}}'
        self.saved.parent.mkdir(parents=True)
        self.saved.write_text(text)
        game = self.play("arena")
        self.display.xdotool("key", "space")
        game.wait_for_frame("the default key to dash", lambda frame: "dash" in frame.get("pressed", []))
        self.rebind_dash(game, "k")
        self.assert_replays(game)
        self.assertEqual(list(self.saved.parent.iterdir()), [self.saved])
        self.assertEqual(self.saved.read_text(), text)


if __name__ == "__main__":
    unittest.main()
