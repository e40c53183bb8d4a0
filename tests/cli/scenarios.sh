#!/bin/sh
# Checks a test as the scenario of map-run --play and of map-view.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >game.xml <<'END'
<vocabulary format="1" name="game"><action name="ask_shop" answers="int"/></vocabulary>
END
cat >inn.xml <<'END'
<map format="1" name="inn">
  <use vocabulary="game.xml"/>
  <variable name="gold" type="int"/>
  <trigger name="greet"><events><player_joins/></events><actions><message text="Hello" to="event.player"/></actions></trigger>
  <trigger name="buy">
    <events><chat text="buy"/></events>
    <locals><variable name="price" type="int"/></locals>
    <actions><ask_shop into="price"/><set variable="gold" to="gold - price"/><log text="{event.player} has {gold}"/></actions>
  </trigger>
  <trigger name="oops"><events><chat text="oops"/></events><actions><log text="{1 / (gold - gold)}"/></actions></trigger>
  <trigger name="bell"><events><after delay="30s"/></events><actions><log text="the bell rings"/></actions></trigger>
</map>
END
cat >inn.tests.xml <<'END'
<tests format="1" map="inn.xml">
  <player name="ann"/>
  <player name="eve"/>
  <action name="arrive"><actions><join player="eve"/><expect raised="player_joins(eve)" within="1s"/></actions></action>
  <test name="rich">
    <given variable="gold" value="100"/>
    <stub action="ask_shop" value="30" after="2s"/>
    <call action="arrive"/>
    <wait for="10s"/>
  </test>
  <test name="bare"><wait for="1s"/></test>
  <test name="wrong"><join player="eve"/><wait for="3s"/><expect that="gold == 1"/></test>
</tests>
END

# play SCRIPT OPTION...
play() {
    # shellcheck disable=SC2059
    printf -- "$1" >script
    shift
    run map-run --play --speed 1000 "$@" inn.tests.xml <script
}
play 'buy\n' --test rich
check "the game goes on from the test's end, with its values, stubs and players" stdout_is "[0.000] message to eve: Hello
12.000 eve has 70
30.000 the bell rings
[30.000] nothing is left to happen"
check "you are the first who is present" stderr_has "you are eve"
check "and all is well" status_is 0
play '/quit\n' --test bare
check "a scenario needn't expect anything" status_is 0
play '/leave\n/join\n/quit\n' --test wrong
check "a failure is told" stderr_has "the test failed: inn.tests.xml:12:"
check "and can be looked at" stdout_has "[3.000] message to eve: Hello"
check "but the status tells of it" status_is 1
play 'oops\n/quit\n' --test rich
check "a later run error is printed as in any game" stderr_has "[division-by-zero]"
play ''
check "of many tests, one must be chosen" stderr_has "with --test: 'rich', 'bare', 'wrong'"
play '' --test rich --watch
check "a scenario isn't reloaded" stderr_has "can't be used with --watch"

run map-view --no-graphs --test rich inn.tests.xml
check "map-view shows a test, up to its end" stdout_has '"timeline":{"start":0,"end":10000,'
check "with what the players were told" stdout_has "eve ← Hello"
check "and passes" status_is 0
run map-view --no-graphs --test rich --run 1min inn.tests.xml
check "--run plays on after it" stdout_has '["the bell rings"]'
run map-view --no-graphs --test wrong -o wrong.html inn.tests.xml
check "a test that fails is told" stderr_has "expected gold == 1"
check "with status 1" status_is 1
check "and shown up to its failure" file_has wrong.html '"end":3000,'
run map-view --dot=arrive inn.tests.xml
check "the steps in an action of the tests read as they are written" stdout_has 'join player='
run map-view --no-graphs --test rch inn.tests.xml
check "a wrong name gets a guess" stderr_has "did you mean 'rich'?"
run map-view --no-graphs --test rich inn.xml
check "a map has no tests" stderr_has "--test needs a tests file"

finish
