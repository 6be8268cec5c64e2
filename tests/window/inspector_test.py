"""The inspector with real X events. Its window is its design size, so a place in its layout is a pixel."""

import json
import unittest
from pathlib import Path

from harness import Game, WindowTest, program, run_without_display, wait_for

GOOD, BAD, LIT = 0x5fd99a, 0xff7a7a, 0x6cb8ff
SPACE_BAR, W_KEY = (200, 251), (112, 150)
CAR_CHIP = (800, 65)
JUMP_LAMP, BRAKE_LAMP = (666, 199), (666, 430)
FIRST_REASON = "370x18+896+617"
LIST = (650, 84, 200, 480)


class InspectorTest(WindowTest):
    def wait_for_colour(self, game: Game, spot: tuple[int, int], colour: int) -> None:
        wait_for(f"{colour:06x} at {spot}", lambda: game.colour_at(*spot) == colour)

    def wait_for_reason(self, game: Game, colour: int) -> None:
        def shown() -> bool:
            pixels = self.display.run("import", "-silent", "-window", game.window, "-crop", FIRST_REASON, "-depth", 8,
                                      "txt:-")
            return f"#{colour:06X}" in pixels

        wait_for(f"a reason in {colour:06x}", shown)

    def write_map(self, text: str) -> Path:
        path = self.folder / "my mäp.json"
        path.write_text(text)
        return path

    def test_it_says_why_a_key_stops_firing_once_a_clicked_context_takes_it(self) -> None:
        game = self.play("inspector")
        self.display.xdotool("keydown", "space")
        self.wait_for_colour(game, SPACE_BAR, LIT)
        self.wait_for_colour(game, JUMP_LAMP, GOOD)
        self.wait_for_reason(game, GOOD)
        self.display.xdotool("keyup", "space")

        game.click(*CAR_CHIP)
        self.wait_for_colour(game, CAR_CHIP, GOOD)
        self.display.xdotool("keydown", "space")
        self.wait_for_colour(game, BRAKE_LAMP, GOOD)
        self.wait_for_reason(game, BAD)
        self.assertNotEqual(game.colour_at(*JUMP_LAMP), GOOD)
        game.wait_for_frame("the brake", lambda frame: "brake" in frame.get("pressed", []))
        pressed = [name for frame in game.frames() for name in frame.get("pressed", [])]
        self.assertEqual(pressed, ["jump", "brake"], "the click on the context must fire nothing")

    def test_keys_keep_their_place_and_take_the_labels_of_the_layout(self) -> None:
        game = self.play("inspector")
        label = game.picture_of(*W_KEY, 22, 18)
        self.display.set_layout("fr")
        self.display.xdotool("key", "Shift_R")
        wait_for("another label", lambda: game.picture_of(*W_KEY, 22, 18) != label)
        self.display.xdotool("keydown", "z")
        self.wait_for_colour(game, W_KEY, LIT)

    def test_large_map_scrolls_by_wheel_and_by_click(self) -> None:
        actions = {f"action {i}": {"type": "button", "bindings": ["key.a", "key.b"]} for i in range(256)}
        game = Game(self.display, "inspector", self.write_map(json.dumps({"actions": actions})))
        top = game.picture_of(*LIST)
        game.click(900, 300, button=5)
        wait_for("the list to scroll", lambda: game.picture_of(*LIST) != top)
        game.click(1259, 90)
        wait_for("the list to go back", lambda: game.picture_of(*LIST) == top)

    def test_size_and_ticks_go_before_or_after_the_map(self) -> None:
        path = self.write_map('{"actions": {}}')
        output = self.display.run(program("inspector"), "--size", "320x200", path, "--ticks", 3)
        self.assertRegex(output, r"^ticks=3 ")

    def test_bad_map_is_reported_as_the_command_reports_it(self) -> None:
        for text in ('{"actions": {,}}', '{"actions": {"jump": {"type": "button", "bindings": ["key.spcae"]}}}'):
            path = self.write_map(text)
            ours = run_without_display("inspector", path)
            self.assertEqual(ours.returncode, 2)
            self.assertIn(path.name, ours.stderr)
            self.assertEqual(ours.stderr, run_without_display("tickpoint", "check", path).stderr)

    def test_help_names_the_map(self) -> None:
        result = run_without_display("inspector", "--help")
        self.assertEqual(result.returncode, 0)
        self.assertIn("inspector MAP", result.stdout)


if __name__ == "__main__":
    unittest.main()
