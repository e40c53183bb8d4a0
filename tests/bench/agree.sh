#!/bin/sh
# The benchmark at a tiny size. Nothing is timed: its contestants must only come to the same results.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"
export top_srcdir top_builddir

run sh "$top_srcdir/tests/bench/run.sh" --tiny
check "the contestants of every row agree" status_is 0

printf 'one\t1 0 7 1\nother\t1 0 8 1\n' >scores
run awk -f "$top_srcdir/tests/bench/medians.awk" scores
check "a different result fails the benchmark" status_is 1

finish
