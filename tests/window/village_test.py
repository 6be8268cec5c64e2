"""The village with real X events. It aims at what it sees: things are found by their colour."""

import json
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Optional

from harness import Game, WindowTest, program, wait_for

SIZE = ("--size", "960x540")
TOURS = Path(__file__).resolve().parents[2] / "examples/village/tours"
Spot = tuple[int, int]
Colour = Callable[[int, int, int], bool]

PARCHMENT, CHOSEN, TICKED = 0xfff6e2, 0xc8553a, 0x58a04c
JOURNAL, FIRST_TICK = (24, 22), (31, 28)
FIRST_ANSWER, SECOND_ANSWER, TALK_PANEL = (760, 431), (760, 462), (180, 512)
RESUME_ROW, SAVE_ROW = (560, 195), (560, 232)


def dress(red: int, green: int, blue: int) -> bool:
    return red > 150 and blue > green + 45 and red > blue + 25


def berry(red: int, green: int, blue: int) -> bool:
    return red > 180 and green < 40 and blue > 45


class VillageTest(WindowTest):
    def find(self, game: Game, colour: Colour) -> Spot:
        """Returns the leftmost pixel of a colour in the world, once the camera has come to rest."""
        seen: list[Optional[Spot]] = [None]

        def settled() -> Optional[Spot]:
            picture = self.folder / "picture.rgb"
            self.display.run("import", "-silent", "-window", game.window, "-depth", 8, picture)
            pixels = picture.read_bytes()
            spots = ((x, y, (y * 960 + x) * 3) for x in range(0, 960, 2) for y in range(160, 480, 2))
            seen.append(next(((x, y) for x, y, at in spots if colour(*pixels[at:at + 3])), None))
            return seen[-1] if seen[-3:] == [seen[-1]] * 3 else None

        return wait_for(f"a {colour.__name__}", settled)

    def wait_for_colour(self, game: Game, spot: Spot, colour: int, present: bool = True) -> None:
        def matches() -> bool:
            seen = game.colour_at(*spot)
            return all(abs((seen >> bits & 255) - (colour >> bits & 255)) < 12 for bits in (0, 8, 16)) == present

        wait_for(f"{colour:06x} to be {'at' if present else 'gone from'} {spot}", matches)

    def pass_title(self, game: Game, button: int = 1) -> None:
        game.click(480, 400, button)
        self.wait_for_colour(game, JOURNAL, PARCHMENT)

    def talk_to_baker(self, game: Game) -> None:
        game.click(*self.find(game, dress))
        self.wait_for_colour(game, FIRST_ANSWER, CHOSEN)
        game.point(*SECOND_ANSWER)
        self.wait_for_colour(game, SECOND_ANSWER, CHOSEN)
        game.click(*FIRST_ANSWER)
        self.wait_for_colour(game, FIRST_TICK, TICKED)
        game.click(480, 100)
        self.wait_for_colour(game, TALK_PANEL, PARCHMENT, present=False)

    def berry_count(self, game: Game) -> str:
        """Returns a digest of the count's figure alone, since a little of the world shows through its plate."""
        picture = self.folder / "picture.ppm"
        game.screenshot(picture)
        return self.display.run("convert", picture, "-crop", "16x20+918+22", "-threshold", "40%", "-format", "%#",
                                "info:")

    def save(self, game: Game) -> None:
        self.display.xdotool("key", "Escape")
        self.wait_for_colour(game, RESUME_ROW, CHOSEN)
        game.click(*SAVE_ROW)
        self.wait_for_colour(game, JOURNAL, PARCHMENT)

    def test_clicks_talk_and_gather_and_replay_with_no_display(self) -> None:
        game = self.play("village", *SIZE)
        self.pass_title(game)
        self.talk_to_baker(game)
        game.wait_for_frame("the click on the baker", lambda frame: frame.get("target") == "villager.1")
        game.wait_for_frame("the answer", lambda frame: frame.get("command") == "choose.0")

        no_berries = self.berry_count(game)
        game.click(*self.find(game, berry))
        game.wait_for_frame("the click on a bush", lambda frame: frame.get("target", "").startswith("prop:berry"))
        wait_for("a berry in the basket", lambda: self.berry_count(game) != no_berries)
        self.assert_replays(game)

    def test_save_lasts_across_runs_but_recorded_and_scripted_runs_leave_it_alone(self) -> None:
        file = self.folder / "tickpoint/village/story.sav"
        game = Game(self.display, "village", *SIZE)
        self.pass_title(game, button=3)
        self.talk_to_baker(game)
        self.save(game)
        game.quit()
        kept = file.read_bytes()

        game = self.play("village", *SIZE)
        self.display.xdotool("key", "c")
        game.wait_for_frame("the key that continues", lambda frame: "resume" in frame.get("pressed", []))
        self.pass_title(game, button=2)
        self.wait_for_colour(game, FIRST_TICK, TICKED, present=False)
        self.save(game)
        self.assert_replays(game)
        self.display.run(program("village"), "--size", "320x180", "--tour", TOURS / "save.tour", "--watch")
        self.assertEqual(file.read_bytes(), kept)

        game = Game(self.display, "village", *SIZE)

        def continued() -> bool:
            self.display.xdotool("key", "c")
            return game.colour_at(*FIRST_TICK) == TICKED

        wait_for("the saved journal", continued)

    def test_controls_screen_keeps_its_changes_across_runs(self) -> None:
        file = self.folder / "tickpoint/village/bindings.json"

        def walking_keys() -> dict[str, str]:
            return dict(json.loads(file.read_text())["bindings"]["move"][0]) if file.exists() else {}

        for keys, part in (["Delete"], "up"), (["Down", "Delete"], "down"):
            game = Game(self.display, "village", *SIZE)
            self.pass_title(game)
            self.display.xdotool("key", "F1")
            self.wait_for_colour(game, JOURNAL, PARCHMENT, present=False)
            self.display.xdotool("key", *keys)
            wait_for(f"{part} to be cleared", lambda: walking_keys().get(part) == "none")
            game.quit()
        self.assertEqual(walking_keys(), {"up": "none", "down": "none", "left": "key.a", "right": "key.d"})


if __name__ == "__main__":
    unittest.main()
