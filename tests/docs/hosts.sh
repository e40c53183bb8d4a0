#!/bin/sh
# Runs the hosts in docs/examples, and checks the pages about embedding against them and against the code.
# shellcheck disable=SC2317 # check calls functions by name
. "${top_srcdir:?}/tests/support/tap.sh"

docs=$top_srcdir/docs
examples=$docs/examples
built=$top_builddir/docs/examples

# plays NAME OUTPUT COMMAND...
plays() {
    name=$1 output=$2
    shift 2
    run "$@"
    check "$name succeeds" status_is 0
    check "$name prints what it should" stdout_is "$output"
    check "$name reports no error" stderr_is ""
}

plays smallest "$(cat "$examples/smallest.out")" "$built/smallest" "$examples/hello.xml"
plays play "$(cat "$examples/play.out")" "$built/play" "$examples/crypt.xml"
plays dungeons "party won 750
undead won 250" "$built/dungeons" "$examples/crypt.xml"
check "the smallest host is under 40 lines" test "$(wc -l <"$examples/smallest.c")" -lt 40

run "$built/smallest" "$examples/crypt.xml"
check "a host refuses a map that needs more than it binds" status_is 1
check "and names what is missing" stderr_has drop_loot

export LUA_CPATH_5_4="$top_builddir/src/lua/.libs/?.so" LUA_CPATH_5_5="$top_builddir/src/lua/.libs/?.so"
if [ -n "${LUA-lua5.4}" ] && [ -f "$top_builddir/src/lua/.libs/trigmap.so" ]; then
    plays smallest.lua "$(cat "$examples/smallest.out")" "${LUA-lua5.4}" "$examples/smallest.lua" "$examples/hello.xml"
    plays game.lua "$(cat "$examples/play.out")" "${LUA-lua5.4}" "$examples/game.lua" "$examples/crypt.xml"
    plays walks.lua "Ada wades
Ada arrives at 7s" "${LUA-lua5.4}" "$examples/walks.lua" "$examples/walks.xml"
else
    skip "the hosts in Lua" "the module wasn't built"
fi

# examples.sh compares a block with the file that it names.
run grep -Ex '.{3}(c|lua|text)' "$docs/embedding.md" "$docs/lua.md"
check "each block of code or output names its file" status_is 1

# all_in FILE PREFIX NAME...: the file has each name, between the prefix and a parenthesis.
all_in() {
    file=$1 prefix=$2
    shift 2
    [ $# -gt 0 ] || return 1
    for name; do
        grep -Eq "$prefix$name\\(" "$file" || { echo "$name is missing" && return 1; }
    done
}

awk -f "$docs/api.awk" "$top_srcdir/src/trigmap.h" >api.md
check "docs/api.md is current (make api-reference)" diff -u "$docs/api.md" api.md
functions=$(sed -n 's/^TRIGMAP_API .*\(trigmap_[a-z_]*\)(.*/\1/p' "$top_srcdir/src/trigmap.h")
methods=$(sed -n 's/^    {"\([a-z_]*\)", [a-z_]*},$/\1/p' "$top_srcdir"/src/lua/*.c)
# shellcheck disable=SC2086 # lists of names
{
    check "docs/api.md has every function" all_in api.md '[ *]' $functions
    check "docs/lua.md has every method" all_in "$docs/lua.md" '[.:`]' $methods
}

finish
