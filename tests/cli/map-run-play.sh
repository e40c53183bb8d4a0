#!/bin/sh
# Checks map-run --play, with scripts as its standard input.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >camp.xml <<'END'
<map format="1" name="camp">
  <player name="red"/>
  <player name="blue"/>
  <button name="surrender"/>
  <unit_type name="marine" max_life="10" speed="2" damage="10" range="5"/>
  <point name="gate" x="3" y="0"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="foe" type="marine" owner="blue" at="point(3, 8)"/>
  <trigger>
    <events><chat text="-menu"/></events>
    <actions><show_button button="surrender" text="Give up" to="event.player"/></actions>
  </trigger>
  <trigger><events><chat/></events><actions><log text="{event.player}: {event.text}"/></actions></trigger>
  <trigger><events><button_pressed/></events><actions><end_game winner="blue"/></actions></trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
</map>
END

# play SCRIPT [FLAG...], where the script is a format for printf.
play() {
    # shellcheck disable=SC2059
    printf -- "$1" >script
    shift
    run map-run --play --speed 1000 "$@" camp.xml <script
}

play 'hello\r\n\n//wave\n/wait 1.5s\n-menu\n/buttons\n/press surrender\nunheard\n'
check "lines are chat, and a button can be pressed" stdout_is "0.000 red: hello
0.000 red: /wave
[1.500] button surrender for red: Give up
1.500 red: -menu
[1.500] /press surrender: Give up
[1.500] the game ends: blue wins"
check "it starts with a line of help" stderr_has "you are red. Type a line to chat"
check "a game that ends exits with 0" status_is 0

play '/move ann gate\n/then move ann 3, 4\n/then attack ann foe\n/units'
check "orders are queued, and the game outlasts its script" stdout_is "[0.000] ann of red at (0, 0), life 10: move to gate
[0.000] foe of blue at (3, 8), life 10: idle
1.500 move done at (3, 0)
3.500 move done at (3, 4)
3.550 attack done at (3, 4)
[3.550] nothing is left to happen"

play '/move foe 3,0\n/wait 1s\n/stop foe\n/player red\nme\n/quit\nunheard\n' --player blue
check "--player, /stop, /player and /quit" stdout_is "1.000 move cancelled at (3, 6)
1.000 red: me"

play '/hold ann 1h\n/wait 1h\n' --until 2s
check "--until stops it" stdout_is "[2.000] stopped, with more to happen"

play '/help\n/quit\n'
check "help lists the orders" stdout_has "/attack UNIT TARGET"

# refused LINE MESSAGE
refused() {
    play "$1\\nafter\\n/quit\\n"
    check "$1 is refused with its cause" stderr_has "$2"
    check "the game goes on after $1" stdout_is "0.000 red: after"
}
refused '/dance' "no command or order 'dance'"
refused '/press surrender' "you have no button 'surrender'"
refused '/press' "write /press BUTTON"
refused '/move' "write /move UNIT TO"
refused '/move ann' "write /move UNIT TO"
refused '/move ghost gate' "no living unit is named 'ghost'"
refused '/move foe gate' "foe belongs to blue, and you are red"
refused '/move ann nan,1' "'nan,1' won't do for to"
refused '/move ann 200000,0' "100"
refused '/wait 5' "'5' isn't a time"
refused '/player green' "the players: red, blue"
refused '\377' "isn't UTF-8"
refused '%070000d' "at most 65536 bytes"

# The clock may be late on a busy machine, but never early.
printf '/wait 2s\n' >script
started=$(date +%s)
run map-run --play camp.xml <script
check "game time follows the clock" test $(($(date +%s) - started)) -ge 2

run map-run --play - <camp.xml
check "the map can't share standard input" status_is 2

finish
