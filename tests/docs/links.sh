#!/bin/sh
# Every relative link in the README and the manual leads to a file, and to a heading if it names one.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

# prose PAGE: without its code blocks.
prose() { awk '/^ *```/ { fenced = !fenced; next } !fenced' "$1"; }
# shellcheck disable=SC2016 # The backquotes are Markdown's.
links() { prose "$1" | sed 's/`[^`]*`//g' | grep -o '\]([^) ]*)' | sed 's/^](//; s/)$//' | grep -v '^[a-z]*:' | sort -u; }
# anchors PAGE: as GitHub makes them of headings.
anchors() {
    prose "$1" | LC_ALL=C sed -n '/^##* /{ s/^#* //; s/[]!-,./:-@[\\^`{-~]//g; s/ /-/g; p; }' |
        LC_ALL=C tr '[:upper:]' '[:lower:]'
}

# broken_links PAGE...
broken_links() {
    for page; do
        links "$page" | while read -r link; do
            path=${link%%#*}
            target=${path:+${page%/*}/$path}
            if [ ! -e "${target:=$page}" ]; then
                echo "$page: $link"
            elif [ "$path" != "$link" ] && ! anchors "$target" | grep -Fqx -e "${link#*#}"; then
                echo "$page: $link"
            fi
        done
    done
}

printf '## A "good" one\n[a](#a-good-one) [b](#bad) [c](page.md) [d](gone.md) [e](https://example.com/)\n' >page.md
run broken_links ./page.md
check "a missing heading and a missing file are found" stdout_is "./page.md: #bad
./page.md: gone.md"

run broken_links "$top_srcdir/README.md" "$top_srcdir"/docs/*.md "$top_srcdir"/docs/*/*.md
check "no link is broken" stdout_is ""

finish
