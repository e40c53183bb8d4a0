#!/bin/sh
# What map-lint and map-run say about a wrong tests file.
. "${top_srcdir:?}/tests/tools/test/common.sh"

has_one_error() {
    status_is 1 && stderr_has "[$1]" && stderr_has "$2" && [ "$(grep -c ': error: ' "$stderr")" -eq 1 ]
}

# refuses STEPS RULE WORDS
refuses() {
    write_test "$1"
    run map-lint t.xml
    check "$1 is refused" has_one_error "$2" "$3"
}

refuses '<expect that="glod == 1"/>' unknown-name "did you mean 'gold'"
run map-run t.xml
check "map-run refuses it too" has_one_error unknown-name 't.xml:3:15:'
check "and prints no TAP" stdout_is ""
refuses '<expect that="gold"/>' type-mismatch bool
refuses '<stub action="yell"/>' bad-value 'neither answers nor can fail'
refuses '<stub action="yel"/>' unknown-name "did you mean 'yell'"
refuses '<stub value="1"/>' missing-attribute action
refuses '<expect/>' missing-attribute that
refuses '<expect that="rich" winner="red"/>' wrong-arguments "can't have 'winner'"
refuses '<expect that="rich" times="1"/>' wrong-arguments "can't have 'times'"
refuses '<expect called="yell" unit="boss"/>' wrong-arguments "can't have 'unit'"
refuses '<expect started="wave" unit="boss"/>' wrong-arguments "no trigger of a unit's behavior"
refuses '<expect that="rich" within="1s" during="1s"/>' wrong-arguments "can't have 'within'"
refuses '<expect never="rich"/>' missing-attribute during
refuses '<expect called="yel"/>' unknown-name "did you mean 'yell'"
refuses '<expect called="cast"/>' unknown-name 'ordered="cast"'
refuses '<expect ordered="yell"/>' unknown-name 'called="yell"'
refuses '<expect called="yell(txet: 1)"/>' unknown-name "did you mean 'text'"
refuses '<expect called="pay(1, 2)"/>' wrong-arguments 'takes 1 argument'
refuses '<expect called="pay(hero)"/>' type-mismatch int
refuses '<expect called="1 + 2"/>' expression-syntax 'a name and its arguments'
refuses '<expect called="set"/>' bad-value 'no call'
refuses '<expect raised="alram"/>' unknown-name alarm
refuses '<expect started="brute.wkae"/>' unknown-name "did you mean 'brute.wake'"
refuses '<expect started="wake"/>' unknown-name "did you mean 'brute.wake'"
refuses '<expect started="wave" times="0" within="1s"/>' wrong-arguments "'within'"
refuses '<expect raised="unit_dies(yard)"/>' type-mismatch region
refuses '<stub function="count" value="1"/>' bad-value "game's vocabulary"
refuses '<stub function="tribute" value="hero"/>' type-mismatch int
refuses '<for name="i" from="1" to="2"><stub function="tribute" value="i"/></for>' unknown-name "'i'"
refuses '<given variable="gold" value="waves"/>' not-constant constant
refuses '<given variable="hero.life" value="1"/>' bad-value 'whole variable'
refuses '<if that="rich"><given variable="gold" value="1"/></if>' misplaced-element given
refuses '<expect that="rich" containing="x"/>' wrong-arguments "can't have 'containing'"
refuses '<expect started="wave" containing="x"/>' wrong-arguments "can't have 'containing'"
refuses '<expect called="pay" containing="x"/>' wrong-arguments "'pay' has no text"
refuses '<expect called="yell" containing=""/>' bad-value empty
refuses '<expect that="rich" note="{glod}"/>' unknown-name "did you mean 'gold'"
refuses '<set variable="boss.brute.phase" to="1"/>' type-mismatch phase
refuses '<expcet that="rich"/>' unknown-element expect

# refuses_file DESCRIPTION CONTENT RULE WORDS
refuses_file() {
    write "$2"
    run map-lint t.xml
    check "$1 is refused" has_one_error "$3" "$4"
}

refuses_file "a file without tests" '' missing-element '<test>'
refuses_file "a second setup" '<setup/><setup/><test name="t"/>' repeated-element setup
refuses_file "a repeated name" '<test name="a b"/><test name="a b"/>' duplicate-name 'a b'
refuses_file "an empty name" '<test name=" "/>' bad-value empty
refuses_file "a negative seed" '<test name="t" seed="-1"/>' bad-value negative

for case in 'nowhere.xml unreadable-file' 'game.xml wrong-file-kind' 't.xml wrong-file-kind'; do
    echo "<tests format=\"1\" map=\"${case% *}\"><test name=\"t\"><expect called=\"yell(boss)\"/></test></tests>" >t.xml
    run map-lint t.xml
    check "map=\"${case% *}\" gives one error" has_one_error "${case#* }" "${case% *}"
done

echo '<map format="1"><trigger><actions><expect that="true"/></actions></trigger></map>' >map.xml
run map-lint map.xml
check "a map can't expect" has_one_error misplaced-element 'a <tests> file'

cat >map.xml <<'EOF'
<map format="1">
  <player name="red"/>
  <behavior name="mood" of="player"><param name="limit" type="int" value="1"/><variable name="anger" type="int"/></behavior>
</map>
EOF
echo '<tests format="1" map="map.xml"><test name="t"><set variable="red.mood.limit" to="2"/></test></tests>' >t.xml
run map-lint t.xml
check "a test can't set a behavior's parameter" has_one_error not-settable 'as="mood(limit: ...)"'
sed 's,</map>,<trigger><actions><set variable="red.mood.anger" to="2"/></actions></trigger>&,' map.xml >prying.xml
echo '<tests format="1" map="prying.xml"><test name="t"/></tests>' >t.xml
run map-lint t.xml
check "and the tested map can't set even a variable" has_one_error not-settable 'prying.xml:4:'

cat >guild.xml <<'EOF'
<vocabulary format="1"><action name="join"><param name="guild" type="int"/></action></vocabulary>
EOF
cat >map.xml <<'EOF'
<map format="1">
  <use vocabulary="guild.xml"/>
  <player name="red"/>
  <trigger><events><player_leaves/></events><actions><join guild="7"/></actions></trigger>
</map>
EOF
cat >t.xml <<'EOF'
<tests format="1" map="map.xml">
  <test name="t"><leave player="red"/><join guild="1"/><expect called="join(7)" times="1"/></test>
</tests>
EOF
run map-run t.xml
check "a game's action takes its name from a step" status_is 0
finish
