"""Compiles every block of C and C++ in the manual, and follows every link between its files and headings."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^ *```(c|cpp|diff)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"(?:/\*|---) (\w+\.[ch])(?: \*/)?\n")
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


def patched(source: str, diff: str) -> str | None:
    """Applies hunks that have "@@" between them. Returns None unless each fits exactly one place."""
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        if source.count(old) != 1:
            return None
        source = source.replace(old, new)
    return source


def code_faults(page: Path, flags: list[str], folder: Path) -> Iterator[str]:
    """A block that starts with a file's name is kept in `folder`, for later blocks to include or change."""
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        language, source = block[1], block[2]
        line = text.count("\n", 0, block.start(2)) + 1
        name = FILE_NAME.match(source)
        if language == "diff":
            known = name and (folder / name[1]).exists()
            changed = name and known and patched((folder / name[1]).read_text(encoding="utf-8"), source[name.end():])
            if not changed:
                yield f"{page}:{line}: this change fits no file that the page has given"
                continue
            language, source = "c", changed
        if name:
            (folder / name[1]).write_text(source, encoding="utf-8")
        command = [*COMPILERS[language], *WARNINGS, "-fsyntax-only", "-Iinclude", f"-I{folder}", *flags, "-"]
        source = f'#line {line} "{page.as_posix()}"\n{source}'
        result = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
        if result.returncode:
            yield result.stderr


def faults_of(page: Path, flags: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield from code_faults(page, flags, Path(folder))
    for link in LINK.finditer(without_code(page.read_text(encoding="utf-8"))):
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
