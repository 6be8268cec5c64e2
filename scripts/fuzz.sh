#!/usr/bin/env bash
# usage: scripts/fuzz.sh [SECONDS [TARGET...]]
# Runs the fuzzers of tests/fuzz under ASan and UBSan. With no arguments each tries the same 2,000 inputs every
# time. With SECONDS each runs that long, and goes on from what earlier runs found.
set -euo pipefail
cd "$(dirname "$0")/.."

# Tracing comparisons doubles the time, and the words that it would find are given below.
sanitizers="-fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow -fno-sanitize-recover=all"
CC=clang cmake -S . -B build-fuzz -GNinja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DTICKPOINT_INSTALL=OFF \
    -DTICKPOINT_EXAMPLES=OFF -DTICKPOINT_BENCH=OFF \
    -DCMAKE_C_FLAGS="-O1 $sanitizers -fno-sanitize-coverage=trace-cmp -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
cmake --build build-fuzz -j "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target fuzzers
grep -ohE '"[a-z_0-9]+"' schemas/*.json | sort -u >build-fuzz/tests/fuzz/words
grep -oE '(key|mouse|pad|touch)\.[a-z_0-9.]+' docs/formats.md | sed 's/.*/"&"/' >>build-fuzz/tests/fuzz/words
cd build-fuzz/tests/fuzz

if [ $# -gt 0 ]; then
    corpus=corpus
    length=(-max_total_time="$1")
else
    corpus=brief
    length=(-seed=1 -runs=2000)
    rm -rf brief
fi
targets=("${@:2}")
[ $# -gt 1 ] || targets=(seeds/*)

for target in "${targets[@]#seeds/}"; do
    mkdir -p "$corpus/$target"
    if ! "./fuzz_$target" "${length[@]}" -dict=words -max_len=4096 -timeout=20 -rss_limit_mb=1024 -malloc_limit_mb=256 \
        -artifact_prefix="$PWD/$target-" "$corpus/$target" "seeds/$target" 2>"$target.log"; then
        grep -v '^#[0-9]' "$target.log" | tail -n 60 >&2
        echo "$target failed. Once it is fixed, keep that input in tests/fuzz/seeds/$target/." >&2
        exit 1
    fi
    echo "$target: $(tail -n 1 "$target.log")"
done
