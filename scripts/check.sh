#!/usr/bin/env bash
# Runs the named checks, or all but the coverage. Each is a function below.
set -euo pipefail
cd "$(dirname "$0")/.."

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

files() { git ls-files --cached --others --exclude-standard "$@"; }

# configure NAME COMPILER FLAGS prepares build-NAME, with assertions on and warnings as errors.
configure() {
    CC=$2 cmake -S . -B "build-$1" -GNinja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS="$3" \
        -DTICKPOINT_WERROR=ON -DTICKPOINT_REQUIRE_ALL=ON -DTICKPOINT_INSTALL=OFF
}

configure_asan() {
    configure asan clang "-O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
}

run_tests() {
    ctest --test-dir "build-$1" -j "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

check_format() {
    files '*.c' '*.h' '*.cpp' | xargs clang-format --dry-run --Werror
}

check_layers() {
    python3 scripts/check_layers.py
}

check_docs() {
    CFLAGS=$(pkg-config --cflags sdl2 glfw3) python3 scripts/check_docs.py
}

check_reference() {
    local fresh=.cache/reference
    mkdir -p "$fresh"
    python3 scripts/reference.py "$fresh"
    if ! diff -q "$fresh/reference.md" docs/reference.md || ! diff -qr "$fresh/reference" docs/reference; then
        echo "the reference is stale: run \`make reference\`" >&2
        return 1
    fi
}

# Each header stands alone. The unit declares something, as an empty one isn't standard C.
check_headers() {
    local compiler header standard
    for compiler in gcc clang; do
        for standard in c11 c++17 c++20; do
            for header in include/tickpoint/*.h; do
                printf '#include <%s>\nint main(void);\n' "${header#include/}" |
                    "$compiler" -x "${standard%??}" -std="$standard" -Iinclude -fsyntax-only \
                        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -
            done
        done
    done
}

# C++ may leave out any field of a descriptor without a warning, which takes TP_INIT after each.
check_descriptors() {
    local compiler others='binding|region|game|view|camera|thing|shape|path_step|positions|replay_header'
    for compiler in g++ clang++; do
        {
            printf '#include "%s"\n' include/tickpoint/*.h
            sed -nE "s/^\} (tp_(\w+_desc|$others));/constexpr \1 empty_\1;/p" include/tickpoint/*.h
        } | "$compiler" -x c++ -std=c++20 -Iinclude -fsyntax-only -Wall -Wextra -Wpedantic -Wno-unused -Werror -
    done
}

check_scripts() {
    files '*.sh' .ci/run | xargs shellcheck
    files '*.py' | xargs flake8
    # Each folder is a program of its own, which may use the harness of the window tests.
    files '*.py' | xargs dirname | sort -u | MYPYPATH=tests/window xargs -n 1 mypy --strict --cache-dir=.cache/mypy
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
    npm run --silent lint
}

# test-platforms.sh lints the sources that need another platform's headers. Each file gets a process of its own, as the
# analyser of clang 14 carries its idea of va_list from one to the next.
check_tidy() {
    local sdl2
    sdl2=$(pkg-config --variable=includedir sdl2)/SDL2
    configure_asan
    files '*.c' | grep -vE 'sdl3|hello/raylib|sokol|page_probe|(web|wasm|windows)\.c$' |
        xargs -P "$jobs" -n 1 clang-tidy -p build-asan --quiet --extra-arg="-isystem$sdl2" 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated/d'
    local imgui_flags
    read -ra imgui_flags <<<"$(pkg-config --cflags sdl2 imgui | sed 's/-I/-isystem /g') -isystem /usr/include/imgui/backends"
    files '*.cpp' | xargs -I{} clang-tidy --quiet {} -- -std=c++20 -Iinclude "${imgui_flags[@]}"
}

check_sanitizers() {
    configure_asan
    cmake --build build-asan -j "$jobs"
    run_tests asan
}

check_threads() {
    configure tsan clang "-O1 -fsanitize=thread"
    cmake --build build-tsan -j "$jobs" --target input_threads_test
    run_tests tsan -R '^input\.threads$'
}

check_fuzzers() {
    JOBS=$jobs bash scripts/fuzz.sh
}

check_coverage() {
    configure coverage gcc --coverage
    cmake --build build-coverage -j "$jobs"
    find build-coverage -name '*.gcda' -delete
    run_tests coverage -LE slow
    # The runner's tests fork and crash in the middle of functions, which can leave a count below zero.
    gcovr --filter src/ --gcov-ignore-parse-errors --fail-under-line 95 \
        --sort-percentage --html-details build-coverage/coverage.html --txt - build-coverage
}

[ $# -gt 0 ] || set -- format layers docs reference headers descriptors scripts tidy sanitizers threads fuzzers
for name; do
    echo "== $name"
    started=$SECONDS
    "check_$name"
    echo "== $name passed in $((SECONDS - started)) s"
done
