"""Makes the reference from the public headers: an index, and a page for each.

It writes them into the folder that it is given, or else prints them. It fails if a header or a function has no comment.
"""

import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
FUNCTION = re.compile(r"(?:TP_API|static inline)\s+([^(]*?(\w+)\(.*?\))(?:\s+TP_PRINTF\(.*?\))?\s*[;{]", re.DOTALL)

# What only the author of an adapter or a loader needs. It goes last on its page.
PLUMBING = re.compile(
    r"tp_((key|button|cursor|wheel|touch|connect|pad_\w+|joystick|sensor|lock|label|control)_event"
    r"|event(_type|_control)?|push(_text)?|(get_)?requests|rumble_request|uses_control"
    r"|pad_button|pad_axis|joystick_part|wheel_unit|touch_phase"
    r"|input_fail|input_settings|set_tick_rate|check_binding|schema_(create|destroy|error|set_\w+|add_\w+)"
    r"|fail(_at)?|log_write|allocate)"
)

# The index's headings. A header that none names is listed under "More".
GROUPS = {
    "Input": "tickpoint base input action frame device clock history fighter",
    "Remapping and settings": "screen rebind settings",
    "The pointer, UI and menus": "pointer view ui menu menu_regions mouse_system",
    "Adapters": "sdl2 sdl3 glfw raylib sokol web",
    "Replays, networking and tests": "replay hash pack rollback playtest",
    "Picking, pathfinding and click to move": "scene things hit heightfield route aim walk world grid_walk",
}


def prose(comment: str) -> str:
    """Returns a comment as Markdown. What is indented in it stays a block of code."""
    lines = [re.sub(r"^ ?\*( |$)", "", line) for line in comment[2:-2].strip().splitlines()]
    return "\n".join(line if line.startswith("    ") else escape(line) for line in lines).strip()


def escape(line: str) -> str:
    parts = line.split("`")
    parts[::2] = [re.sub(r"([<*])", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def declarations(header: str) -> Iterator[tuple[str, str]]:
    """Yields each declaration of a header's C part, after the comment directly above it or an empty one."""
    header = re.sub(r"^#ifdef __cplusplus$.*?^#endif$", "", header, flags=re.DOTALL | re.MULTILINE)
    comment, code = "", ""
    for line in header.splitlines(keepends=True):
        if not code and (line.startswith("/*") or (comment and "*/" not in comment)):
            comment = line if line.startswith("/*") else comment + line
        elif not code and (not line.strip() or line.startswith("#")):
            if comment and line.startswith("#define"):
                yield comment.strip(), line.strip()
            comment = ""
        else:
            code += line
            bare = COMMENT.sub("", code).strip()
            if bare.endswith((";", "}")) and bare.count("{") == bare.count("}"):
                yield comment.strip(), code.strip()
                comment, code = "", ""


def signature(declaration: str) -> str:
    return textwrap.fill(" ".join(declaration.split()) + ";", 110, subsequent_indent="    ")


def page(path: Path, faults: list[str]) -> list[str]:
    """Returns a header's page as blocks: its title, its opening comment, and then its declarations."""
    # TP_INIT only keeps C++ compilers quiet.
    header = re.sub(r" TP_INIT(?=[,;])", "", path.read_text(encoding="utf-8"))
    manual = COMMENT.match(header)
    if not manual:
        faults.append(f"{path}: the header doesn't start with a comment")
        return []
    entries: list[tuple[str, str, str]] = []
    for comment, code in declarations(header[manual.end():]):
        function = FUNCTION.match(code)
        if function:
            if not comment:
                faults.append(f"{path}: {function[2]} has no comment")
            entries.append((function[2], signature(function[1]), comment))
        elif re.match(r"typedef|enum|#define", code):
            name = re.search(r"(\w+)\)?(?:\(.*\))?;$", COMMENT.sub("", code).strip(), re.DOTALL)
            title = name[1] if name else re.findall(r"TP_\w+", code)[0]
            entries.append((title, code, comment))
        elif not re.fullmatch(r"(struct|union) \w+;", code):
            faults.append(f"{path}: this isn't marked TP_API: {code.splitlines()[0]}")
    blocks = [f"# {path.name}", prose(manual[0])]
    for heading, plumbing in (("## For games", False), ("## For the author of an adapter or a loader", True)):
        chosen = [entry for entry in entries if bool(PLUMBING.fullmatch(entry[0])) == plumbing]
        blocks += [heading] if chosen else []
        for title, code, comment in chosen:
            blocks += [f"### {title}", f"```h\n{code}\n```", prose(comment)]
    return [block for block in blocks if block]


def index(pages: dict[str, list[str]]) -> list[str]:
    blocks = [
        "# Reference",
        "Every public type and function, a page for each header. What only the author of an adapter or a loader needs\n"
        "comes last on a page. `make reference` makes these pages from the headers' comments.",
    ]
    groups = {title: [name for name in names.split() if name in pages] for title, names in GROUPS.items()}
    groups["More"] = [name for name in pages if not any(name in names for names in groups.values())]
    for title, names in groups.items():
        rows = ["| Header | About |", "|---|---|"]
        for name in names:
            first_sentence = re.split(r"(?<=[.?]) ", " ".join(pages[name][1].split()))[0]
            rows.append(f"| [{name}.h](reference/{name}.md) | {first_sentence} |")
        blocks += [f"## {title}", "\n".join(rows)] if names else []
    return blocks


def main(folder: Path | None) -> int:
    faults: list[str] = []
    pages = {path.stem: page(path, faults) for path in sorted(Path("include/tickpoint").glob("*.h"))}
    if faults:
        print("\n".join(faults), file=sys.stderr)
        return 1
    files = {"reference.md": index(pages)} | {f"reference/{name}.md": blocks for name, blocks in pages.items()}
    texts = {name: ("\n\n".join(blocks) + "\n").encode() for name, blocks in files.items()}
    if not folder:
        sys.stdout.buffer.write(b"\n".join(texts.values()))
        return 0
    (folder / "reference").mkdir(exist_ok=True)
    for old in folder.glob("reference/*.md"):
        old.unlink()
    for name, text in texts.items():
        (folder / name).write_bytes(text)
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))
