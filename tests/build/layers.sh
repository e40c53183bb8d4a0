#!/bin/sh
# Checks that each folder of src includes and calls only what layers.txt lets it.
. "${top_srcdir:?}/tests/support/tap.sh"

here=$top_srcdir/tests/build
(cd "$top_srcdir/src" && find . -name '*.[ch]' ! -name '*-embedded.c' | sed 's,^\./,,' | sort) >sources
(cd "$top_srcdir/src" && xargs grep -E '^ *# *include') <sources |
    sed -E 's/: *# *include *(["<][^">]*).*/ \1/; s,"trigmap-sandbox,"sandbox/trigmap-sandbox,' >includes
sed -n 's/ "/ /p' includes | sed 's/^/include /' >facts

# Automake puts a target's name before an object's if the target has flags of its own.
grep '\.c$' sources | while read -r source; do
    folder=${top_builddir:?}/src/${source%/*}
    name=$(basename "$source" .c)
    for object in "$folder/.libs/$name.o" "$folder/$name.o" "$folder"/.libs/*_la-"$name.o"; do
        [ -f "$object" ] || continue
        ${NM:-nm} -g "$object" | awk -v source="$source" '$NF ~ /^_?(tm|trigmap)_/ {
            sub(/^_/, "", $NF); print ($(NF - 1) == "U" ? "uses" : "defines"), source, $NF }'
        break
    done
done >>facts

# breaks KIND [FACT]: lists the breaks of that kind, if need be with one more fact.
breaks() {
    { cat facts && echo "${2-}"; } | awk -v want="$1" -f "$here/layers.awk" "$here/layers.txt" -
}

none() {
    ! "$@" | grep .
}

finds() {
    breaks "$1" "$2" | grep -F "$3"
}

check "each folder includes only what it may" none breaks includes
check "an include of the engine by the store would be found" \
    finds includes "include run/store/heap.c run/engine/runs.h" "run/store/heap.c includes"
check "each folder calls only what it may" none breaks calls
check "a call of the engine by a command would be found" finds calls "uses cli/run/main.c tm_interpret" "cli/run/main.c calls"
check "no function or table is defined twice" none breaks twins

breaks cycles >cycle
check "the engine's calls form a cycle" file_has cycle run/engine/interpret.c
check "no other part of the runtime is in one" none grep -v '^run/engine/' cycle
check "the cycle has at most 28 files" test "$(wc -l <cycle)" -le 28

check "the includes were found" file_has includes '<libxml/'
grep -v '^load/' includes >outside-load
check "only load sees libxml2" file_lacks outside-load '<libxml/'

only_standard() {
    ! grep "^$1 " includes | grep -Ev ' (<std[a-z]+\.h|["<]trigmap\.h)$'
}
check "trigmap.h includes only standard headers" only_standard trigmap.h
check "trigmap-sandbox.h includes only those and trigmap.h" only_standard sandbox/trigmap-sandbox.h
check "and so does trigmap-debug.h" only_standard debug/trigmap-debug.h

finish
