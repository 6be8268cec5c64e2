"""Plays the platformer in a real window."""

import unittest

from harness import Game, WindowTest, wait_for

BLOCK_COLOUR, LIT_COLOUR = 0xDB9D5E, 0x44598C
FIRST_CELL, JUMP_ROW = (480, 264), (480, 352)
JUMP_LABEL = (490, 340, 140, 28)


def open_jump_row(game: Game) -> str:
    """Returns a digest of the label that the row shows."""
    game.point(100, 100)
    game.display.xdotool("key", "Escape")
    wait_for("the screen", lambda: game.colour_at(*FIRST_CELL) == LIT_COLOUR)
    game.point(*JUMP_ROW)
    wait_for("the row to light", lambda: game.colour_at(*JUMP_ROW) == LIT_COLOUR)
    return game.picture_of(*JUMP_LABEL)


class PlatformerTest(WindowTest):
    def test_click_in_a_letterbox_places_a_block_there_and_replays(self) -> None:
        game = self.play("platformer", "--size", "640x480")
        game.click(310, 330)
        wait_for("the block", lambda: game.colour_at(310, 330) == BLOCK_COLOUR)
        self.assert_replays(game)

    def test_mouse_button_is_captured_and_kept_for_the_next_run(self) -> None:
        game = Game(self.display, "platformer")
        declared = open_jump_row(game)
        game.click(*JUMP_ROW)
        wait_for("the capture", lambda: game.picture_of(*JUMP_LABEL) != declared)
        game.click(*JUMP_ROW, button=3)
        saved = wait_for("the saved bindings", lambda: next(self.folder.rglob("bindings.json"), None))
        self.assertIn("mouse.right", saved.read_text())
        game.quit()
        self.assertNotEqual(open_jump_row(Game(self.display, "platformer")), declared)


if __name__ == "__main__":
    unittest.main()
