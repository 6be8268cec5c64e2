"""Plays crates in a real window, with the mouse alone."""

import unittest

from harness import Game, WindowTest, wait_for

SOLUTION = [(2, 1), (3, 1), (4, 0), (4, 1), (1, 3), (2, 3), (3, 3), (4, 3), (3, 2), (4, 2)]
UNDO_HINT = (545, 510)
FIRST_LEVEL_BUTTON = (778, 36)


def pixel_of(column: int, row: int) -> tuple[int, int]:
    """The first level is 7 cells by 5, of 76 pixels each, in the middle of the window."""
    return 480 + (column - 3) * 76, 262 + (row - 2) * 76


def is_crab(colour: int) -> bool:
    return colour >> 16 > 0xE8 and colour >> 8 & 0xFF < 0x90


def await_crab(game: Game, cell: tuple[int, int]) -> None:
    wait_for(f"the crab at {cell}", lambda: is_crab(game.colour_at(*pixel_of(*cell))))


class CratesTest(WindowTest):
    def test_clicks_pass_the_title_undo_and_solve_the_first_level_and_then_replay(self) -> None:
        game = self.play("crates")
        game.click(100, 400)
        await_crab(game, (1, 1))
        game.click(*pixel_of(6, 4))
        await_crab(game, (6, 4))
        game.click(*UNDO_HINT)
        await_crab(game, (1, 1))

        for cell in SOLUTION[:-1]:
            game.click(*pixel_of(*cell))
            await_crab(game, cell)
        game.click(*pixel_of(*SOLUTION[-1]))
        wait_for("the level's button to turn gold", lambda: game.colour_at(*FIRST_LEVEL_BUTTON) >> 16 > 0x80)
        self.assert_replays(game)


if __name__ == "__main__":
    unittest.main()
