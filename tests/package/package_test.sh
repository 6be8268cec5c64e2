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
# The playtest runner defines these in the C library's place, to catch a game that calls them.
without_exits() { grep -vxE '_exit|_Exit'; }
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
        grep -qs '^sources=.' "$lib/pkgconfig/tickpoint-$(basename "$header" .h).pc" ||
            sed -nE 's/^TP_API [^(]*\b(tp_\w+)\(.*/\1/p' "$header"
    done | sort >declared
    symbols --dynamic "$lib"/*.so | without_exits | diff declared -
}

static_libraries_keep_to_the_prefixes() {
    symbols "$lib"/*.a | without_exits >defined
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
    "${cc[@]}" sdl2_game.c "${sources[@]}" "${flags[@]}" -o shared_game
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

# The system's own Jansson plays the part of one that only CMake can find.
describe_jansson() {
    echo "add_library($1 INTERFACE IMPORTED)"
    echo "target_link_libraries($1 INTERFACE $(pkg-config --libs jansson))"
}

jansson_is_found_as_a_cmake_package() {
    mkdir "$work/jansson"
    describe_jansson jansson::jansson >"$work/jansson/jansson-config.cmake"
    without_jansson build -DCMAKE_PREFIX_PATH="$prefix" -DPARTS=json -Djansson_DIR="$work/jansson"
    jumps build/sdl2_game
}

subfolder_takes_its_parents_jansson() {
    describe_jansson jansson >"$work/parent.cmake"
    without_jansson build -DSUBFOLDER="$checkout" -DPARTS=json -DCMAKE_PROJECT_game_INCLUDE="$work/parent.cmake"
    jumps build/sdl2_game
}

amalgamation_builds_alone() {
    local flags
    cp -r "$prefix/share/tickpoint/amalgamation" tickpoint
    rm -r "$prefix"
    read -ra flags < <(pkg-config --cflags sdl2 jansson)
    "${cc[@]}" -O2 -Wextra -c tickpoint/tickpoint{,_sdl2,_json,_playtest}.c "${flags[@]}"
    "${cc[@]}" -I. actions_game.c tickpoint.o -lm -o game
    jumps ./game
    read -ra flags < <(pkg-config --cflags --libs sdl2 jansson)
    sed -i -E 's,<tickpoint/(sdl2|json),<tickpoint/tickpoint_\1,' sdl2_game.c
    "${cc[@]}" -I. sdl2_game.c tickpoint*.o "${flags[@]}" -lm -pthread -o json_game
    jumps ./json_game
    read -ra flags < <(pkg-config --cflags glfw3)
    "${cc[@]}" "${flags[@]}" -I"$checkout/tests/platform/raylib" -c tickpoint/tickpoint_{glfw,raylib}.c
}

adapters_give_no_warning_under_a_games_flags() {
    local flags
    read -ra flags < <(pkg-config --cflags sdl2 glfw3 | sed 's/-I/-isystem /g')
    flags+=(-I"$prefix/include" -I"$checkout/tests/platform/raylib" -Wextra -Wshadow -Wconversion
        -Wdouble-promotion -Wfloat-equal -Wswitch-enum -Wswitch-default -Wcast-qual -Wcast-align -Wundef -Wformat=2
        -Wmissing-prototypes -Wwrite-strings -Wbad-function-cast)
    "${cc[@]}" "${flags[@]}" -O2 -c "$prefix"/share/tickpoint/platform/{bridge,sdl2,glfw,raylib,web}.c
}

"$2"
