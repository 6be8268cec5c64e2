"""Compiles every block of C and C++ in the manual, and follows every link between its files and headings."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^ *```(c|cpp)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]+))?\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
COMPILERS = {"c": ["cc", "-xc", "-std=c11"], "cpp": ["c++", "-xc++", "-std=c++20", "-Wextra"]}

# An example may stop short of using what it makes.
WARNINGS = ["-Wall", "-Wpedantic", "-Werror", "-Wno-unused"]


def without_code(text: str) -> str:
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def anchors(page: Path) -> set[str]:
    """Returns the names that GitHub gives to a page's headings."""
    headings = HEADING.findall(without_code(page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def faults_of(page: Path, flags: list[str]) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2)) + 1
        command = [*COMPILERS[block[1]], *WARNINGS, "-fsyntax-only", "-Iinclude", *flags, "-"]
        source = f'#line {line} "{page.as_posix()}"\n{block[2]}'
        result = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
        if result.returncode:
            yield result.stderr
    for link in LINK.finditer(without_code(text)):
        target = page.parent / link[1] if link[1] else page
        if not target.exists():
            yield f"{page}: the link to {link[1]} leads nowhere"
        elif link[2] and target.suffix == ".md" and link[2] not in anchors(target):
            yield f"{page}: the link to {link[1]}#{link[2]} names no heading"


def main() -> int:
    pages = [*Path().glob("*.md"), *Path("docs").rglob("*.md")]
    flags = shlex.split(os.environ.get("CFLAGS", ""))
    faults = [fault for page in sorted(pages) for fault in faults_of(page, flags)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
