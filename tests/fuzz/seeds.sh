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
calls)
    # Any bytes are a list of calls.
    awk -v folder="$2" 'BEGIN {
        for (seed = 1; seed <= 64; seed++) {
            file = folder "/seed-" seed
            state = seed
            for (i = 0; i < 600; i++) {
                state = (state * 16807 + 11) % 2147483647
                printf "%c", int(state / 7) % 127 + 1 >file
            }
            close(file)
        }
    }'
    ;;
save)
    for seed in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24; do
        { echo $seed && "${top_builddir:?}/tests/proof/generated" save $seed; } >"$2/seed-$seed"
    done
    ;;
*)
    echo "seeds.sh: there is no target '$1'" >&2
    exit 2
    ;;
esac
