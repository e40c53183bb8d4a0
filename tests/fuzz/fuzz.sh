#!/bin/sh
# fuzz.sh SECONDS TARGET...: builds the targets with libFuzzer and the sanitizers in _builds/fuzz, and runs each in turn.
# What a target has learnt stays in corpus/ there, and an input that fails it is kept as TARGET-crash-HASH.
set -eu
seconds=$1
shift
# shellcheck source=tests/proof/builds.sh
. "${top_srcdir:?}/tests/proof/builds.sh"
enter_build fuzz "${CLANG:-clang}" \
    "-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"

# Clang 14's sanitizers crash at random on kernels that spread addresses widely.
fixed_addresses=
if setarch -R true 2>/dev/null; then fixed_addresses="setarch -R"; fi

export G_SLICE=always-malloc G_DEBUG=fatal-criticals UBSAN_OPTIONS=print_stacktrace=1
export top_builddir=.
"${MAKE:-make}" tests/proof/generated
for target; do
    "${MAKE:-make}" LDFLAGS=-fsanitize=fuzzer "tests/fuzz/$target"
    sh "$top_srcdir/tests/fuzz/seeds.sh" "$target" "corpus/$target"
    $fixed_addresses "tests/fuzz/$target" -max_total_time="$seconds" -timeout=120 -print_final_stats=1 \
        -artifact_prefix="$target-" "corpus/$target"
done
