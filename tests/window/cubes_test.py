"""Cubes, played with real X events."""

import unittest

from harness import Frame, Game, WindowTest, wait_for

DEGREES_PER_COUNT = 0.25
SECOND_LINE = (0, 46, 400, 24)
LOCK_HINT = (340, 20, 120, 16)


def total(frames: list[Frame], action: str) -> list[float]:
    vectors = [frame.get("values", {}).get(action, [0, 0]) for frame in frames]
    return [sum(vector[axis] for vector in vectors) for axis in (0, 1)]


class CubesTest(WindowTest):
    def press_space(self, game: Game) -> None:
        before = game.picture_of(*LOCK_HINT)
        self.display.xdotool("key", "space")
        wait_for("the help line to change", lambda: game.picture_of(*LOCK_HINT) != before)

    def wait_for_a_wheel_step(self, game: Game) -> None:
        """Once it is recorded, so is all that was sent before it."""
        self.display.xdotool("click", 4)
        game.wait_for_frame("the wheel", lambda frame: frame.get("values", {}).get("approach") == 1)

    def test_cursor_is_printed_and_only_a_drag_orbits(self) -> None:
        game = self.play("cubes")
        before = game.picture_of(*SECOND_LINE)
        game.point(300, 300)
        wait_for("the cursor's position to be printed", lambda: game.picture_of(*SECOND_LINE) != before)
        self.wait_for_a_wheel_step(game)
        self.display.xdotool("mousedown", 1)
        self.wait_for_a_wheel_step(game)
        self.display.xdotool("mousemove_relative", "--", 80, -20)
        self.wait_for_a_wheel_step(game)
        self.assert_replays(game)
        self.assertEqual(total(game.frames(), "drag"), [80 * DEGREES_PER_COUNT, -20 * DEGREES_PER_COUNT])
        self.assertEqual(total(game.frames(), "turn"), [0, 0])

    def test_locked_cursor_turns_on_past_the_edge_of_the_screen(self) -> None:
        game = self.play("cubes")
        game.point(400, 300)
        self.press_space(game)
        self.wait_for_a_wheel_step(game)
        for _ in range(30):
            self.display.xdotool("mousemove_relative", "--", 100, 0)
        self.wait_for_a_wheel_step(game)
        self.assertLess(self.display.cursor()[0], 160 + 960)

        self.press_space(game)
        self.wait_for_a_wheel_step(game)
        self.display.xdotool("mousemove_relative", "--", 3000, 0)
        self.assertEqual(self.display.cursor()[0], 1279)
        self.assert_replays(game)
        # The adapter may drop the first motion under a lock, as that can be a jump.
        self.assertIn(total(game.frames(), "turn"), [[counts * DEGREES_PER_COUNT, 0] for counts in (2900, 3000)])


if __name__ == "__main__":
    unittest.main()
