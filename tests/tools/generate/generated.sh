#!/bin/sh
# The committed XSDs and reference are fresh, the XSDs work alone, and a game gets its own of each.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

here=$top_srcdir/tests/tools/generate

sh "$top_srcdir/src/tools/generate/generate.sh" map-lint fresh
for file in schema/map.xsd schema/library.xsd schema/vocabulary.xsd schema/tests.xsd docs/reference.md \
    docs/reference.zh.md; do
    check "$file is fresh (make generate renews it)" cmp "$top_srcdir/$file" "fresh/$file"
done

run map-lint --reference=zh "$here/dungeon.xml"
check "a game's reference takes the language that is asked for" stdout_has "> {unit} 大喊 {text}"
check "or else another" stdout_has "Takes the casting time."
check "it gives the ids of options" stdout_has "| \`cleave\` | \`845\` |"
check "and leaves out what is built in" stdout_lacks "create_unit"
run map-lint --reference "$here/awkward.xml"
# shellcheck disable=SC2016 # the backticks are Markdown
check "a doc is text, not markup" stdout_has '\<script\>alert(1)\</script\> \| \[link\](x) \`a\|b\`'

if ! command -v xmllint >/dev/null; then
    skip "the XSDs work with xmllint" "no xmllint"
    finish
fi

# verdict STATUS XSD XML: xmllint exits with 0 for a valid file, and 3 for one that the schema refuses.
verdict() {
    printf '%s\n' "$3" >file.xml
    run xmllint --noout --schema "$2" file.xml
    status_is "$1"
}
actions() { printf '<map format="1"><trigger><actions>%s</actions></trigger></map>' "$1"; }

map=$top_srcdir/schema/map.xsd
check "map.xsd takes a sample" xmllint --noout --schema "$map" "$top_srcdir/tests/maps/samples/triggers-three-waits.xml"
check "it takes an expression where it offers words" verdict 0 "$map" "$(actions '<order unit="a" mode="modes[1]"/>')"
check "it takes white space in an empty element" verdict 0 "$map" "$(actions '<return> </return>')"
check "it refuses text there" verdict 3 "$map" "$(actions '<return>x</return>')"
check "it refuses an order among actions" verdict 3 "$map" "$(actions '<move to="a"/>')"
check "it refuses an <else> alone" verdict 3 "$map" "$(actions '<else/>')"
check "it refuses a missing attribute" verdict 3 "$map" "$(actions '<wait/>')"
check "it refuses <expect>" verdict 3 "$map" "$(actions '<expect that="true"/>')"
check "it refuses another format" verdict 3 "$map" '<map format="2"/>'
check "it refuses a game's action" verdict 3 "$map" "$(actions '<yell unit="a" text="b"/>')"
check "it has each element's doc" file_has "$map" "<xs:documentation>Walks to a point.</xs:documentation>"
check "library.xsd takes a library" xmllint --noout --schema "$top_srcdir/schema/library.xsd" "$here/sides.xml"
check "vocabulary.xsd takes a vocabulary" xmllint --noout --schema "$top_srcdir/schema/vocabulary.xsd" "$here/dungeon.xml"
check "tests.xsd takes <expect> at any depth" verdict 0 "$top_srcdir/schema/tests.xsd" \
    '<tests format="1" map="m.xml"><test name="t"><if that="a"><expect that="b"/></if></test></tests>'

map-lint --schema "$here/dungeon.xml" >dungeon.xsd
check "a game's XSD takes its maps and libraries" xmllint --noout --schema dungeon.xsd "$here/everything.xml" "$here/sides.xml"
check "it offers the game's options" file_has dungeon.xsd '<xs:enumeration value="fireball"/>'
map-lint --schema "$here/awkward.xml" >awkward.xsd
check "Chinese names and hostile docs make a valid XSD" verdict 0 awkward.xsd "$(actions '<施放 目标="a"/>')"

echo '<vocabulary format="1"><order name="move"><param name="speed" type="real"/></order></vocabulary>' >hiding.xml
map-lint --schema hiding.xml >hiding.xsd
check "a game's entry stands in for a built-in one" verdict 0 hiding.xsd "$(actions '<order><move speed="1"/></order>')"
check "which is left out" verdict 3 hiding.xsd "$(actions '<order><move to="a"/></order>')"

finish
