#!/bin/sh
# Checks that each public header compiles by itself, as C and as C++, and agrees with configure on the version.
. "${top_srcdir:?}/tests/support/tap.sh"

# Macros are compiled only where they are used, so each option struct's initialiser is.
write_user() {
    echo "#include <$(basename "$1")>"
    echo "int main(void) {"
    sed -n 's/^#define \([A-Z_]*_INIT\) TRIGMAP_SIZED(\(.*\))$/{ \2 options = \1; (void)options; }/p' "$1"
    echo "return trigmap_version() == 0; }"
}

# compiles COMPILER STANDARD FILE
compiles() {
    $1 -std="$2" -Wall -Wextra -Wpedantic -Wshadow -Werror -I"$top_srcdir/src" -I"$top_srcdir/src/debug" \
        -I"$top_srcdir/src/sandbox" -c "$3" -o user.o &&
        ${NM:-nm} user.o | grep -E ' _?trigmap_version$'
}

for header in trigmap.h debug/trigmap-debug.h sandbox/trigmap-sandbox.h; do
    write_user "$top_srcdir/src/$header" | tee user.c >user.cc
    check "$header compiles as C11" compiles "${CC:-cc}" c11 user.c
    for standard in c++11 c++17; do
        if [ -n "${CXX-c++}" ]; then
            check "$header compiles as $standard, with C linkage" compiles "${CXX-c++}" $standard user.cc
        else
            skip "$header compiles as $standard" "no C++ compiler"
        fi
    done
done

version=$(sed -n 's/^Version: //p' "$top_builddir/trigmap.pc")
check "trigmap.h has the package's version" grep -Fx "#define TRIGMAP_VERSION \"$version\"" "$top_srcdir/src/trigmap.h"

finish
