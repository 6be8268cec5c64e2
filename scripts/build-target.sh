#!/usr/bin/env bash
# Builds the games for one target, into BUILD/TARGET/bin. All but `pages` have no window.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="usage: $0 gcc-O0|gcc-O3|clang-O0|clang-O3|aarch64|windows|wasm|pages CMAKE_TARGET..."
target=${1:?$usage}
folder=${BUILD:-build}/$target
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
cache=$PWD/.cache

# Debian's Emscripten finds its optimiser's modules only here.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

# Fetches the source of the system's own Jansson package, without touching the system's lists.
fetch_jansson() {
    local work=$cache/jansson-download origin
    origin=$(apt-cache madison libjansson-dev |
        awk '$5 ~ /:/ { sub("/", " ", $6); origin = $5 " " $6 } END { print origin }')
    [ -n "$origin" ] || { echo "apt doesn't know Jansson: unpack its source in $cache/jansson" >&2; exit 1; }
    rm -rf "$work"
    mkdir -p "$work/lists/partial"
    echo "deb-src $origin" >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source jansson >/dev/null)
    mv "$work"/jansson-*/ "$cache/jansson"
    rm -rf "$work"
}

build_jansson() {
    local prefix=$1
    [ ! -f "$prefix/lib/pkgconfig/jansson.pc" ] || return 0
    [ -d "$cache/jansson" ] || fetch_jansson
    echo "Building Jansson for $target, once"
    "${cmake[@]}" -S "$cache/jansson" -B "$prefix/build" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON -DCMAKE_C_FLAGS=-w >/dev/null
    cmake --build "$prefix/build" -j "$jobs" --target install >/dev/null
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
    [ "$target" != pages ] || build_jansson "$cache/$system"
    export PKG_CONFIG_LIBDIR=$cache/$system/lib/pkgconfig EM_PKG_CONFIG_PATH=$cache/$system/lib/pkgconfig
    unset PKG_CONFIG_PATH
fi

read -ra extra <<<"${CMAKE_FLAGS:-}"
"${cmake[@]}" -S . -B "$folder" "${options[@]}" -DTICKPOINT_TOOLS=OFF -DTICKPOINT_BENCH=OFF -DTICKPOINT_INSTALL=OFF \
    "${extra[@]}"
cmake --build "$folder" -j "$jobs" --target "${@:2}"
