#!/bin/sh
# Lints and plays every *.tests.xml under maps and tests, with and without optimisation. None is listed.
# tests/proof/library.sh plays the one that takes long.
. "${top_srcdir:?}/tests/support/tap.sh"

passes() {
    [ "$status" -eq 0 ] || { grep -v '^ok ' "$stdout"; cat "$stderr"; false; }
}

cd "$top_srcdir" || exit 1
find maps tests -name '*.tests.xml' ! -path tests/proof/library.tests.xml | LC_ALL=C sort >"$tap_dir/files"
while read -r file; do
    run map-lint --werror "$file"
    check "$file is clean" passes
    run map-run "$file"
    check "$file passes" passes
    run map-run --unoptimised "$file"
    check "$file passes unoptimised" passes
done <"$tap_dir/files"
finish
