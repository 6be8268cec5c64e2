#!/usr/bin/env bash
# package_test.sh ARCHIVE RULE unpacks the archive outside the checkout, and builds a game there as a user would.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
mkdir "$prefix" "$work/nothing"
tar -xzf "$1" -C "$prefix" --strip-components 1
lib=$(dirname "$(find "$prefix" -name libtickpoint.a)")
cp -r "$checkout/tests/package/game" "$work"
cd "$work/game"
export SDL_VIDEODRIVER=dummy
cc=("${CC:-cc}" -std=c11 -Wall -Wpedantic -Werror)

fail() { echo "$*" >&2; exit 1; }
jumps() { [ "$("$1")" = jumped ] || fail "$1 didn't jump"; }
is_shared() { [[ $(readelf -d "$1") == *libtickpoint.so* ]]; }
build() { cmake -S . -B build "$@" && cmake --build build; }
without_jansson() { PKG_CONFIG_LIBDIR=$work/nothing PKG_CONFIG_PATH='' "$@"; }
symbols() { nm --defined-only --extern-only --format=posix "$@" | awk 'NF > 1 { print $1 }' | sort -u; }
pkg_config() { PKG_CONFIG_PATH=$lib/pkgconfig pkg-config "$@"; }

archive_holds_every_part() {
    diff -r "$checkout/include/tickpoint" "$prefix/include/tickpoint"
    diff -r "$checkout/schemas" "$prefix/share/tickpoint/schemas"
    ls "$lib"/libtickpoint{,_json,_playtest}.{a,so} "$prefix/share/doc/tickpoint/"{LICENSE,docs/reference.md}
    "$prefix/bin/tickpoint" check map.json
    # Only a whole path counts, as a checkout at /tickpoint is also the end of share/tickpoint.
    if grep -rP "([\\s\";=]|-[IL])\\Q$checkout\\E" "$lib/cmake" "$lib/pkgconfig"; then
        fail "the package points into the checkout"
    fi
}

# An adapter's functions are compiled in the game, so no library has them.
shared_libraries_export_the_public_functions_only() {
    local header
    for header in "$prefix"/include/tickpoint/*.h; do
        [ -e "$prefix/share/tickpoint/amalgamation/tickpoint_${header##*/}" ] ||
            sed -nE 's/^TP_API [^(]*\b(tp_\w+)\(.*/\1/p' "$header"
    done | sort >declared
    symbols --dynamic "$lib"/*.so | diff declared -
}

static_libraries_keep_to_the_prefixes() {
    symbols "$lib"/*.a >defined
    grep -qx tp_tick defined
    if grep -vE '^tpi?_' defined; then fail "these could clash with a game's names"; fi
}

find_package_gives_static_libraries() {
    build -DCMAKE_PREFIX_PATH="$prefix" -DPARTS='json;playtest'
    jumps build/cpp_game
    jumps build/sdl2_game
    if is_shared build/sdl2_game; then fail "it linked the shared library"; fi
}

find_package_gives_shared_libraries() {
    build -DCMAKE_PREFIX_PATH="$prefix" -DPARTS='shared;json;playtest'
    jumps build/cpp_game
    jumps build/sdl2_game
    is_shared build/sdl2_game
}

core_is_found_without_jansson() {
    without_jansson build -DCMAKE_PREFIX_PATH="$prefix"
    jumps build/cpp_game
    if without_jansson build -DPARTS=json 2>errors; then fail "it found tickpoint::json"; fi
    grep "needs Jansson" errors
}

pkg_config_gives_both_kinds_of_library() {
    local flags sources
    read -ra sources < <(pkg_config --variable=sources tickpoint-sdl2)
    read -ra flags < <(pkg_config --cflags --libs tickpoint-sdl2 tickpoint-json sdl2)
    "${cc[@]}" sdl2_game.c "${sources[@]}" "${flags[@]}" -Wl,-rpath,"$lib" -o shared_game
    jumps ./shared_game
    is_shared shared_game

    rm "$lib"/*.so*
    read -ra flags <<<"$(pkg_config --static --cflags --libs tickpoint-json) $(pkg_config --cflags --libs sdl2)"
    "${cc[@]}" sdl2_game.c "${sources[@]}" "${flags[@]}" -o static_game
    jumps ./static_game
}

fetched_core_builds_without_jansson() {
    local git=(git -C "$work/repository" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false)
    git init -q -b release "$work/repository"
    cp -r "$checkout"/{CMakeLists.txt,cmake,include,src} "$work/repository"
    "${git[@]}" add .
    "${git[@]}" commit -qm Release
    without_jansson build -DREPOSITORY="file://$work/repository" | tee log
    grep "leaves out.*jansson" log
    jumps build/cpp_game
}

amalgamation_builds_alone() {
    local flags
    cp -r "$prefix/share/tickpoint/amalgamation" tickpoint
    rm -r "$prefix"
    read -ra flags < <(pkg-config --cflags --libs sdl2)
    "${cc[@]}" -I. actions_game.c tickpoint/tickpoint{,_sdl2}.c "${flags[@]}" -lm -o game
    jumps ./game
    read -ra flags < <(pkg-config --cflags glfw3)
    "${cc[@]}" "${flags[@]}" -c tickpoint/tickpoint_glfw.c
}

"$2"
