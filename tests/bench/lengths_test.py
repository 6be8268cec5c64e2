"""Tests `tickpoint-bench lengths` and `route` on map and scenario files, as people really save them."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BENCH = sys.argv.pop(1)

MAP = "type octile\nheight 3\nwidth 5\nmap\n.@.TG\n.@.T.\nS..W.\n"
ROW = "0\tsome map.map\t5\t3\t{}\t1.00\n"
TRIPS = ["0\t0\t2\t0", "4 0 4 2", "0 0 4 0", "1 0 0 0", "2 2 2 2"]
SCENARIO = "version 1\n" + "".join(ROW.format(trip) for trip in TRIPS)
LENGTHS = [6, 2, -1, -1, 0]


class Lengths(unittest.TestCase):
    def run_bench(self, map_text: str, scenario: str, *command: str) -> "subprocess.CompletedProcess[str]":
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, "forêt.map"), Path(folder, "forêt.scen")]
            paths[0].write_bytes(map_text.encode())
            paths[1].write_bytes(scenario.encode())
            arguments = [BENCH, *(command or ["lengths"]), *map(str, paths)]
            return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)

    def lengths(self, map_text: str, scenario: str) -> list[float]:
        result = self.run_bench(map_text, scenario)
        self.assertEqual(result.returncode, 0, result.stderr)
        return [float(line) for line in result.stdout.splitlines()]

    def assert_refused(self, map_text: str, scenario: str, words: str) -> None:
        result = self.run_bench(map_text, scenario)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn(words, result.stderr)

    def test_each_row_gives_its_length_or_minus_one(self) -> None:
        self.assertEqual(self.lengths(MAP, SCENARIO), LENGTHS)

    def test_diagonal_costs_the_root_of_two(self) -> None:
        self.assertAlmostEqual(self.lengths(MAP.replace("@", "."), ROW.format("0 0 2 2"))[0], 8**0.5)

    def test_untidy_files_give_the_same_lengths(self) -> None:
        def untidy(text: str) -> str:
            return "\ufeff" + text.swapcase().replace("1.00", "1,00").replace("\n", " \r\n\r\n").rstrip()

        self.assertEqual(self.lengths(untidy(MAP), untidy(SCENARIO)), LENGTHS)

    def test_bad_map_names_the_line_and_the_cause(self) -> None:
        self.assert_refused("", SCENARIO, "forêt.map:1: the file ends")
        self.assert_refused(SCENARIO, MAP, "forêt.map:1: a map file begins with")
        self.assert_refused("t\0y\0", SCENARIO, "forêt.map:1: this is not a text file")
        self.assert_refused(MAP.replace("width 5", "width 4098"), SCENARIO, "forêt.map:3: the width must be")
        self.assert_refused(MAP.replace("width 5\n", ""), SCENARIO, "must come before")
        self.assert_refused(MAP.replace("T.\n", "T\n"), SCENARIO, "forêt.map:6: this row has 4 cells")
        self.assert_refused(MAP.replace("height 3", "height 4"), SCENARIO, "ends before the map's last row")
        self.assert_refused(MAP + ".....\n", SCENARIO, "forêt.map:8: there are more rows")
        self.assert_refused(MAP + "." * 9000, SCENARIO, "forêt.map:8: a line is past the limit")

    def test_bad_scenario_names_the_line_and_the_cause(self) -> None:
        self.assert_refused(MAP, "", "forêt.scen:1: the file ends")
        self.assert_refused(MAP, SCENARIO + "0 a.map 5 3 0 0 2\n", "forêt.scen:7: a row is")
        self.assert_refused(MAP, SCENARIO + ROW.format("0 0 x 0"), "forêt.scen:7: a row is")
        self.assert_refused(MAP, SCENARIO + ROW.format("0 0 5 0"), "forêt.scen:7: cell 5,0 is off the map")
        self.assert_refused(MAP, SCENARIO.replace("\t5\t3", "\t9\t9"), "forêt.scen:2: this row is for a map of 9 by 9")

    def test_missing_file_or_argument_is_bad_usage(self) -> None:
        for arguments, words in ((["none.map", "none.scen"], "none.map: can't open"), (["a.map"], "MAP and SCEN")):
            result = subprocess.run([BENCH, "lengths", *arguments], capture_output=True, text=True, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)

    def test_route_races_on_the_files_given(self) -> None:
        result = self.run_bench(MAP, SCENARIO, "--json", "--quick", "route")
        self.assertEqual(json.loads(result.stdout)["size"], "5 by 3, forêt.map")


if __name__ == "__main__":
    unittest.main()
