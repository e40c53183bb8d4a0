# shellcheck shell=sh
# What the tests of the runner share: a scratch folder with keep.xml, and small tests files of it.
. "${top_srcdir:?}/tests/support/tap.sh"
cp "$top_srcdir/tests/tools/test/keep.xml" "$top_srcdir/tests/tools/test/game.xml" .

# write CONTENT: t.xml holds it from line 2 on.
write() {
    printf '<tests format="1" map="keep.xml">\n%s\n</tests>\n' "$1" >t.xml
}

# write_test STEPS: t.xml has one test, with these from line 3 on.
write_test() {
    write "<test name=\"t\">
$1
</test>"
}
