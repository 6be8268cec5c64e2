#!/usr/bin/env bash
# Builds the games for one target, into BUILD/TARGET/bin. Only `windows-sdl2` and `pages` have a window.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="usage: $0 gcc-O0|gcc-O3|clang-O0|clang-O3|aarch64|windows|windows-sdl2|wasm|pages CMAKE_TARGET..."
target=${1:?$usage}
folder=${BUILD:-build}/$target
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
cache=$PWD/.cache

# Debian's Emscripten finds its optimiser's modules only here.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

# fetch_source NAME PACKAGE unpacks the source of one of the system's own packages, without touching the system's lists.
fetch_source() {
    local work=$cache/$1-download origin
    origin=$(apt-cache madison "$2" | awk '$5 ~ /:/ { sub("/", " ", $6); origin = $5 " " $6 } END { print origin }')
    [ -n "$origin" ] || { echo "apt doesn't know $2: unpack its source in $cache/$1" >&2; exit 1; }
    rm -rf "$work"
    mkdir -p "$work/lists/partial"
    echo "deb-src $origin" >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source "$2" >/dev/null)
    mv "$work"/*"$1"-*/ "$cache/$1"
    rm -rf "$work"
}

# build_library NAME PACKAGE OPTION... installs a library for the target into the cache, once.
build_library() {
    local prefix=$cache/$system
    [ ! -f "$prefix/lib/pkgconfig/$1.pc" ] || return 0
    [ -d "$cache/$1" ] || fetch_source "$1" "$2"
    echo "Building $1 for $system, once"
    "${cmake[@]}" -S "$cache/$1" -B "$prefix/build-$1" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS=-w "${@:3}" >/dev/null
    cmake --build "$prefix/build-$1" -j "$jobs" --target install >/dev/null
}

build_jansson() {
    build_library jansson libjansson-dev -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
}

# Only windows and input are tested, so the rest is left out and nothing is optimised. None of it is C++.
build_sdl2() {
    build_library sdl2 libsdl2-dev -DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_CXX_COMPILER_WORKS=ON \
        -DSDL_{SHARED,TEST,AUDIO,DIRECTX,RENDER_D3D,OPENGL,OPENGLES,VULKAN,HIDAPI,HAPTIC,SENSOR,POWER,WASAPI}=OFF
}

cmake=(cmake -GNinja --log-level=WARNING)
options=(-DTICKPOINT_HEADLESS=ON -DTICKPOINT_TESTS=OFF -DCMAKE_BUILD_TYPE=Release)
system=
case $target in
gcc-O[03] | clang-O[03])
    cmake+=("-DCMAKE_C_COMPILER=${target%-*}")
    options+=("-DCMAKE_C_FLAGS_RELEASE=-${target#*-}")
    ;;
aarch64)
    system=aarch64
    cmake+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc)
    options+=(-DCMAKE_EXE_LINKER_FLAGS=-static)
    ;;
windows)
    system=windows
    cmake+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
    options+=(-DCMAKE_EXE_LINKER_FLAGS=-static)
    ;;
windows-sdl2)
    system=windows
    cmake+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
    options=(-DTICKPOINT_TESTS=ON -DTICKPOINT_INSTALL=ON -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_PREFIX_PATH=$cache/windows")
    ;;
wasm)
    system=wasm
    cmake=(emcmake "${cmake[@]}")
    for_node="-sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB"
    options+=("-DCMAKE_EXE_LINKER_FLAGS=$for_node")
    ;;
pages)
    system=wasm
    cmake=(emcmake "${cmake[@]}")
    options=(-DTICKPOINT_TESTS=ON -DCMAKE_BUILD_TYPE=Release "-DCMAKE_FIND_ROOT_PATH=$cache/wasm")
    ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac

if [ -n "$system" ]; then
    # A cross compiler gets the host's header-only libraries, and none of the host's other headers.
    mkdir -p "$cache/headers"
    ln -sf /usr/include/{cglm,stb} "$cache/headers/"
    options+=("-DCMAKE_C_FLAGS=-isystem \"$cache/headers\"")
    export PKG_CONFIG_LIBDIR=$cache/$system/lib/pkgconfig EM_PKG_CONFIG_PATH=$cache/$system/lib/pkgconfig
    unset PKG_CONFIG_PATH
    [[ $target != pages && $target != windows-sdl2 ]] || build_jansson
    [ "$target" != windows-sdl2 ] || build_sdl2
fi

read -ra extra <<<"${CMAKE_FLAGS:-}"
"${cmake[@]}" -S . -B "$folder" -DTICKPOINT_TOOLS=OFF -DTICKPOINT_BENCH=OFF -DTICKPOINT_INSTALL=OFF "${options[@]}" \
    "${extra[@]}"
cmake --build "$folder" -j "$jobs" --target "${@:2}"
