"""The report's page, in Chromium. `make test-platforms` runs it, as that installs the browser."""

import html
import re
import subprocess
import unittest

from harness import ROOT, SAMPLES, CommandTest


class Report(CommandTest):
    def shown(self, replay: str, script: str = "") -> dict[str, str]:
        """Returns the text of each part of the page, by its id, once `script` has run in it."""
        page = self.folder / "r.html"
        self.tickpoint("report", replay, "-o", page)
        with open(page, "a", encoding="utf-8") as file:
            file.write(f"<script type=module>{script}; dispatchEvent(new Event('resize'));"
                       "const parts = [...document.querySelectorAll('[id]:not(script)')];"
                       "document.body.textContent = parts.map(part => `{${part.id}|${part.innerText}}`)</script>")
        browser = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                   f"--user-data-dir={self.folder}/profile", "--window-size=1200,900", "--dump-dom", page.as_uri()]
        dom = subprocess.run(browser, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
        parts = re.findall(r"\{([\w-]+)\|([^}]*)\}", dom.partition("<body>")[2])
        return {name: " ".join(html.unescape(text).split()) for name, text in parts}

    def test_page_shows_the_replay(self) -> None:
        parts = self.shown(str(SAMPLES / "replay-1.jsonl"))
        self.assertRegex(parts["names"], "^move look .* teinte légère clicks drags commands$")
        self.assertRegex(parts["totals"], "^1 press · held 13% ")
        self.assertEqual(parts["marks"],
                         "3 right click villager.2 10, 20 5 left drag villager.2 60.25, 20 10, 20 6 command choose.3")

    def test_page_shows_the_seed_as_typed_the_settings_and_late_actions(self) -> None:
        parts = self.shown(str(SAMPLES / "replay-2.jsonl"))
        self.assertRegex(parts["facts"], '(?i)Seed 20 .* level forêt "2"')
        self.assertRegex(parts["facts"], "(?i)^Length 0.07 s Ticks 5 of variable length")
        self.assertRegex(parts["names"], "^move lean swim dive ")

    def test_names_stay_text(self) -> None:
        name = "</script><b>bold</b><!--&amp;"
        header = {"format": "tickpoint replay", "game": name, "targets": [name], "actions": {name: {"type": "button"}}}
        parts = self.shown(self.write("r.jsonl", header, {"tick": 1, "command": f"{name}.1"}))
        for part in ("subtitle", "names", "marks"):
            self.assertIn(name, parts[part])

    def test_zooming_narrows_the_totals_and_the_list(self) -> None:
        frames = ({"tick": tick, "held": ["a"] * (tick % 2), "click": tick % 10 == 0} for tick in range(1, 9001))
        self.write("r.jsonl", {"format": "tickpoint replay", "actions": {"a": {"type": "button"}}}, *frames)
        parts = self.shown("r.jsonl", "document.getElementById('in').click()")
        self.assertEqual((parts["range"], parts["totals"]), ("ticks 3,001 to 6,000", "1,500 presses · held 50% 300"))
        self.assertRegex(parts["marks"], "^3,010 left click 3,020 left click")

    def hovered(self, share: float, pixels: int) -> str:
        """Returns the readout with the pointer in the first lane, `pixels` on from `share` of the timeline."""
        return self.shown("r.jsonl", f"""
            const timeline = document.getElementById('timeline'), box = timeline.getBoundingClientRect();
            const at = {{clientX: box.x + box.width * {share} + {pixels}, clientY: box.y + 39}};
            timeline.dispatchEvent(new PointerEvent('pointermove', at))""")["readout"]

    def test_hovering_finds_a_click_in_a_long_run_and_stays_within_the_run(self) -> None:
        click = {"tick": 50000, "click": True, "button": "right", "point": [3, 4]}
        frames = (click if tick == 50000 else {"tick": tick} for tick in range(1, 100001))
        self.write("r.jsonl", {"format": "tickpoint replay", "actions": {}}, *frames)
        for pixels in (-2, 2):
            self.assertEqual(self.hovered(0.5, pixels), "Tick 50,000, at 13 min 53 s: right click at 3, 4")
        self.assertRegex(self.hovered(0.5, 20), "nothing held$")
        self.assertRegex(self.hovered(0, -50), "^Tick 1,")
        self.assertRegex(self.hovered(1, 50), "^Tick 100,000,")

    def test_drags_from_a_far_tray_leave_the_plot_to_the_field(self) -> None:
        parts = self.shown(str(ROOT / "examples/squad/recordings/victory.tpr"), """
            const labels = [];
            document.getElementById('plot').getContext('2d').fillText = label => labels.push(label);
            dispatchEvent(new Event('resize'));
            document.getElementById('title').textContent = labels.join(' ')""")
        grid = [float(label.replace(",", "")) for label in parts["title"].split()]
        self.assertTrue(-20 <= min(grid) < max(grid) <= 84, grid)
        self.assertIn("drawn at the edge", parts["plot-note"])
        self.assertRegex(parts["marks"], "^12 left drag card:archer.1 22, 43 0, -1000 .* 1,994 right click 31, 44 ")


if __name__ == "__main__":
    unittest.main()
