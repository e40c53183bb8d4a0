#!/bin/sh
# Keeps all that a build makes of the project's maps, for compare.sh: each game's trace, its save, and its recording,
# which holds the hashes of its states; what the maps' tests print; and all that lint says.
#
# usage: top_srcdir=DIR transcribe.sh COMMANDS-FOLDER OUTPUT-FOLDER
set -eu
commands=$(cd "$1" && pwd)
rm -rf "$2"
mkdir -p "$2"
out=$(cd "$2" && pwd)
cd "${top_srcdir:?}"

# Maps that don't load are left to lint. Without the budget, one that runs away would write a million lines.
# shellcheck disable=SC2016,SC2038
find maps tests/maps -name '*.xml' -exec grep -l '<map ' {} + | xargs grep -L '<!-- error' | xargs -n 1 -P "$(nproc)" sh -c '
    name=$1/$(echo "$2" | tr / -)
    "$0/map-run" "$2" --trace --until 10s --budget 5000 --save "$name.save" --record "$name.rec" >"$name.trace" 2>"$name.errors"
    echo "exit status $?" >>"$name.errors"' "$commands" "$out"

find maps -name '*.tests.xml' | LC_ALL=C sort | xargs -n 1 "$commands/map-run" >"$out/tests"
"$commands/map-lint" --format=json maps tests/maps >"$out/lint" || echo "exit status $?" >>"$out/lint"
