#!/usr/bin/env bash
# Runs the named parts, or all: every adapter with real events, the browser, and one hash on every target.
# Each is a function below. Nothing is skipped: a missing compiler, library or browser is a failure.
set -euo pipefail
cd "$(dirname "$0")/.."

export BUILD=${BUILD:-build}
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
desktop=$BUILD/desktop
wine_prefix=$PWD/.cache/wine

install_node_packages() {
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

for_wine() {
    mkdir -p "$wine_prefix"
    env -u DISPLAY LC_ALL=C.UTF-8 WINEPREFIX="$wine_prefix" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= "$@"
}

in_wine() {
    for_wine wine "$@"
}

# Sets `sdl3` to the prefix that has SDL3, which Debian 12 and Ubuntu 24.04 don't package.
find_sdl3() {
    sdl3=${SDL3_PREFIX:-$(pkg-config --variable=prefix sdl3 2>/dev/null || echo "$PWD/.cache/sdl3")}
    [ ! -f "$sdl3/include/SDL3/SDL.h" ] || return 0
    if [ -z "${SDL3_PREFIX:-}" ] && command -v micromamba >/dev/null; then
        micromamba create --yes --prefix "$sdl3" --override-channels --channel conda-forge sdl3
    else
        echo "SDL3 is missing. Install libsdl3-dev or micromamba, or set SDL3_PREFIX to where it is." >&2
        return 1
    fi
}

build_desktop() {
    find_sdl3
    cmake -S . -B "$desktop" -GNinja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug \
        -DSDL3_ROOT="$sdl3" -DTICKPOINT_WERROR=ON -DTICKPOINT_BENCH=OFF -DTICKPOINT_INSTALL=OFF
    cmake --build "$desktop" -j "$jobs" --target "$@"
}

test_adapters() {
    build_desktop hello-sdl3 probe_{sdl2,sdl3,glfw} platform_sdl3_{events,pads,joysticks,gyro}_test \
        platform_raylib_{sdl3,wayland}_test
    ctest --test-dir "$desktop" --output-on-failure --no-tests=error -R '^platform\..*sdl3'
    bash scripts/build-target.sh pages probe_web
    bash scripts/build-target.sh windows-sdl2 probe_sdl2
    install_node_packages
    TICKPOINT_BIN=$desktop/tests/platform PYTHONPATH=tests/window python3 -B tests/platform/real_events_test.py -v
}

test_browser() {
    bash scripts/build-target.sh pages page_probe probe_web
    install_node_packages
    node --test --test-reporter=spec --test-concurrency=1 tests/platform/web_*_test.mjs
    build_desktop tickpoint_command
    TICKPOINT=$(realpath "$desktop/bin/tickpoint") python3 -B tests/tools/report_test.py
}

test_hashes() {
    for target in gcc-O0 gcc-O3 clang-O0 clang-O3 aarch64 windows wasm; do
        bash scripts/build-target.sh "$target" all
    done
    python3 -B tests/platform/same_hash_test.py -v
}

# Wine can't name a file with an accent unless the locale is UTF-8.
test_windows_files() {
    local folder=$BUILD/windows-files village
    bash scripts/build-target.sh windows village
    village=$(realpath "$BUILD/windows/bin/village.exe")
    rm -rf "$folder"
    mkdir -p "$folder/José"
    cp examples/village/tours/keys.tour "$folder/José/été.tour"
    x86_64-w64-mingw32-gcc -std=c11 -Iinclude tests/base/files_windows.c "$BUILD/windows/src/libtickpoint.a" \
        -static -o "$folder/files.exe"
    (
        cd "$folder"
        in_wine files.exe
        in_wine "$village" --tour José/été.tour --record José/run.tpr --junit José/résultat.xml
        in_wine "$village" --replay José/run.tpr
        ls José/run.tpr José/résultat.xml
    )
}

# A game links the installed DLLs and runs under Wine. MSVC can't be had, so Clang's imitation reads the headers.
test_windows_package() {
    local folder=$BUILD/windows-package mingw=(x86_64-w64-mingw32-gcc -std=c11 -Wall -Wpedantic -Werror) language name
    bash scripts/build-target.sh windows-sdl2 tickpoint{,_json,_playtest}{,_shared} tickpoint_amalgamation
    rm -rf "$folder"
    cmake --install "$BUILD/windows-sdl2" --prefix "$folder" >/dev/null
    "${mingw[@]}" -I"$folder/include" tests/package/game/actions_game.c -L"$folder/lib" -ltickpoint -o "$folder/bin/game.exe"
    x86_64-w64-mingw32-objdump -p "$folder/bin/game.exe" | grep 'DLL Name: libtickpoint.dll'
    in_wine "$folder/bin/game.exe" | grep jumped
    x86_64-w64-mingw32-objdump -p "$folder"/bin/*.dll >"$folder/exports"
    grep -q '] tp_load_map$' "$folder/exports"
    if grep '] tpi_' "$folder/exports"; then return 1; fi
    # Some warnings come only with optimisation and assertions both on.
    for name in tickpoint{,_json,_playtest}; do
        "${mingw[@]}" -O2 -I.cache/windows/include -c "$folder/share/tickpoint/amalgamation/$name.c" -o "$folder/$name.o"
    done
    for language in c c++; do
        printf '#include "%s"\n' include/tickpoint/*.h | clang --target=x86_64-w64-mingw32 -fms-compatibility \
            -fgnuc-version=4.2.1 -x "$language" -Iinclude -fsyntax-only -Wall -Wextra -Wpedantic -Werror -
    done
}

# Each of Windows's two kinds of linker must let the raylib adapter find what a program has, and miss the rest.
test_windows_linkers() {
    local folder=$BUILD/windows-linkers source=tests/platform/raylib/linker_probe.c
    mkdir -p "$folder"
    x86_64-w64-mingw32-gcc -O2 -DLIBRARY -c "$source" -o "$folder/glfw.o"
    x86_64-w64-mingw32-gcc -O2 "$source" "$folder/glfw.o" -o "$folder/mingw.exe"
    clang --target=x86_64-pc-windows-msvc -O2 -ffreestanding -nostdlib -fuse-ld=lld -Wl,-entry:main "$source" \
        "$folder/glfw.o" -o "$folder/msvc.exe"
    in_wine "$folder/mingw.exe"
    in_wine "$folder/msvc.exe"
}

# The raylib adapter subclasses the window of a raylib that is a DLL.
test_windows_clicks() {
    local folder=$BUILD/windows-clicks mingw=(x86_64-w64-mingw32-gcc -std=c11 -Wall -Wextra -Wpedantic -Werror -Iinclude)
    mkdir -p "$folder"
    "${mingw[@]}" -Itests/platform/raylib -c src/platform/raylib.c -o "$folder/raylib.o"
    "${mingw[@]}" tests/platform/raylib/clicks_windows.c -o "$folder/clicks.exe"
    # Wine's server outlives its programs by some seconds, and keeps the display that it started with.
    for_wine wineserver --wait
    for_wine xvfb-run --auto-servernum wine "$folder/clicks.exe"
    for_wine wineserver --wait
}

# fails_at_each_exit 'ENDING...' COMMAND... checks that none of these ways to exit passes, and that each leaves a replay.
fails_at_each_exit() {
    local endings=$1 ending status
    shift
    for ending in $endings; do
        rm -f ./*.tpr
        status=0
        "$@" --monkey --end "$ending" 2>errors || status=$?
        [ "$status" = 1 ]
        grep 'tick 7: the game called exit' errors
        "$@" --replay ending-monkey-1.failed.tpr | grep 'ticks=7 '
    done
}

test_exits() {
    local folder=$BUILD/exits source=tests/playtest/ending_game.c
    mkdir -p "$folder"
    bash scripts/build-target.sh windows tickpoint_playtest
    bash scripts/build-target.sh wasm tickpoint_playtest
    x86_64-w64-mingw32-gcc -Iinclude "$source" "$BUILD"/windows/src/{playtest/libtickpoint_playtest,libtickpoint}.a \
        -static -o "$folder/game.exe"
    emcc -Iinclude "$source" "$BUILD"/wasm/src/{playtest/libtickpoint_playtest,libtickpoint}.a \
        -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME -o "$folder/game.js"
    (
        cd "$folder"
        fails_at_each_exit 'exit _exit _Exit ExitProcess ExitThread TerminateProcess thread' in_wine game.exe
        fails_at_each_exit 'exit _exit _Exit' node game.js
    )
}

test_games() {
    bash scripts/build-web.sh
    bash scripts/build-target.sh gcc-O3 all
    build_desktop tickpoint_command
    install_node_packages
    node --test --test-reporter=spec --test-concurrency=1 tests/platform/{games,game_page,phone}_test.mjs
}

# tidy 'PATTERN...' FLAG... runs clang-tidy on the files that match.
tidy() {
    local patterns
    read -ra patterns <<<"$1"
    git ls-files "${patterns[@]}" |
        xargs -P "$jobs" -I{} clang-tidy --quiet {} -- -std=c11 -Iinclude -Isrc -Itests -Iexamples/hello "${@:2}" 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated/d'
}

# The sources that `make check` has no headers for. Those of sokol_app, and raylib's own, aren't at hand even here.
test_tidy() {
    find_sdl3
    tidy '*sdl3*.c' -isystem "$sdl3/include"
    tidy '*web.c *wasm.c *page_probe.c' --target=wasm32-unknown-emscripten --sysroot="$(em-config CACHE)/sysroot" \
        -idirafter /usr/include
    tidy '*windows.c' --target=x86_64-w64-mingw32
}

[ $# -gt 0 ] || set -- adapters browser hashes windows_files windows_package windows_linkers windows_clicks exits games tidy
for name; do
    echo "== $name"
    started=$SECONDS
    "test_$name"
    echo "== $name passed in $((SECONDS - started)) s"
done
