"""The tickpoint command, as a person uses it."""

import json
import re
import resource
import signal
import unittest
from typing import Any

from harness import MAP, ROOT, SAMPLES, CommandTest, lines_of

EVENTS = SAMPLES / "events-1.jsonl"
TEXT_REPLAY = SAMPLES / "replay-1.jsonl"
BINARY_REPLAY = SAMPLES / "replay-1.tpr"
HEADER = {"format": "tickpoint replay", "targets": ["crate"],
          "actions": {"jump": {"type": "button"}, "turn": {"type": "axis"}}}


def button(*bindings: object, **fields: object) -> dict[str, object]:
    return {"type": "button", "bindings": bindings, **fields}


class Usage(CommandTest):
    def test_every_command_has_help(self) -> None:
        for name in ("run", "check", "dump", "diff", "report"):
            self.assertIn(f"  {name} ", self.tickpoint("--help").stdout)
            self.assertIn(f"usage: tickpoint {name} ", self.tickpoint(name, "--help").stdout)
        self.assertRegex(self.tickpoint("--version").stdout, r"^tickpoint \d+\.\d+\.\d+\n$")

    def test_bad_usage_says_what_is_wrong(self) -> None:
        for line, cause in {
            "": "usage", "play": "unknown command", "run m": "EVENTS is missing", "check a b": 'unexpected "b"',
            "check a --fast": "unknown option", "run m e --bindings": "needs a value", "run m e --players=9": "1 to 8",
            "check a --strict=1": "takes no value", "dump a -o b.tpr -o c.tpr": "twice", "dump a -o b.txt": ".tpr",
            "run m e --record r": ".tpr", "report a": "-o is missing", "report a -o b.tpr": ".html",
            "diff - -": "only one", "check -- --help": "--help: can't open", "dump .": "can't read",
        }.items():
            done = self.tickpoint(*line.split(), status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_output_that_cant_be_written_is_an_error(self) -> None:
        with open(self.folder / self.write("closed"), encoding="utf-8") as read_only:
            self.assertIn("can't write", self.tickpoint("run", MAP, EVENTS, stdout=read_only, status=2).stderr)

    def test_full_disk_leaves_the_old_output_whole(self) -> None:
        def fill_disk() -> None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))

        for command, output in (("dump", "a.tpr"), ("dump", "a.jsonl"), ("report", "a.html")):
            self.write(output, "old")
            done = self.tickpoint(command, TEXT_REPLAY, "-o", output, status=2, before=fill_disk)
            self.assertIn(f"{output}: can't write", done.stderr)
            self.assertEqual(self.read(output), '"old"\n')
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_output_never_replaces_its_input(self) -> None:
        self.write("a.jsonl", HEADER)
        (self.folder / "link.html").symlink_to("a.jsonl")
        for line in ("dump a.jsonl -o ./a.jsonl", "report a.jsonl -o link.html", "run m a.jsonl --record a.jsonl"):
            self.assertIn("would replace the input", self.tickpoint(*line.split(), status=2).stderr)
        self.assertEqual(lines_of(self.read("a.jsonl")), [HEADER])


class Run(CommandTest):
    def test_samples_give_their_frames_and_nothing_else(self) -> None:
        done = self.tickpoint("run", MAP, EVENTS, "--bindings", SAMPLES / "bindings-1.json")
        self.assertEqual((done.stdout, done.stderr), ((SAMPLES / "frames-1.jsonl").read_text(encoding="utf-8"), ""))

    def test_frames_before_a_bad_line_are_printed(self) -> None:
        done = self.tickpoint("run", MAP, self.write("e.jsonl", {"tick": 2}, {"down": "key.spcae"}), status=2)
        self.assertEqual(len(lines_of(done.stdout)), 2)
        self.assertRegex(done.stderr, r'^e\.jsonl:2: .*did you mean "key.space"')

    def test_message_stays_one_plain_line(self) -> None:
        done = self.tickpoint("run", MAP, "-", stdin='{"remove": "a\\nb"}\n{"down": "\\u001b[2J"}', status=2)
        self.assertRegex(done.stderr, r'^-:1: .*"a\?b".*\n-:2: .*"\?\[2J".*\n$')

    def test_saved_bindings_must_exist_and_report_what_is_skipped(self) -> None:
        self.assertIn("s.json: can't open", self.tickpoint("run", MAP, "-", "--bindings", "s.json", status=2).stderr)
        self.write("s.json", {"version": 1, "bindings": {"gone": []}})
        self.assertIn('unknown action "gone"', self.tickpoint("run", MAP, "-", "--bindings", "s.json").stderr)

    def test_players_and_local_actions_are_printed_on_request(self) -> None:
        events = '{"devices": "keyboard", "player": 1}\n{"down": "key.escape"}\n{"tick": 1}'
        frames = lines_of(self.tickpoint("run", MAP, "-", "--players", "2", "--local", stdin=events).stdout)
        self.assertEqual([(frame.get("player"), "pause" in frame.get("held", [])) for frame in frames],
                         [(None, False), (1, True)])

    def test_recording_has_the_frames_that_were_printed(self) -> None:
        printed = lines_of(self.tickpoint("run", MAP, EVENTS, "--record", "r.tpr").stdout)
        recorded = lines_of(self.tickpoint("dump", "r.tpr").stdout)[1:]
        for frame in recorded:
            frame.pop("fleeting", None)
            frame["values"].pop("lights", None)
        self.assertEqual(recorded, printed)


class Check(CommandTest):
    def warnings(self, **fields: object) -> list[str]:
        self.write("m.json", fields)
        warnings = self.tickpoint("check", "m.json").stderr.splitlines()
        self.tickpoint("check", "m.json", "--strict", status=1 if warnings else 0)
        return warnings

    def test_each_clash_is_named_once(self) -> None:
        actions = {"a": button("key.e"), "b": button("key.q", "key.e", local=True), "c": button("key.e", context="car")}
        self.assertEqual(self.warnings(actions=actions, contexts=[{"name": "car"}]),
                         ['m.json:actions.b.bindings[1]: warning: "b" clashes with "a" on key.e: one press fires both'])

    def test_clash_between_contexts_that_are_on_together_names_the_loser(self) -> None:
        actions = {"a": button("key.e", fixed=True), "b": button("key.e", context="hud", fixed=True)}
        [warning] = self.warnings(actions=actions, contexts=[{"name": "hud", "clashes_with": ["game"]}])
        self.assertIn('"a" gets no press while both contexts are on, and as both are fixed', warning)
        [warning] = self.warnings(actions={"a": button("none", fixed=True)})
        self.assertIn("empty and fixed", warning)

    def test_players_clash_only_with_themselves(self) -> None:
        def own(*players: int) -> dict[str, object]:
            return button({"control": "key.e", "players": players})

        self.assertEqual(self.warnings(actions={"a": own(0), "b": own(1)}), [])
        [warning] = self.warnings(actions={"a": own(0, 2), "b": own(1, 2)})
        self.assertIn("for player 2", warning)

    def test_binding_on_the_click_button_is_warned_of(self) -> None:
        actions = {"fire": button("key.shift+mouse.right"), "aim": button("mouse.left"),
                   "back": button("mouse.right", context="menu")}
        contexts = [{"name": "menu", "modal": True}]
        self.assertEqual(self.warnings(actions=actions, contexts=contexts, pointer={"aim": True}), [])
        [warning] = self.warnings(actions=actions, contexts=contexts, pointer={"click": "walk", "button": "right"})
        self.assertRegex(warning, r"actions\.fire\.bindings\[0\]: warning: mouse.right is the pointer's click button")

    def test_setting_with_no_effect_is_warned_of(self) -> None:
        look = {"type": "vec2", "bindings": ["pad.stick_right", {"control": "mouse.motion", "curve": 2}]}
        self.assertEqual(self.warnings(actions={"look": look}),
                         ["m.json: warning: actions.look.bindings[1]: curve has no effect on mouse.motion"])

    def test_size_of_the_fixed_encoding_is_printed(self) -> None:
        for field, size in {"directions": 2, "bits": 3, "default": 8}.items():
            move = {"type": "vec2", field: [0, 0] if field == "default" else 8, "bindings": ["pad.stick_left"]}
            self.write("m.json", {"actions": {"move": move} | {name: button() for name in "abcdef"}})
            self.assertIn(f"\nfixed frame: {size} bytes\n", self.tickpoint("check", "m.json", "--strict").stdout)

    def test_binding_that_does_not_suit_its_actions_directions_or_bits_is_a_warning(self) -> None:
        doubled = {"control": "pad.stick_left", "scale": 2}
        for field, binding in [("directions", doubled), ("bits", doubled), ("bits", "mouse.motion")]:
            self.write("m.json", {"actions": {"move": {"type": "vec2", field: 8, "bindings": [binding]}}})
            warning = self.tickpoint("check", "m.json", "--strict", status=1).stderr
            self.assertRegex(warning, rf"actions\.move\.bindings\[0\].*the action's {field}")
        self.write("m.json", {"actions": {"jump": button(directions=8)}})
        self.assertIn("actions.jump: only a vec2", self.tickpoint("check", "m.json", status=2).stderr)

    def test_fault_names_the_file_and_the_path(self) -> None:
        done = self.tickpoint("check", self.write("m.json", {"actions": {"jump": button("key.a", "kye.b")}}), status=2)
        self.assertRegex(done.stderr, r"^m\.json:actions\.jump\.bindings\[1\]: unknown control")


class Replays(CommandTest):
    def test_each_form_converts_to_the_other_with_nothing_lost(self) -> None:
        text, binary = SAMPLES / "replay-2.jsonl", SAMPLES / "replay-2.tpr"
        self.assertEqual(self.tickpoint("dump", binary).stdout, text.read_text(encoding="utf-8"))
        self.tickpoint("dump", text, "-o", "copy.TPR")
        self.assertEqual((self.folder / "copy.TPR").read_bytes(), binary.read_bytes())
        self.assertIn("the same frames for 5 ticks", self.tickpoint("diff", text, binary).stdout)
        self.assertIn("the same frames", self.tickpoint("diff", TEXT_REPLAY, BINARY_REPLAY).stdout)
        self.tickpoint("dump", ROOT / "tests/replay/version1.tpr", "-o", "odd.jsonl")
        self.tickpoint("dump", "odd.jsonl", "-o", "odd.tpr")
        self.assertEqual((self.folder / "odd.tpr").read_bytes(), (ROOT / "tests/replay/version2.tpr").read_bytes())

    def test_cut_replay_gives_its_ticks_up_to_the_cut(self) -> None:
        self.tickpoint("run", MAP, "-", "--record", "whole.tpr", stdin='{"tick": 150}')
        (self.folder / "cut.tpr").write_bytes((self.folder / "whole.tpr").read_bytes()[:-9])
        done = self.tickpoint("dump", "cut.tpr", "-o", "saved.jsonl", status=2)
        self.assertRegex(done.stderr, "cut short.*\nsaved.jsonl: written")
        self.assertEqual(len(lines_of(self.tickpoint("dump", "saved.jsonl").stdout)), 1 + 120)
        self.assertIn("cut short", self.tickpoint("diff", "whole.tpr", "cut.tpr", status=2).stderr)
        self.tickpoint("report", "cut.tpr", "-o", "cut.html", status=2)
        self.assertIn("cut short", self.read("cut.html"))

    def test_wrong_replay_leaves_no_output(self) -> None:
        self.write("bad.jsonl", HEADER, {"tick": 1}, {"tick": 2, "held": ["fly"]})
        self.assertRegex(self.tickpoint("dump", "bad.jsonl", "-o", "out.tpr", status=2).stderr, r"^bad\.jsonl:3: ")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["bad.jsonl"])

    def diff(self, header: dict[str, Any], *frames: dict[str, Any], status: int = 1) -> str:
        self.write("a.jsonl", HEADER, {"tick": 1, "held": ["jump"]}, {"tick": 2, "click": True, "hash": "1"})
        self.write("b.jsonl", HEADER | header, {"tick": 1, "held": ["jump"]}, *({"tick": 2} | each for each in frames))
        return self.tickpoint("diff", "a.jsonl", "b.jsonl", status=status).stdout

    def test_diff_names_the_first_tick_and_the_field(self) -> None:
        for field, value in {
            "held": ["jump"], "values": {"turn": 1 / 1024}, "fleeting": ["turn"], "point": [0, 0], "click": False,
            "button": "right", "modifiers": ["alt"], "count": 2, "target": "crate.1", "hover": "crate.1", "hash": "2",
            "command": "crate.1", "drag": {"phase": "end", "from": [0, 0]}, "absent": True, "attached": "00",
            "was_held": [], "microseconds": 7000,
        }.items():
            self.assertRegex(self.diff({}, {"click": True, field: value}), f"^tick 2 differs in (the )?{field[:5]}")
        self.assertIn("tick 2 differs: only a.jsonl has it", self.diff({}))

    def test_diff_matches_actions_by_name_and_compares_headers(self) -> None:
        reordered = {"new": {"type": "axis"}, "JUMP": {"type": "button"}}
        self.diff({"actions": reordered, "game_version": "2"}, {"click": True}, status=0)
        self.assertIn('held of "new"', self.diff({"actions": reordered}, {"click": True, "held": ["new"]}))
        self.assertIn("the seed differs", self.diff({"seed": "7"}, {"click": True}))
        self.assertIn('the type of "jump" differs', self.diff({"actions": {"jump": {"type": "axis"}}}))

    def test_diff_tells_apart_actions_that_traded_places(self) -> None:
        for name, order in (("1.jsonl", "ab"), ("2.jsonl", "ba")):
            self.write(name, HEADER | {"actions": {each: {"type": "button"} for each in order}},
                       {"tick": 1, "held": [order[0]]})
        self.assertIn('held of "a", held of "b"', self.tickpoint("diff", "1.jsonl", "2.jsonl", status=1).stdout)

    def test_report_ends_a_hold_whose_release_was_not_recorded(self) -> None:
        self.write("r.jsonl", HEADER, {"tick": 1, "held": ["jump"]}, {"tick": 2, "was_held": []})
        self.assertIn("[[1,0,0,0],[2,0,1,0]]", self.tickpoint("report", "r.jsonl", "-o", "-").stdout.replace("\n", ""))

    def test_diff_names_settings_late_actions_and_the_parts_of_a_hash(self) -> None:
        self.assertIn('the setting "level" differs: none in a.jsonl, e1m2 in b.jsonl',
                      self.diff({"settings": {"level": "e1m2"}}, {"click": True}))
        late = {"declare": {"actions": {"swim": {"type": "button"}}}, "held": ["swim"], "click": True}
        self.assertIn('tick 2 differs in held of "swim"', self.diff({}, late))
        for name in "12":
            self.write(f"{name}.jsonl", HEADER, {"tick": 1, "hash": {"players": "7", "enemies": name}})
        self.assertIn("\nenemies differ at tick 1\n", self.tickpoint("diff", "1.jsonl", "2.jsonl", status=1).stdout)

    def test_every_printed_seed_can_be_pasted(self) -> None:
        for seed in (20, 2**64 - 1):
            self.write("r.jsonl", HEADER | {"seed": f"{seed:x}"})
            self.assertEqual(int(lines_of(self.tickpoint("dump", "r.jsonl").stdout)[0]["seed"], 0), seed)
            self.assertIn(f'"seed":"{seed}"', self.tickpoint("report", "r.jsonl", "-o", "-").stdout)
            self.assertIn(f"0 in a.jsonl, {seed} in b.jsonl", self.diff({"seed": f"{seed:x}"}, {"click": True}))

    def test_report_is_one_page_in_which_names_stay_text(self) -> None:
        name = '</script><img src=x onerror="a(\'&\')"><!--'
        self.write("r.jsonl", HEADER | {"game": name, "targets": [name], "actions": {name: {"type": "button"}}},
                   {"tick": 1, "held": [name], "click": True, "point": [1, -2], "target": f"{name}.4"}, {"tick": 2})
        page = self.tickpoint("report", "r.jsonl", "-o", "-").stdout
        self.assertNotRegex(page, r"<img|<!--|<link|https?:|innerHTML")
        [text] = re.findall(r'<script id="replay" type="application/json">(.*?)</script>', page)
        replay = json.loads(text)
        self.assertEqual((replay["game"], replay["actions"]), (name, [name]))
        self.assertEqual(replay["events"], [[1, 0, 0, 0], [1, 0, 2, f"{name}.4", 1, 64, -128], [2, 0, 1, 0]])


if __name__ == "__main__":
    unittest.main()
