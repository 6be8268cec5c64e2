"""Runs a tickpoint-bench command five times, and rewrites the rows of docs/performance.md that it measured.

    python3 scripts/performance.py build/bin/tickpoint-bench [NAME...]

A row is known by its first two cells, which are a benchmark's name and size.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PAGE = Path("docs/performance.md")
RUNS = 5

# Ours and the peer's, once for each run. The peer's is 0 where there is none.
Samples = list[tuple[float, float]]


def rounded(number: float) -> str:
    """Returns two significant digits, or three for a ratio near 1, and never an exponent."""
    return f"{number:.2f}" if 0.1 <= number < 2 else f"{float(f'{number:.2g}'):,g}"


def duration(nanoseconds: float) -> str:
    scale, unit = (1e6, "ms") if nanoseconds >= 995e3 else (1e3, "µs") if nanoseconds >= 995 else (1, "ns")
    return f"{float(f'{nanoseconds / scale:.2g}'):g} {unit}"


def measure(command: list[str]) -> dict[str, str]:
    """Returns the rest of each row by its first two cells."""
    samples: dict[tuple[str, str, float], Samples] = defaultdict(list)
    for _ in range(RUNS):
        for line in subprocess.run([*command, "--json"], check=True, stdout=subprocess.PIPE).stdout.splitlines():
            row = json.loads(line)
            samples[row["name"], row["size"], row.get("target", 0)].append((row["ours_ns"], row.get("peer_ns", 0)))
    rows = {}
    for (name, size, target), times in samples.items():
        if not times[0][1]:
            alone = [duration(ours) for ours, _ in sorted(times)]
            rows[f"| `{name}` | {size} |"] = f" {alone[len(alone) // 2]} | {alone[0]} to {alone[-1]} |"
            continue
        times.sort(key=lambda pair: pair[1] / pair[0])
        ours, peer = times[len(times) // 2]
        ratios = [rounded(theirs / mine) for mine, theirs in times]
        cells = [duration(ours), duration(peer), rounded(peer / ours), f"{ratios[0]} to {ratios[-1]}"]
        rows[f"| `{name}` | {size} |"] = f" {' | '.join(cells)} | {f'{target:g} ' if target else ''}|"
    return rows


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    lines = PAGE.read_text(encoding="utf-8").splitlines()
    for start, rest in measure(sys.argv[1:]).items():
        if not any(line.startswith(start) for line in lines):
            print(f"{PAGE} has no row for: {start}{rest}", file=sys.stderr)
        lines = [start + rest if line.startswith(start) else line for line in lines]
    PAGE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
