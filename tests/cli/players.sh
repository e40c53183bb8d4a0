#!/bin/sh
# Checks what the tools make of players' own behaviors, objectives and turns.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >zone.xml <<'END'
<map format="1" name="zone">
  <player name="ann"><behave as="quest"/></player>
  <player name="bob"><behave as="quest"/></player>
  <objective name="hunt"/>
  <variable name="record" type="int" bank="true"/>
  <variable name="visits" type="int" bank="true"/>
  <unit_type name="wolf" max_life="1"/>
  <unit name="hero" type="wolf" owner="ann" at="point(0, 0)"/>
  <player name="wild"/><unit name="prey" type="wolf" owner="wild" at="point(1, 0)"/>
  <event name="gift" doc="The host raises it."><param name="to" type="player"/><param name="count" type="int"/><param name="note" type="text"/></event>
  <behavior name="quest" of="player">
    <trigger name="begin">
      <events><behavior_starts/></events>
      <actions><add_objective objective="hunt" text="Hunt" to="self"/></actions>
    </trigger>
    <trigger name="credit">
      <events><unit_dies source="self"/></events>
      <actions>
        <show_progress objective="hunt" done="1" total="1" to="self"/>
        <complete_objective objective="hunt" to="self"/>
      </actions>
    </trigger>
    <trigger name="talk">
      <events><after delay="2s"/><after delay="3s"/></events>
      <actions><exclusive name="dialogue" per="self"><wait for="5s"/></exclusive></actions>
    </trigger>
  </behavior>
  <trigger name="slay"><events><after delay="1s"/></events><actions><damage unit="prey" amount="1" source="hero"/></actions></trigger>
  <trigger name="close"><events><after delay="20s"/></events><actions><complete_objective objective="hunt"/></actions></trigger>
  <trigger name="reset">
    <events><daily at="05:00" days="[saturday, sunday]"/></events>
    <conditions><check that="record gt 3 and day_of_week() != monday and status(hunt, bob) == failed and status(hunt) == active"/></conditions>
    <actions><remove_objective objective="hunt" to="bob"/><defeat player="bob"/><increase variable="visits"/></actions>
  </trigger>
  <trigger name="greet"><events><player_joins/></events><actions><message text="Welcome" to="event.player"/></actions></trigger>
  <trigger><events><player_leaves/></events><actions><log text="{event.player} left"/></actions></trigger>
  <trigger><events><raised event="gift"/></events><actions><log text="{event.to} gets {event.count}: {event.note}"/></actions></trigger>
</map>
END

# == The trace, --why and the profile ==

run map-run --trace --until 1s zone.xml
check "the trace names the player" stdout_has "start   quest.begin of bob"
map-run --trace-json trace.json --until 1s zone.xml >/dev/null
check "as does its JSON" file_has trace.json '"trigger":"quest.credit","player":"ann"'

run map-run --trace-player ann zone.xml
check "--trace-player keeps the player's runs" stdout_has "start   quest.credit of ann"
check "and the events of its units" stdout_has "event     unit_dies(unit: prey, source: hero)"
check "and passes over other players" stdout_lacks "of bob"
check "and over the world's own triggers" stdout_lacks "close"
run map-run --trace-player bob zone.xml
check "another's kill is no concern of a player" stdout_lacks "unit_dies"
run map-run --trace-player eve zone.xml
check "an unknown player is refused" stderr_has "the map has no player 'eve'; its players: ann, bob, wild"

run map-run --why credit zone.xml
check "--why names the player" stdout_has "[1.000] why quest.credit of ann: unit_dies(unit: prey, source: hero): starts"
check "and passes over those that an event isn't about" stdout_lacks "of bob"
check "in its totals too" stdout_has "in all: events 1, starts 1"
run map-run --why talk --trace-player bob zone.xml
check "it tells whose turn is awaited" stdout_has "the turn for bob is held by a run of quest.talk of bob"
check "--trace-player narrows it" stdout_lacks "of ann"
check "and its totals" stdout_has "in all: events 2, starts 2"
check "and then adds no trace" stdout_lacks "  start "

# counts OPTION...: leaves the events, starts and name of each row of the profile in the file `counts`.
counts() {
    map-run --profile "$@" zone.xml | awk '/^ +[0-9]/ { $1 = $4 = ""; sub(/ \(.*/, ""); $0 = $0; $1 = $1; print }' | LC_ALL=C sort >counts
}
counts
check "the profile counts all players in a trigger's row" file_has counts "4 4 quest.talk"
check "and has a row for each player" file_has counts "4 4 ann"
counts --trace-player bob
check "--trace-player narrows it" file_is counts "1 1 quest.begin of bob
2 2 quest.talk of bob
3 3 bob"

# == Playing ==

# play SCRIPT, where the script is a format for printf.
play() {
    # shellcheck disable=SC2059
    printf -- "$1\\n/quit\\n" >script
    run map-run --play zone.xml <script
}
play '/join eve\n/leave\n/join\n/leave bob\n/raise gift eve 3 Well, done  you'
check "/join, /leave and /raise" stdout_is "[0.000] objective hunt for ann: Hunt
[0.000] message to eve: Welcome
0.000 eve left
[0.000] message to eve: Welcome
0.000 bob left
0.000 eve gets 3: Well, done you"
play '/help'
check "/help lists the events" stdout_has "/raise gift TO COUNT NOTE"

# refused SCRIPT MESSAGE
refused() {
    play "$1"
    check "$1 is refused with its cause" stderr_has "$2"
    check "and the game goes on" status_is 0
}
refused '/join bob' "bob is in the game already"
refused '/leave\n/leave' "ann isn't in the game"
refused '/leave eve' "there is no player 'eve'"
refused '/raise' "write /raise EVENT"
refused '/raise gif' "there is no event 'gif'"
refused '/raise gift ann' "write /raise gift TO COUNT NOTE"
refused '/raise gift ann many x' "'many' won't do for count"
refused '/raise unit_dies prey hero' "unit_dies"

# == Tests ==

cat >zone.tests.xml <<'END'
<tests format="1" map="zone.xml">
  <test name="with and without to">
    <wait for="20s"/>
    <expect called="complete_objective" times="2"/>
    <expect called="complete_objective(hunt, ann)" times="1"/>
    <expect called="complete_objective(to: bob)" times="0"/>
    <expect called="show_progress(hunt, done: 1, to: ann)"/>
  </test>
  <test name="fails"><wait for="20s"/><expect called="complete_objective(to: bob)"/></test>
</tests>
END
run map-run zone.tests.xml
check "a test counts calls with and without 'to'" stdout_has "ok 1 - with and without to"
check "and passes" stdout_lacks "not ok 1"
check "one without it is shown without it" grep -q '\[20.000\] complete_objective(objective: hunt)$' "$stdout"

# == Lint and the viewer ==

run map-lint zone.xml
check "lint has nothing to say, though one bank variable is only set and one only read" stdout_is ""
check "on either stream" stderr_is ""
sed 's/ bank="true"//' zone.xml >unbanked.xml
map-lint unbanked.xml >said 2>&1
check "outside the bank it would" file_has said "[never-set]"

# says LANGUAGE SENTENCE...
says() {
    map-view --dot --language "$1" zone.xml | sed 's/\\n/ /g' | tr -d ' ' >graphs
    shift
    for sentence; do
        check "the viewer says: $sentence" file_has graphs "$(printf %s "$sentence" | tr -d ' ')"
    done
}
says en "Each day at 05:00, on Saturday, Sunday" "≠ Monday" "Taking turns at dialogue, for each self" \
    "Remove hunt from bob" "Show 1 of 1 for hunt, to self" "Defeat bob" 'Mark hunt as completed"' \
    "Mark hunt as completed for self" "The status of hunt for bob"
says zh "每天 05:00，仅限 星期六、星期日" "按 自身 分别排队" "为 bob 移除 hunt" "向 自身 显示 hunt 的进度 1/1" "判 bob 失败" \
    '"将 hunt 标记为已完成'
run map-view --no-graphs --run 2s zone.xml
check "a variable tells that it is in the bank" stdout_has "In the bank"
check "the timeline names the objective of a progress" stdout_has "ann ← hunt: 1 of 1"

finish
