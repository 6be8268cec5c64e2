#!/usr/bin/env bash
# Builds the games as static pages, in BUILD/web.
set -euo pipefail
cd "$(dirname "$0")/.."

build=${BUILD:-build}
pages=(village arena crates cubes squad hello-web)

bash scripts/build-target.sh pages "${pages[@]}"
mkdir -p "$build/web"
for page in "${pages[@]}"; do cp "$build/pages/bin/$page".{html,js,wasm} "$build/web/"; done
cp examples/index.html "$build/web/"
echo "The pages are in $build/web. \`make serve\` serves them."
