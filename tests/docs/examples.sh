#!/bin/sh
# Loads or runs every example in README.md and docs/, or in the pages given as arguments.
# The rule pages and the generated reference have tests of their own.
#
# The words after a fence's language say what the block is. Readers of the rendered page don't see them.
#
#   ```xml                 A whole file, which must load. <map name="x"> is saved as x.xml. Without a root element it
#                          is declarations, in a map that includes tests/maps/world.xml.
#   ```xml actions         The same, as the actions of a trigger that map_starts starts.
#   ```xml include=FILE    The fragment's map also includes that library; use=FILE gives it a vocabulary.
#   ```xml file=NAME       Saved under that name, for includes and commands, until a later block replaces it.
#   ```xml add=NAME        Goes in before the last line of that earlier file, which must still load.
#   ```xml from=PATH       An excerpt, whatever its indentation, of a file of the source tree, which must load.
#                          If its folder NAME has a NAME.xml, it is a part of that map, which is loaded instead.
#   ```xml errors          Must be refused. It goes with the words above.
#   ```csv file=NAME       A table, saved under that name.
#   ```c from=PATH         An excerpt of a file of the source tree, in this or any other language.
#   ```text prints         What map-run prints for the xml block before it, errors too. It takes until=TIME.
#   ```console             Each line that starts with "$ " is run, and must print the lines below it, on either
#                          stream. "$ echo $?" shows the exit status.
#
# In expected output, a line of "..." stands for any number of lines. Each page has a scratch folder with copies of
# maps/, docs/ and schema/. Nothing can be skipped: an unknown word fails, as does XML or a "$ " prompt in any other
# kind of block. Commands that are shown without output, such as the build's, go in ```sh blocks.

# shellcheck disable=SC2317 # check and each_block call functions by name

# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

blocks=$tap_dir/blocks

refuse() {
    echo "$1"
    false
}

# option NAME: the value of NAME= among the current block's words.
option() {
    printf '%s\n' "$words" | sed -n "s/.* $1=\([^ ]*\) .*/\1/p"
}

has_word() {
    case $words in *" $1 "*) ;; *) false ;; esac
}

# words_are WORD...: the current block has no other words.
words_are() {
    for word in $words; do
        case " $* " in *" ${word%%=*} "*) ;; *) check "$place" refuse "unknown word '$word'" ;; esac
    done
}

is_whole_file() {
    grep -Eq '^<(map|library|vocabulary|tests)[ >]' "$1"
}

wrap_fragment() {
    echo '<map format="1" name="example"><include file="shared-world.xml"/>'
    option use | sed 's|.*|<use vocabulary="&"/>|'
    option include | sed 's|.*|<include file="&"/>|'
    ! has_word actions || echo '<trigger><events><map_starts/></events><actions>'
    cat "$1"
    ! has_word actions || echo '</actions></trigger>'
    echo '</map>'
}

# Writes a block's file, and leaves its name in $example.
save_example() {
    example=$(option file)
    [ -n "$example" ] || example=$(sed -n 's/^<map .*name="\([^"]*\)".*/\1.xml/p' "$1")
    [ -n "$example" ] || example=example.xml
    mkdir -p "$(dirname "$example")"
    if is_whole_file "$1"; then cat "$1"; else wrap_fragment "$1"; fi >"$example"
}

add_to_example() {
    { sed '$d' "$example" && cat "$1" && sed -n '$p' "$example"; } >"$tap_dir/longer" &&
        cp "$tap_dir/longer" "$example"
}

on_one_line() {
    tr -s ' \n' '  ' <"$1" | sed 's/^ //; s/ $//'
}

# is_excerpt BLOCK FILE
is_excerpt() {
    case $(on_one_line "$2") in *"$(on_one_line "$1")"*) ;; *) refuse "$2 doesn't have this text" ;; esac
}

check_xml() {
    words_are actions include use file add from errors
    if [ -n "$(option add)" ]; then
        example=$(option add)
        check "$place extends $example" add_to_example "$1"
    elif [ -n "$(option from)" ]; then
        example=$(option from)
        check "$place is in $example" is_excerpt "$1" "$example"
        whole=$(dirname "$example")/$(basename "$(dirname "$example")").xml
        [ ! -f "$whole" ] || example=$whole
    else
        save_example "$1"
    fi
    run map-lint "$example"
    if has_word errors; then check "$place is refused" status_is 1; else check "$place loads" status_is 0; fi
}

# shows EXPECTED: the last command didn't crash, and printed that.
shows() {
    [ "$status" -le 2 ] || refuse "exit status $status: $(cat "$stderr")" || return
    awk -f "$top_srcdir/tests/docs/matches.awk" "$1" "$stderr" || { diff -u "$1" "$stderr"; false; }
}

# run_shown COMMAND EXPECTED
run_shown() {
    case $1 in
    map-lint* | map-run* | map-view* | "cat "* | "echo "* | "printf "* | "sed "* | "xmllint "*)
        # Both streams go to one file, as they do to a terminal, and $? is that of the command before.
        run sh -c "exec >&2; (exit $status); $1" </dev/null
        check "$place: $1" shows "$2"
        ;;
    *) check "$place: $1" refuse "this test doesn't run such a command" ;;
    esac
}

check_prints() {
    words_are prints until
    run_shown "map-run $example$(option until | sed 's/^/ --until /')" "$1"
}

check_console() {
    words_are
    shown_command=
    while IFS= read -r shown; do
        case $shown in
        '$ '*)
            [ -z "$shown_command" ] || run_shown "$shown_command" "$tap_dir/expected"
            shown_command=${shown#??}
            : >"$tap_dir/expected"
            ;;
        *)
            [ -n "$shown_command" ] || check "$place" refuse "output comes before any command"
            printf '%s\n' "$shown" >>"$tap_dir/expected"
            ;;
        esac
    done <"$1"
    run_shown "$shown_command" "$tap_dir/expected"
}

check_other() {
    words_are from
    source_file=$(option from)
    [ -z "$source_file" ] || check "$place is in $source_file" is_excerpt "$1" "$source_file"
    if [ "$language" != html ] && grep -Eq '^\$ |^ *<[a-z_]+( [a-z_]+="|/?>)' "$1"; then
        check "$place" refuse "XML belongs in an xml block, and a prompt in a console block"
    fi
}

# each_block FUNCTION: calls it with each block's file, having set $place, $language and $words.
each_block() {
    while read -r line language words <&3; do
        place=$page:$line
        words=" $words "
        "$1" "$blocks/$line"
    done 3<"$blocks/index"
}

# So that a map may include a file that the page shows further down.
save_named_file() {
    [ -n "$(option file)" ] && [ ! -e "$(option file)" ] || return 0
    case $language in
    xml) save_example "$1" ;;
    csv) cp "$1" "$(option file)" ;;
    esac
}

check_block() {
    if [ "$language" = xml ]; then
        check_xml "$1"
    elif [ "$language" = console ]; then
        check_console "$1"
    elif [ "$language" = csv ] && [ -n "$(option file)" ]; then
        words_are file
        cp "$1" "$(option file)"
    elif has_word prints; then
        check_prints "$1"
    else
        check_other "$1"
    fi
}

check_page() {
    page=$1
    case $page in /*) page_file=$page ;; *) page_file=$top_srcdir/$page ;; esac
    folder=$(mktemp -d "$tap_dir/page.XXXXXX") && cd "$folder" || exit 1
    cp -R "$top_srcdir/maps" "$top_srcdir/docs" "$top_srcdir/schema" .
    cp "$top_srcdir/tests/maps/world.xml" shared-world.xml
    chmod -R u+w .
    rm -rf "$blocks" && mkdir "$blocks" && : >"$blocks/index"
    check "$page has whole blocks" awk -v folder="$blocks" -f "$top_srcdir/tests/docs/blocks.awk" "$page_file"
    each_block save_named_file
    example=no-example.xml
    each_block check_block
}

if [ $# -eq 0 ]; then
    (cd "$top_srcdir" && find . -maxdepth 1 -name README.md && find docs -name '*.md') |
        grep -Ev '^docs/(rules/|reference)' | sort >"$tap_dir/pages"
else
    printf '%s\n' "$@" >"$tap_dir/pages"
fi
while IFS= read -r next_page <&4; do
    check_page "$next_page"
done 4<"$tap_dir/pages"
finish
