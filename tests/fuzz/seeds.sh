#!/bin/sh
# seeds.sh TARGET FOLDER: fills the folder with the inputs that a fuzzing target starts from.
set -eu
tests=${top_srcdir:?}/tests
mkdir -p "$2"
case $1 in
loader)
    (cd "$tests" && find maps -name '*.xml' -size -16) | while read -r map; do
        cp -f "$tests/$map" "$2/$(printf %s "$map" | tr / -)"
    done
    ;;
expression)
    awk -v folder="$2" '{ file = folder "/line-" NR; printf "%s", $0 >file; close(file) }' \
        "$tests/fuzz/expressions.txt"
    ;;
calls | recording)
    "${top_builddir:?}/tests/fuzz/sow" "$1" "$2"
    ;;
save)
    # The puppet's have facts in their inbox, and the sandbox's have a blob.
    "${top_builddir:?}/tests/fuzz/sow" save "$2"
    for seed in 1 2 3 4 5 6 7 8; do
        { echo $seed && "$top_builddir/tests/proof/generated" save $seed; } >"$2/seed-$seed"
    done
    ;;
player)
    "${top_builddir:?}/tests/fuzz/sow" player "$2"
    for sample in player-1 bank-1; do
        { echo 1 && cat "$tests/run/save/$sample.save"; } >"$2/$sample"
    done
    ;;
*)
    echo "seeds.sh: there is no target '$1'" >&2
    exit 2
    ;;
esac
