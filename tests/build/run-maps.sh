#!/bin/sh
# Checks that the runner of test maps fails when it should, against stand-ins for the two commands.
. "${top_srcdir:?}/tests/support/tap.sh"

mkdir bin maps
cat >bin/map-run <<'END'
#!/bin/sh
echo "$*" >>../calls
case $* in *--odd*) echo "9.000 odd" ;; esac
cat ../out
cat ../err >&2
exit "$(cat ../status)"
END
chmod +x bin/map-run
cp bin/map-run bin/map-lint

# given MARKS STATUS STDOUT STDERR: runs one map, whose marks start on line 2.
given() {
    printf '<map>\n%b\n</map>\n' "$1" >maps/sample.xml
    echo "$2" >status
    printf '%b' "$3" >out
    printf '%b' "${4:-}" >err
    : >calls
    run env MAP_VARIANTS="$variants" "$top_builddir/tests/support/run-maps" bin maps
}

passes() { status_is 0 && stdout_is "1..1
ok 1 - sample.xml"; }
fails() { status_is 1 && stdout_has "not ok 1 - sample.xml" && stdout_has "$1"; }

variants=
prints='<!-- prints\n1.000 a\n~2.000 b\n-->'
given "$prints" 0 '1.000 a\n2.150 b\n'
check "the stated output passes, with slack after ~" passes
given "$prints" 0 '1.000 a\n2.151 b\n'
check "a time past the slack fails" fails "line 2"
given "$prints" 0 '1.001 a\n2.000 b\n'
check "a time without ~ is exact" fails "line 1"
given "$prints" 0 '1.000 a\n2.000 c\n'
check "the text after ~ is exact" fails "line 2"
given "$prints" 0 '1.000 a\n'
check "a missing line fails" fails "got: (the end)"
given "$prints" 0 '1.000 a\n2.000 b\n3.000 c\n'
check "an extra line fails" fails "wanted: (the end)"
given "$prints" 1 '1.000 a\n2.000 b\n'
check "an unstated run error fails" fails "exit status 0, got 1"
given '' 0 ''
check "a map that states nothing fails" fails "states no result"

silent='<!-- prints\n-->'
given "$silent<!-- fails naming zero -->" 1 '' 'division by zero\n'
check "a stated run error passes" passes
given "$silent<!-- fails naming sample -->" 1 '' 'sample.xml:2:1: error: other\n 2 | <sample/>\n'
check "neither the path nor quoted source names the error" fails "doesn't name sample"
given "$silent<!-- fails naming zero -->" 1 '' 'zero\n==1==ERROR: LeakSanitizer: detected memory leaks\n'
check "a leak fails a map that is meant to exit with 1" fails "sanitizer"

variants='--tick 33ms, --even'
given "$silent<!-- flags seed=3 trace --><!-- until 5s -->" 0 ''
sed 's|[^ ]*recording-.*|FILE|' calls >named
check "each variant is run with the map's own flags, and it is recorded and replayed" file_is named "sample.xml --seed 3 --trace --until 5s
sample.xml --seed 3 --trace --until 5s --tick 33ms
sample.xml --seed 3 --trace --until 5s --even
sample.xml --seed 3 --trace --until 5s --trace --record FILE
sample.xml --trace --until 5s --trace --replay FILE"
given "$silent<!-- tick 1s -->" 0 ''
check "a map's own flag keeps that variant away" file_lacks calls 33ms
variants='--even, --odd'
given "$silent" 0 ''
check "a variant that changes the output fails" fails "with --odd"

error='sample.xml:2:1: error: no such unit [unknown-name]\n  help: hero?\n'
warning='sample.xml:2:1: warning: never fires [dead-trigger]\n'
given '<!-- error: hero -->' 1 '' "$error"
check "an error's word may be in its help" passes
given '\n<!-- error above: unit -->' 1 '' "$error$warning"
check "'above' marks the line before, and warnings don't matter" passes
given '\n<!-- error: hero -->' 1 '' "$error"
check "an error on another line fails" fails "no error on line 3"
given '<!-- error: boss -->' 1 '' "$error 2 | <!-- error: boss -->\n"
check "an error without the word fails" fails "mentions boss"
given '<!-- error: hero -->' 1 '' "${error}sample.xml:3:1: error: more\n"
check "an unmarked error fails" fails "unmarked error on line 3"
given '<!-- error: hero --><!-- error: two words -->' 1 '' "$error"
check "a mistyped mark fails" fails "one word"
given '<!-- warning: dead-trigger -->' 0 '' "$warning"
check "a marked warning passes" passes
given '<!-- warning: dead -->' 0 '' "$warning"
check "a warning's rule is matched whole" fails "mentions [dead]"
given '<!-- warning: dead-trigger -->' 0 '' "${warning}sample.xml:1:1: warning: more [other]\n"
check "an unmarked warning fails" fails "unmarked warning on line 1"

variants=
mkdir maps/deeper
echo '<map/>' >maps/deeper/world.xml
echo '<?xml version="1.0"?><!-- for a <map> --><library/>' >maps/deeper/part.xml
given "$silent" 0 ''
check "files that are only included aren't tests" passes
echo '<map/>' >maps/deeper/other.xml
given "$silent" 0 ''
check "maps in folders are found" stdout_has "not ok 1 - deeper/other.xml"

finish
