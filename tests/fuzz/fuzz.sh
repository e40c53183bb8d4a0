#!/bin/sh
# fuzz.sh SECONDS JOBS TARGET...: builds the targets with libFuzzer and the sanitizers in _builds/fuzz, and runs so many
# at a time.
set -eu
seconds=$1
jobs=$2
shift 2
# shellcheck source=tests/proof/builds.sh
. "${top_srcdir:?}/tests/proof/builds.sh"
# Tracing comparisons finds numbers that an input holds in binary, and none of these does.
enter_build fuzz "${CLANG:-clang}" "-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link \
-fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,indirect-calls"

"${MAKE:-make}" -s -j"$jobs" tests/proof/generated tests/fuzz/sow tests/fuzz/keep-schema.o
for target; do
    rm -f "tests/fuzz/$target"
    "${MAKE:-make}" -s LDFLAGS="-fsanitize=fuzzer -Wl,--wrap=tm_parse tests/fuzz/keep-schema.o" "tests/fuzz/$target"
done

# Clang 14's sanitizers crash at random on kernels that spread addresses widely.
fixed_addresses=
if setarch -R true 2>/dev/null; then fixed_addresses="setarch -R"; fi
# shellcheck disable=SC2086
printf '%s\n' "$@" | $fixed_addresses xargs -P "$jobs" -n 1 sh "$top_srcdir/tests/fuzz/run.sh" "$seconds"
