#!/bin/sh
# Every rule has a page, whose Wrong example trips the rule and whose Right one is clean.
#
# In each of the two sections, an xml fence is saved as map.xml and checked. The line before a fence may change that:
#   `name.xml`:            saves it under that name instead, for map.xml to take in; a csv fence needs this
#   With `--some flags`:   gives map-lint those flags
#   Saved as GBK:          converts it to that encoding
#   When it is played:     also plays it, for a run error
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

# unpack PAGE SECTION: into the current folder.
unpack() {
    awk -v section="## $2" '
        !fenced && /^## / { inside = $0 == section; name = "map.xml" }
        !inside { next }
        /^```/ {
            fenced = !fenced
            saving = fenced && /^```(xml|csv)/
            if (saving && name ~ /\//) system("mkdir -p \"$(dirname \"" name "\")\"")
            if (!fenced) { close(name); name = "map.xml" }
            next
        }
        saving { print >name }
        fenced { next }
        /^`[^` ]+`:$/ { name = substr($0, 2, length($0) - 3) }
        /^With `[^`]+`:$/ { print substr($0, 7, length($0) - 8) >"flags" }
        /^When it is played:$/ { print "" >"played" }
        /^Saved as [^ ]+:$/ { print substr($0, 10, length($0) - 10) >"encoding" }
    ' "$1"
    [ ! -f encoding ] || { iconv -f UTF-8 -t "$(cat encoding)" map.xml >converted && mv converted map.xml; }
}

# lint_example PAGE SECTION
lint_example() {
    folder=$tap_dir/work/${1##*/}/$2/map
    mkdir -p "$folder" && cd "$folder" || exit 1
    unpack "$1" "$2"
    flags=
    [ ! -f flags ] || flags=$(cat flags)
    # shellcheck disable=SC2086 # the flags are words
    run map-lint --werror $flags map.xml
    if [ -f played ] && status_is 0; then run map-run map.xml; fi
}

is_clean() {
    status_is 0 && stderr_is ""
}

for page in "$top_srcdir"/docs/rules/*.md; do
    rule=$(basename "$page" .md)
    run map-lint --explain "$rule"
    check "$rule: --explain prints its page" cmp "$stdout" "$page"
    # No file is known that passes every other rule and fails the XSD. tests/load/grammar/validate.c trips this one.
    [ "$rule" != schema-mismatch ] || continue
    # This one takes a game that fails, as those in tests/run/api do.
    [ "$rule" != host-failed ] || continue
    lint_example "$page" Wrong
    check "$rule: Wrong trips it" stderr_has "[$rule]"
    lint_example "$page" Right
    check "$rule: Right is clean" is_clean
done

# A rule is a hyphenated word in quotes, with its message after it.
rules_in_source() {
    find "$top_srcdir/src/load" "$top_srcdir/src/tools/lint" "$top_srcdir/src/cli/lint" -name '*.c' -exec cat {} + |
        tr '\n' ' ' | grep -Eo ', +"[a-z]+(-[a-z]+)+", +("[^"]*[ %]|[a-z_]+ \?)' | cut -d '"' -f 2
    find "$top_srcdir/src/run" -name '*.c' -exec cat {} + | grep -Eo 'tm_fail\(world, "[a-z-]+"' | cut -d '"' -f 2
}

# Only a host can make a wrong call, so map-lint has nothing to explain.
rules_in_source | sort -u | grep -vx wrong-call >"$tap_dir/rules"
check "the search finds the rules in the source" file_has "$tap_dir/rules" include-cycle
check "and those of run errors" file_has "$tap_dir/rules" deadlock
while read -r rule; do
    check "$rule has a page" test -f "$top_srcdir/docs/rules/$rule.md"
done <"$tap_dir/rules"

finish
