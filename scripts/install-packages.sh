#!/usr/bin/env bash
# Installs whatever is missing of the given groups of packages.txt. Where it can't, it names the packages.
set -euo pipefail

list=$(dirname "$0")/packages.txt
[ $# -gt 0 ] || { echo "usage: $0 GROUP..." >&2; exit 2; }

wanted=()
for group; do
    packages=$(awk -v group="$group" '$1 == group { $1 = ""; printf "%s", $0 }' "$list")
    [ -n "$packages" ] || { echo "$list: there is no group \"$group\"" >&2; exit 2; }
    read -ra packages <<<"$packages"
    wanted+=("${packages[@]}")
done

# CMake then says exactly which of them it misses.
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This isn't Debian or Ubuntu. Install your system's equivalents of: ${wanted[*]}" >&2
    exit 0
fi

# A package that another provides counts as present: some builds of nodejs bring npm, and conflict with Debian's.
present=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}, ${Provides}\n' |
    sed -n 's/ ([^)]*)//g; s/^installed //p' | tr -s ', ' '\n')
missing=()
for package in "${wanted[@]}"; do
    grep -qxF "$package" <<<"$present" || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=(env)
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo env)
fi
echo "Installing ${missing[*]}"
apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
"${apt[@]}" update || echo "Some package lists are out of date; going on with those at hand." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}"
