"""The JSON Schemas agree with the readers, on what is right and on what is wrong."""

import importlib
import json
import re
import unittest
from typing import Any

from harness import MAP, ROOT, SAMPLES, CommandTest, lines_of

SEEDS = ROOT / "tests/fuzz/seeds"
# Imported by name, as it has no type stubs in Debian.
VALIDATOR = importlib.import_module("jsonschema").Draft202012Validator


def load(name: str) -> Any:
    return json.loads((ROOT / f"schemas/{name}.schema.json").read_text(encoding="utf-8"))


def fits(name: str, value: object) -> bool:
    return bool(VALIDATOR(load(name)).is_valid(value))


def fields_of(schema: object) -> set[str]:
    if isinstance(schema, list):
        return {field for item in schema for field in fields_of(item)}
    return {*schema.get("properties", {}), *fields_of([*schema.values()])} if isinstance(schema, dict) else set()


class Schemas(CommandTest):
    def test_samples_fit_their_schemas(self) -> None:
        for name, paths in {
            "map": [MAP], "bindings": [SAMPLES / "bindings-1.json", SEEDS / "bindings/every_setting.json"],
            "event": [SAMPLES / "events-1.jsonl", SEEDS / "event_log/every_line.jsonl"],
            "frame": [SAMPLES / "frames-1.jsonl"], "replay": [SAMPLES / "replay-1.jsonl", SAMPLES / "replay-2.jsonl"],
        }.items():
            VALIDATOR.check_schema(load(name))
            for path in paths:
                text = path.read_text(encoding="utf-8")
                for value in lines_of(text) if path.suffix == ".jsonl" else [json.loads(text)]:
                    VALIDATOR(load(name)).validate(value)
        self.tickpoint("run", MAP, SEEDS / "event_log/every_line.jsonl", "--players", "2")

    def test_what_a_reader_refuses_its_schema_refuses(self) -> None:
        def with_binding(binding: object) -> object:
            return {"actions": {"a": {"type": "button", "bindings": [binding]}}}

        for bad in [{}, {"version": 2, "actions": {}}, {"actions": {"a": {}}}, {"actions": {}, "targets": ["a.b"]},
                    with_binding({"hold": 1}), with_binding({"control": "key.a", "holds": 1}), with_binding(3)]:
            self.assertFalse(fits("map", bad), bad)
            self.tickpoint("check", self.write("m.json", bad), status=2)
        for bad in [{}, {"tick": -1}, {"cursor": [1]}, {"down": "key.a", "tick": 1}, {"thing": "villager.1"},
                    {"camera": [0, 0], "zoom": 0}, {"region": "a"}, {"touch": "begin", "id": 1}]:
            self.assertFalse(fits("event", bad), bad)
            self.tickpoint("run", MAP, self.write("e.jsonl", bad), status=2)

    def test_every_field_is_in_a_schema_and_in_the_manual(self) -> None:
        source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/json").glob("*.c"))
        source = re.sub(r"tpi_check_version\(.*", "", source)
        read = set(re.findall(r'\(&?(?:object|line|map|file|drag), (?:[^"()]*(?:\([^()]*\))?, )?"([a-z_$]+)"', source))
        described = {field for name in ("map", "bindings", "event", "replay") for field in fields_of(load(name))}
        self.assertGreater(len(read), 100)
        self.assertEqual(read - described, set())
        manual = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
        self.assertEqual({field for field in described if not re.search(f'[`"]{re.escape(field)}[`"]', manual)}, set())

    def test_every_limit_in_a_header_is_in_the_manual(self) -> None:
        headers = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "include/tickpoint").glob("*.h"))
        manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
        limits = set(re.findall(r"\b(TP_MAX_\w+|TP_\w+_MAX) =", headers))
        self.assertIn("TP_MAX_ACTIONS", limits)
        self.assertEqual({limit for limit in limits if f"`{limit}`" not in manual}, set())


if __name__ == "__main__":
    unittest.main()
