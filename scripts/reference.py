"""Prints docs/reference.md, made from the public headers. Fails if a header or a function has no comment."""

import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
FUNCTION = re.compile(r"(?:TP_API|static inline)\s+([^(]*?(\w+)\(.*?\))(?:\s+TP_PRINTF\(.*?\))?\s*[;{]", re.DOTALL)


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


def section(path: Path, faults: list[str]) -> list[str]:
    # TP_INIT only keeps C++ compilers quiet.
    header = re.sub(r" TP_INIT(?=[,;])", "", path.read_text(encoding="utf-8"))
    manual = COMMENT.match(header)
    if not manual:
        faults.append(f"{path}: the header doesn't start with a comment")
        return []
    blocks = [f"## {path.name}", prose(manual[0])]
    for comment, code in declarations(header[manual.end():]):
        function = FUNCTION.match(code)
        if function:
            if not comment:
                faults.append(f"{path}: {function[2]} has no comment")
            blocks += [f"### {function[2]}", f"```h\n{signature(function[1])}\n```", prose(comment)]
        elif re.match(r"typedef|enum|#define", code):
            name = re.search(r"(\w+)\)?(?:\(.*\))?;$", COMMENT.sub("", code).strip(), re.DOTALL)
            title = name[1] if name else re.findall(r"TP_\w+", code)[0]
            blocks += [f"### {title}", f"```h\n{code}\n```", prose(comment)]
        elif not re.fullmatch(r"(struct|union) \w+;", code):
            faults.append(f"{path}: this isn't marked TP_API: {code.splitlines()[0]}")
    return [block for block in blocks if block]


def main(root: Path) -> int:
    paths = sorted((root / "include" / "tickpoint").glob("*.h"), key=lambda path: (path.stem != "tickpoint", path.name))
    faults: list[str] = []
    blocks = [
        "# Reference",
        "Every public type and function. `make reference` makes this page from the headers' comments.",
        " ·\n".join(f"[{path.name}](#{path.stem}h)" for path in paths),
    ]
    for path in paths:
        blocks += section(path, faults)
    if faults:
        print("\n".join(faults), file=sys.stderr)
        return 1
    sys.stdout.buffer.write(("\n\n".join(blocks) + "\n").encode())
    return 0


if __name__ == "__main__":
    sys.exit(main(Path()))
