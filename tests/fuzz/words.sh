#!/bin/sh
# words.sh TARGET: prints a target's dictionary for libFuzzer, which can't guess a name that is found by its hash.
set -eu
schema=${top_srcdir:?}/schema
world=$top_srcdir/tests/maps/world.xml

# names ELEMENTS FORMAT FILE...: the names that such elements declare, each as the format's &.
names() {
    elements=$1
    format=$2
    shift 2
    sed -nE "s/^ *<($elements) name=\"([a-z_]+)\".*/\2/p" "$@" | sed "s|.*|$format|"
}

{
    case $1 in
    calls) # the choice of a wrong argument, and the first of anything
        printf '%s\n' '\x3f' '\x00'
        ;;
    loader)
        names 'element|action|event|order' '<&/>' "$schema/skeleton.xml" "$schema/builtin.xml"
        names 'attribute|param' " &='1'" "$schema/skeleton.xml" "$schema/builtin.xml"
        ;;
    save | recording | player)
        sed -nE 's/[^"]*"([a-z_]+)"[^"]*/\1\n/gp' "$top_srcdir"/src/run/save/*.c "$top_srcdir"/src/run/record/*.c |
            grep -xE '[a-z_]+'
        printf '%s\n' 9223372036854775807 -9223372036854775808 4294967295 72057594037927936 1000000000
        ;;
    esac
    case $1 in
    loader | expression)
        names function '&(' "$schema/builtin.xml"
        names 'property|field' '.&' "$schema/builtin.xml"
        names '[a-z_]+' '&' "$world"
        printf '%s\n' ' and ' ' or ' 'not ' ' in ' ' where ' ' lt ' ' ge ' ' == ' ' != ' it none event self now ms min
        ;;
    esac
} | sort -u | sed 's/.*/"&"/'
