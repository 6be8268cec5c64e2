"""Input at the limits works, and input past them is refused by name, all under a cap on memory."""

import math
import resource
import unittest
from collections.abc import Callable

from harness import MAP, CommandTest, lines_of

MIB = 1 << 20
POINT = '{"cursor": [400, 300]}\n{"tick": 1}\n'


def capped(mebibytes: int) -> Callable[[], None]:
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB, mebibytes * MIB))


class Size(CommandTest):
    def pointed_at(self, events: str) -> object:
        [frame] = lines_of(self.tickpoint("run", MAP, "-", stdin=events + POINT, before=capped(256)).stdout)
        return frame.get("hover", frame["point"])

    def test_million_things(self) -> None:
        things = (f'{{"thing": "villager.{i}", "rect": [{i % 1000}.5, {i // 1000}.5, 1, 1]}}\n' for i in range(10**6))
        self.assertEqual(self.pointed_at("".join(things)), "villager.299399")

    def test_polygon_of_a_million_vertices(self) -> None:
        turns = (2 * math.pi * i / 10**6 for i in range(10**6))
        ring = ",".join(f"[{200000 * math.cos(turn):.0f},{50000 * math.sin(turn):.0f}]" for turn in turns)
        self.assertEqual(self.pointed_at(f'{{"thing": "villager.1", "polygon": [{ring}]}}\n'), "villager.1")

    def test_heightfield_that_fills_a_line(self) -> None:
        ground = ",".join([f"[{','.join('5' * 4097)}]"] * 2040)
        camera = '{"eye": [0, 15, 9], "look_at": [20, -5, 9]}'
        self.assertEqual(self.pointed_at(f'{{"ground": [{ground}]}}\n{camera}\n'), [10, 9])

    def test_long_log_and_replay_stream(self) -> None:
        events = "".join(f'{{"cursor": [{i % 797}, {i % 599}]}}\n{{"tick": 1}}\n' for i in range(300000))
        with open(self.folder / "frames", "w", encoding="utf-8") as frames:
            self.tickpoint("run", MAP, "-", "--record", "a.jsonl", stdin=events, stdout=frames, before=capped(16))
        self.assertGreater((self.folder / "a.jsonl").stat().st_size, 24 * MIB)
        self.tickpoint("dump", "a.jsonl", "-o", "a.tpr", before=capped(16))
        self.assertIn("300000 ticks", self.tickpoint("diff", "a.jsonl", "a.tpr", before=capped(16)).stdout)
        self.tickpoint("report", "a.tpr", "-o", "a.html", before=capped(16))
        self.assertLess((self.folder / "a.html").stat().st_size, MIB)

    def test_huge_or_nested_file_is_refused_by_the_limits_name(self) -> None:
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(300 * MIB)
        (self.folder / "deep").write_text('{"a": ' * 500000, encoding="utf-8")
        (self.folder / "wide").write_text("[" + "{}," * 1300000 + "{}]", encoding="utf-8")
        for name, limit in (("huge", "limit of (4|16) MiB"), ("deep", "32 levels"), ("wide", "1000000 values")):
            for words in (["check"], ["run", str(MAP)], ["run", str(MAP), "-", "--bindings"], ["dump"]):
                done = self.tickpoint(*words, name, status=2, before=capped(256))
                self.assertRegex(done.stderr, f"^{name}:1: .*{limit}")

    def test_worst_file_within_the_limits_fits(self) -> None:
        (self.folder / "wide").write_text("[" + '{"a":{}},' * 333000 + "{}]", encoding="utf-8")
        self.assertIn("expected an object", self.tickpoint("check", "wide", status=2, before=capped(256)).stderr)


if __name__ == "__main__":
    unittest.main()
