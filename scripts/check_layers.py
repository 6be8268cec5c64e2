"""Checks that includes and calls run one way between folders, as ARCHITECTURE.md says, and that no type has a twin."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROW = re.compile(r"^\| `src/(\w+)/` \|[^|]*\|([^|]*)\|([^|]*)\|$", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
DEFINED = re.compile(r"^(?!static)\w[^(;\n]*\b(tpi?_\w+)\([^;{]*\{", re.MULTILINE)
PRIVATE_TYPE = re.compile(r"\b(?:struct|enum|union) (tpi_\w+) \{")
FLOAT = re.compile(r"\b(float|double|tp_vec[23]|tp_rect|tp_\w+_value|math\.h)\b|\b\d+\.\d*|\B\.\d+|\b\d+[eE][-+]?\d")
OWNED_HEADERS = {"json": re.compile(r"jansson"), "platform": re.compile(r"SDL|GLFW|raylib|sokol|emscripten|X11")}
# Under Node, Emscripten is the operating system: only through it can a playtest catch a crash.
SYSTEM_HEADERS = {("guard_wasm.c", "emscripten.h")}
INTEGERS_ONLY = ("sim", "route")
PROGRAMS = ("tools", "examples", "bench")


class Layout:
    """Which folders each folder may reach, and where the public headers and the functions belong."""

    def __init__(self, page: str) -> None:
        self.homes: dict[str, list[str]] = {}
        self.reach: dict[str, set[str]] = {}
        for folder, headers, uses in ROW.findall(page):
            for header in re.findall(r"\w+\.h", headers):
                self.homes.setdefault(header, []).append(folder)
            self.reach[folder] = {folder}
            for used in re.findall(r"\w+", uses):
                if used not in self.reach:
                    sys.exit(f"ARCHITECTURE.md: {folder} may use only folders in the rows above it, and not {used}")
                self.reach[folder] |= self.reach[used]
        sources = Path("src").rglob("*.c")
        self.defined = {name: path.parts[1] for path in sources for name in DEFINED.findall(code(path))}


def code(path: Path) -> str:
    """Returns a file without its comments and strings, line for line."""
    return NOT_CODE.sub(lambda match: "\n" * match[0].count("\n"), path.read_text(encoding="utf-8"))


def includes(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if include := INCLUDE.match(line):
            yield f"{path}:{number}", include[1]


def private_folder(path: Path, name: str) -> str | None:
    """Returns the folder of src/ that holds the header which `path` includes as `name`, if any does."""
    source = Path("src").resolve()
    for header in ((path.parent / name).resolve(), (source / name).resolve()):
        if header.is_file():
            return header.relative_to(source).parts[0] if header.is_relative_to(source) else None
    return None


def library_faults(layout: Layout, path: Path, folder: str) -> Iterator[str]:
    for place, name in includes(path):
        public = name.startswith("tickpoint/")
        used = layout.homes.get(Path(name).name, [name])[0] if public else private_folder(path, name)
        if used and used not in layout.reach[folder]:
            yield f"{place}: {folder} may not use {used}"
        elif used and not public and folder == "platform" and used != folder:
            yield f"{place}: an adapter may include only public headers"
        for owner, pattern in OWNED_HEADERS.items():
            if folder != owner and pattern.match(name) and (path.name, name) not in SYSTEM_HEADERS:
                yield f"{place}: only {owner} may include {name}"
    for number, line in enumerate(code(path).splitlines(), 1):
        for name in re.findall(r"\btpi?_\w+", line):
            if layout.defined.get(name, folder) not in layout.reach[folder]:
                yield f"{path}:{number}: {folder} may not call {name}, which is in {layout.defined[name]}"
        if folder in INTEGERS_ONLY and FLOAT.search(line):
            yield f"{path}:{number}: {folder} computes in integers only"


def twin_types() -> Iterator[str]:
    """Two libraries are never compiled as one, so the compiler would let a name mean two things."""
    homes: dict[str, Path] = {}
    for path in sorted(Path("src").rglob("*.[ch]")):
        for name in PRIVATE_TYPE.findall(code(path)):
            if homes.setdefault(name, path) != path:
                yield f"{path}: {name} is already a type in {homes[name]}"


def faults(layout: Layout) -> Iterator[str]:
    library = [(path, path.parts[1]) for path in Path("src").rglob("*.[ch]")]
    headers = [path for path in Path("include").rglob("*.h") if path.name != "tickpoint.h"]
    library += [(path, layout.homes.get(path.name, [""])[-1]) for path in headers]
    for path, folder in sorted(library):
        if folder in layout.reach:
            yield from library_faults(layout, path, folder)
        else:
            yield f"{path}: the table in ARCHITECTURE.md has no place for this"
    for path in sorted(path for folder in PROGRAMS for path in Path(folder).rglob("*.[ch]")):
        for place, name in includes(path):
            used = private_folder(path, name)
            if used and (path.parts[0], used) != ("tools", "base"):
                yield f"{place}: a program may include only public headers"


def main() -> int:
    found = list(faults(Layout(Path("ARCHITECTURE.md").read_text(encoding="utf-8")))) + list(twin_types())
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
