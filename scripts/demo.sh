#!/usr/bin/env bash
# Opens the village, or with no display replays a recording of it.
set -euo pipefail

village=$1
recording=$(dirname "$0")/../examples/village/recordings/opening.tpr

if [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    exec "$village"
fi
echo "There is no display, so this replays a recording of the village with no window."
exec "$village" --replay "$recording"
