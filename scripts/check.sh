#!/usr/bin/env bash
# Runs the named checks, or all that `make check` stands for.
set -euo pipefail
cd "$(dirname "$0")/.."

files() { git ls-files --cached --others --exclude-standard "$@"; }

check_format() {
    files '*.c' '*.h' '*.cpp' | xargs clang-format --dry-run --Werror
}

[ $# -gt 0 ] || set -- format
for name; do "check_$name"; done
