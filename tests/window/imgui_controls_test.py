"""Works the Dear ImGui example in a real window."""

import unittest

from harness import Game, WindowTest, wait_for

HERO, HERO_COLOUR = (820, 300), 0xFFC857
NAME_FIELD, CONTROLS_BUTTON, UP_CELL = (200, 46), (50, 69), (245, 138)
BESIDE_CAPTION, HOVER_COLOUR = (20, 62), 0x4296FA
QUESTION = (18, 266, 400, 70)


class ImguiTest(WindowTest):
    def point(self, game: Game, x: int, y: int) -> None:
        """ImGui asks SDL for the cursor's place on the desktop, which SDL reads again only after raw motion."""
        game.point(x - 1, y)
        self.display.xdotool("mousemove_relative", 1, 0)

    def test_rows_rebind_a_key_and_typing_moves_nothing(self) -> None:
        game = Game(self.display, "imgui_controls")
        wait_for("ImGui's window", lambda: game.colour_at(*BESIDE_CAPTION) != game.colour_at(UP_CELL[0], 400))
        self.point(game, *CONTROLS_BUTTON)
        wait_for("the hover", lambda: game.colour_at(*BESIDE_CAPTION) == HOVER_COLOUR)
        self.display.xdotool("click", 1)
        wait_for("the rows", lambda: game.colour_at(*UP_CELL) != game.colour_at(UP_CELL[0], 400))
        unasked = game.picture_of(*QUESTION)
        self.display.xdotool("key", "Return")
        wait_for("the question", lambda: game.picture_of(*QUESTION) != unasked)
        self.display.xdotool("key", "i")
        wait_for("the answer", lambda: game.picture_of(*QUESTION) == unasked)
        self.display.xdotool("key", "Escape")
        wait_for("it to close", lambda: game.colour_at(*UP_CELL) == game.colour_at(UP_CELL[0], 400))

        name = (20, 38, 200, 16)
        self.point(game, *NAME_FIELD)
        self.display.xdotool("mousedown", 1)
        typed = {game.picture_of(*name)}
        wait_for("the caret to blink", lambda: game.picture_of(*name) not in typed)
        self.display.xdotool("mouseup", 1, "keydown", "i")
        for _ in range(6):
            typed.add(wait_for("more letters", lambda: ({game.picture_of(*name)} - typed or {""}).pop()))
        self.display.xdotool("keyup", "i")
        self.assertEqual(game.colour_at(*HERO), HERO_COLOUR)
        assert game.process.stdout
        self.assertIn("bindings.move = up=key.i", game.process.stdout.readline())


if __name__ == "__main__":
    unittest.main()
