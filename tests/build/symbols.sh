#!/bin/sh
# Checks that each library exports just the names in its committed list, and that its headers declare just those.
. "${top_srcdir:?}/tests/support/tap.sh"

# Names that start with an underscore are the linker's and the sanitizers'.
defined() {
    ${NM:-nm} "$@" | awk 'NF == 3 && $2 ~ /^[A-TV-Z]$/ && $3 !~ /^_/ { print $3 }' | LC_ALL=C sort
}

# exports LIST NM-ARGUMENT...
exports() {
    list=$1
    shift
    defined "$@" | diff -u "$list" -
}

declares() {
    (cd "$top_srcdir" && sh tests/build/declared.sh "$@") | diff -u "$list" -
}

# check_library NAME HEADER...
check_library() {
    name=$1
    shift
    list=$top_srcdir/tests/build/$name.symbols
    library=$top_builddir/.libs/lib$name
    check "$name's headers declare the listed names" declares "$@"
    check "$name's names all start with trigmap_" test -z "$(grep -v '^trigmap_' "$list")"
    if [ -f "$library.so" ]; then
        check "lib$name.so exports the listed names" exports "$list" -D "$library.so"
    else
        skip "lib$name.so exports the listed names" "no ELF shared library"
    fi
    if [ "${SEALED:-yes}" = yes ]; then
        check "lib$name.a exports the listed names" exports "$list" "$library.a"
    else
        skip "lib$name.a exports the listed names" "this build can't hide an archive's names"
    fi
}

check_library trigmap src/trigmap.h src/debug/trigmap-debug.h
check_library trigmap-sandbox src/sandbox/trigmap-sandbox.h

finish
