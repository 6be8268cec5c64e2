"""Squad, played with real X events. Pixels are those of the window at its first size, before the camera moves."""

import unittest

from harness import Frame, Game, WindowTest, wait_for

PIKES, ARCHERS, RIDER = 0b11110, 0b11100000, 0b100000000
AROUND_THE_COMPANY = (300, 190), (480, 380)
# Out of the camps' sight, so that soldiers stand where they are put.
IN_THE_REAR, AROUND_THE_REAR = (265, 380), ((205, 335), (325, 430))
ON_RIDER, ON_PIKE, ON_GRASS = (364, 328), (422, 345), (540, 300)
ON_PIKE_CARD, MINIMAP_MIDDLE = (384, 470), (88, 452)


def selection(frame: Frame) -> int:
    return int.from_bytes(bytes.fromhex(frame["attached"]), "little")


def in_phase(frame: Frame, phase: str) -> bool:
    return bool(frame.get("drag", {}).get("phase") == phase)


class SquadTest(WindowTest):
    def drag(self, game: Game, start: tuple[int, int], end: tuple[int, int]) -> Frame:
        game.point(*start)
        self.display.xdotool("mousedown", 1)
        game.point(*end)
        self.display.xdotool("mouseup", 1)
        return game.wait_for_frame("the drag's end", lambda frame: in_phase(frame, "end"))

    def click(self, game: Game, pixel: tuple[int, int], button: int = 1) -> Frame:
        game.click(*pixel, button)
        return game.wait_for_frame("the click", lambda frame: frame.get("click"))

    def test_box_select_and_order_replay_with_no_display_and_at_another_size(self) -> None:
        game = self.play("squad")
        self.assertEqual(selection(self.drag(game, *AROUND_THE_COMPANY)), PIKES | ARCHERS | RIDER)
        self.assertEqual(self.click(game, ON_GRASS, 3)["button"], "right")
        game.wait_for_frame("somebody to walk under the still cursor", lambda frame: frame.get("hover"))
        last_line = self.assert_replays(game)

        watched = Game(self.display, "squad", "--replay", game.recording, "--watch", "--size", "400x500")
        self.assertEqual(watched.wait(), last_line)

    def test_click_selects_one_shift_adds_and_a_double_click_takes_the_kind(self) -> None:
        game = self.play("squad")
        self.assertEqual(selection(self.click(game, ON_RIDER)), RIDER)
        self.display.xdotool("keydown", "Shift_L")
        self.assertEqual(selection(self.click(game, ON_PIKE)), RIDER | 1 << 4)
        self.display.xdotool("keyup", "Shift_L")
        self.assertEqual(selection(self.click(game, ON_GRASS)), 0)

        game.point(*ON_PIKE)
        self.display.xdotool("click", "--repeat", 2, "--delay", 20, 1)
        self.assertEqual(selection(game.wait_for_frame("a double click", lambda frame: frame.get("count") == 2)), PIKES)
        self.assert_replays(game)

    def test_card_dragged_from_the_tray_puts_soldiers_on_the_field(self) -> None:
        game = self.play("squad")
        drop = self.drag(game, ON_PIKE_CARD, IN_THE_REAR)
        self.assertEqual(drop["target"], "card:pike.1")
        self.assertNotIn("attached", drop)
        self.assertEqual(selection(self.drag(game, *AROUND_THE_REAR)), 1 << 9 | 1 << 10)
        self.assert_replays(game)

    def test_minimap_gives_world_points_and_moves_the_camera(self) -> None:
        game = self.play("squad")
        on_minimap = self.click(game, MINIMAP_MIDDLE)
        self.assertEqual(on_minimap["point"], [32, 32])
        self.assertNotIn("attached", on_minimap)
        wait_for("the camera to get there", lambda: float(self.click(game, (480, 270), 3)["point"][1]) < 33)

    def test_edge_pans_and_wheel_zooms(self) -> None:
        game = self.play("squad")

        def width_seen() -> float:
            return float(self.click(game, (900, 270))["point"][0] - self.click(game, (60, 270))["point"][0])

        before = width_seen()
        self.display.xdotool("click", "--repeat", 5, 4)
        wait_for("a closer view", lambda: width_seen() < before * 0.7)

        def pan_right() -> float:
            game.point(958, 270)
            picture = game.picture_of(300, 100, 300, 200)
            wait_for("the picture to move", lambda: game.picture_of(300, 100, 300, 200) != picture)
            return float(self.click(game, (480, 270))["point"][0])

        wait_for("the east of the valley", lambda: pan_right() > 35)


if __name__ == "__main__":
    unittest.main()
