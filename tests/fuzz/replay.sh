#!/bin/sh
# Each fuzzing target passes its seeds.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"
export top_srcdir top_builddir

for target in loader expression calls save recording player; do
    sh "$top_srcdir/tests/fuzz/seeds.sh" $target $target
    run "$top_builddir/tests/fuzz/$target" $target/*
    check "the $target target passes its seeds" status_is 0
done
finish
