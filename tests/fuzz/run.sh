#!/bin/sh
# run.sh SECONDS TARGET: runs one target in the fuzzing build, and prints a line about it. There, what it has learnt stays
# in corpus/TARGET, its output in TARGET.log, and an input that fails it in TARGET-crash-HASH.
set -eu
target=$2
export G_SLICE=always-malloc G_DEBUG=fatal-criticals UBSAN_OPTIONS=print_stacktrace=1 top_builddir=.
sh "${top_srcdir:?}/tests/fuzz/seeds.sh" "$target" "corpus/$target"
sh "$top_srcdir/tests/fuzz/words.sh" "$target" >"$target.dict"
case $target in
expression) longest=200 ;;
calls) longest=600 ;;
loader) longest=4000 ;;
*) longest=16000 ;;
esac

# g_error() ends in a trap. To see where a failing input's memory came from, give it to the target by hand.
export ASAN_OPTIONS=handle_sigtrap=1:malloc_context_size=2:quarantine_size_mb=32

# An input here reaches thousands of edges, and the entropic schedule would spend most of the time counting them.
status=0
"tests/fuzz/$target" -max_total_time="$1" -timeout=60 \
    -entropic=0 -max_len=$longest -dict="$target.dict" -print_final_stats=1 -artifact_prefix="$target-" \
    "corpus/$target" >"$target.log" 2>&1 || status=1
awk -v target="$target" -v status=$status '
    $3 == "cov:" { edges = $4 }
    $1 == "Done" { seconds = $5 }
    $1 == "stat::number_of_executed_units:" { runs = $2 }
    END {
        if (status) print target ": FAILED after " runs + 0 " runs; see _builds/fuzz/" target ".log"
        else print target ": " runs " runs in " seconds " s, " edges " edges covered, no finding"
    }' "$target.log"
exit $status
