#!/bin/sh
# traces.sh BUILD SEEDS: prints a checksum of the full trace of each test map, and of so many generated maps.
# Every build must print the same.
set -eu
build=$(cd "$1" && pwd)
cd "${top_srcdir:?}"
top_srcdir=$(pwd)
export top_srcdir
"$build/tests/proof/generated" sums 1 "$2"
find tests/maps -name '*.xml' -exec grep -l '<map ' {} + | LC_ALL=C sort | while read -r map; do
    printf '%s %s\n' "$("$build/map-run" --trace --until 30s --budget 5000 "$map" 2>&1 | cksum)" "$map"
done
