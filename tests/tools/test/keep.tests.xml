<!-- Each kind of step, in tests that pass. failures.sh has those that don't. -->
<tests format="1" map="keep.xml">
  <player name="guest" team="1"/>
  <variable name="scout" type="unit"/>
  <variable name="alarms" type="int"/>
  <timer name="siege"/>

  <action name="loot_and_check">
    <param name="coins" type="int"/>
    <locals><variable name="before" type="int" value="gold"/></locals>
    <actions>
      <raise event="looted(hero, coins)"/>
      <expect that="gold == before + coins"/>
    </actions>
  </action>
  <trigger name="count_alarms">
    <events><raised event="alarm"/></events>
    <actions><increase variable="alarms"/><expect that="event.level == alarms"/></actions>
  </trigger>

  <setup>
    <stub function="tribute" value="2"/>
    <create_unit type="soldier" owner="red" at="point(1, 0)" into="scout"/>
  </setup>

  <test name="the map starts, and then the setup is played">
    <expect that="gold == 12 and scout.alive and now == 0s"/>
    <set variable="gold" to="0"/>
  </test>
  <test name="each test has a fresh world">
    <expect that="gold == 12 and count(units_of(red)) == 2"/>
  </test>
  <test name="the world settles after each step">
    <raise event="looted(hero, 100)"/>
    <expect that="rich"/>
  </test>
  <test name="it settles in loops and in the file's actions">
    <for name="i" from="1" to="3"><call action="loot_and_check(i)"/></for>
    <while that="not rich"><raise event="looted(hero, 50)"/></while>
    <expect that="gold == 118"/>
  </test>
  <test name="a wait ends after all else that is due then">
    <wait for="20s"/>
    <expect that="waves == 2 and alarms == 2 and now == 20s"/>
  </test>
  <test name="a timeout that is handled is no failure">
    <wait_until that="waves == 5" timeout="10s"><on_timeout><expect that="waves == 1"/></on_timeout></wait_until>
    <wait_until that="waves == 1" timeout="1s"/>
  </test>
  <test name="the sandbox carries out orders">
    <order unit="hero"><move to="center(yard)"/></order>
    <wait_for_orders unit="hero"/>
    <expect that="hero in yard"/>
  </test>

  <test name="a test can run a trigger and wait for its end">
    <run trigger="win" wait="true"/>
    <expect that="now == 2s and boss.alive"/>
    <expect winner="red"/>
  </test>
  <test name="locals are kept from step to step">
    <locals><variable name="names" type="text[]"/></locals>
    <for name="i" from="1" to="300">
      <append variable="names" value="a"/>
      <set variable="names[i - 1]" to="number {i}"/>
      <create_unit type="soldier" owner="red" at="point(2, 0)" into="scout"/>
      <remove_unit unit="scout"/>
    </for>
    <expect that="names[0] == 'number 1' and names[299] == 'number 300'"/>
  </test>
  <test name="return ends a test">
    <expect that="true"/>
    <return/>
    <expect that="false"/>
  </test>

  <test name="given replaces a first value">
    <given variable="purse" value="40"/>
    <expect that="gold == 42"/>
  </test>
  <test name="a test's opening stub wins over the setup's, from the start">
    <stub function="tribute" value="7"/>
    <expect that="gold == 17 and tribute() == 7"/>
  </test>
  <test name="a later stub holds from its place on, and is worked out at each call">
    <expect that="top_threat(boss) == none"/>
    <stub function="top_threat" value="if(of == boss and not rich, hero, scout)"/>
    <stub function="omens" value="['crow', 'comet']"/>
    <expect that="top_threat(boss) == hero and top_threat(minion) == scout and omens()[1] == 'comet'"/>
    <set variable="rich" to="true"/>
    <expect that="top_threat(boss) == scout"/>
  </test>

  <test name="chat and buttons">
    <raise event="chat(pink, '-help')"/>
    <raise event="button_pressed(red, buy)"/>
    <expect called="message('Hold the keep', pink)" times="1"/>
    <expect called="message(to: red)" times="0"/>
    <expect called="pay(-price)"/>
  </test>
  <test name="a player of the tests is absent until it joins">
    <expect that="not guest.present and count(players()) == 3"/>
    <join player="guest"/>
    <expect called="message(text: 'Welcome, guest')" times="4"/>
    <leave player="guest"/>
    <expect raised="player_leaves(guest)"/>
  </test>
  <test name="calls, orders and starts are counted">
    <stub function="top_threat" value="hero"/>
    <damage unit="[boss, minion]" amount="1"/>
    <expect called="yell(text: 'Who dares?')" times="2"/>
    <expect started="brute.wake" unit="boss" times="1"/>
    <expect that="boss.brute.phase == brute.calm"/>
    <wait for="7s"/>
    <expect that="in_phase(boss, brute.angry)"/>
    <expect ordered="cast" times="8"/>
    <expect ordered="cast(fireball, hero)" unit="boss" times="2"/>
    <expect ordered="cast(cleave, target: none)" times="4"/>
    <expect ordered="move" times="0"/>
    <forget/>
    <expect ordered="cast" times="0"/>
  </test>
  <test name="the test's own calls aren't counted">
    <yell unit="hero" text="Hello"/>
    <call action="pay(1)"/>
    <order unit="hero"><cast spell="cleave"/></order>
    <expect called="yell" times="0"/>
    <expect called="pay" times="0"/>
    <expect ordered="cast" times="0"/>
    <expect called="create_unit" times="0"/>
  </test>

  <test name="within goes on as soon as it holds">
    <expect that="waves == 2" within="20s"/>
    <expect that="now == 20s"/>
    <expect called="create_unit(soldier, blue)" times="6" within="1min"/>
    <expect raised="alarm(level: 4)" within="1min"/>
    <expect that="now == 40s"/>
    <expect that="now > 41s" within="5s"/>
    <expect that="now == 41050ms"/>
  </test>
  <test name="during waits for its whole period">
    <expect never="waves > 0" during="9999ms"/>
    <expect that="hero.alive" during="1ms"/>
    <expect started="win" times="0" during="5s"/>
    <expect that="now == 15s"/>
  </test>

  <test name="a unit is counted by its type, its tag or its owner of that time">
    <create_unit type="mule" owner="red" at="point(1, 1)" count="2"/>
    <damage unit="all_units()" amount="1" source="hero"/>
    <set variable="minion.owner" to="pink"/>
    <expect raised="unit_damaged(mule)" times="2"/>
    <expect raised="unit_damaged(armed, source: red)" times="4"/>
    <expect raised="unit_damaged(blue)" times="2"/>
    <expect raised="unit_damaged(pink)" times="0"/>
    <expect raised="unit_damaged(source: mule)" times="0"/>
    <expect called="yell(soldier)" times="2"/>
    <expect started="brute.wake" unit="blue" times="2"/>
    <expect started="brute.wake" unit="mule" times="0"/>
  </test>

  <test name="the winner's team wins">
    <kill unit="boss"/>
    <expect called="end_game" times="0"/>
    <expect winner="red" within="1min"/>
    <expect winner="pink"/>
  </test>
  <test name="the game's end cuts a wait short, and expectations go on">
    <kill unit="boss"/>
    <wait for="1h"/>
    <expect that="now == 2s and not boss.alive"/>
    <set variable="gold" to="500"/>
    <expect never="rich" during="1min"/>
    <expect that="now == 2s"/>
  </test>
  <test name="a game may end without a winner">
    <leave player="red"/>
    <expect winner="none"/>
  </test>
  <test name="a test may ask for more time" until="11min">
    <expect that="waves == 66" within="11min"/>
  </test>

  <test name="a part of a text">
    <raise event="chat(red, '-help')"/>
    <join player="guest"/>
    <expect called="message(to: red)" containing="the keep" times="1" note="the help is for {red}"/>
    <expect called="message" containing=", {guest}"/>
    <expect called="message(to: blue)" containing="the keep" times="0"/>
    <expect called="message" containing="The Keep" times="0"/>
    <expect raised="chat" containing="help"/>
  </test>

  <!-- At a look every 50 ms, each of these would take hours. -->
  <test name="a quiet decade" until="90000h">
    <disable trigger="wave"/>
    <expect never="rich or nearest_unit(boss) == hero" during="87600h"/>
    <expect that="now == 87600h"/>
  </test>
  <test name="a moment in a quiet decade" until="90000h">
    <disable trigger="wave"/>
    <expect that="now gt 87600h" within="88000h"/>
    <expect that="now == 87600h + 50ms"/>
  </test>
  <test name="the calendar is seen as it turns" until="900h" start_time="2026-12-31T04:59">
    <disable trigger="wave"/>
    <expect that="time_of_day() ge 5h" within="1h"/>
    <expect that="now == 1min"/>
    <expect that="day_of_week() == saturday" within="168h"/>
    <expect that="now == 43h + 1min"/>
    <wait for="2h"/>
    <expect that="time_of_day() lt 1h" within="48h"/>
    <expect that="now == 67h + 1min"/>
  </test>
  <test name="the time left on a timer is seen as it passes a bound" until="90000h">
    <disable trigger="wave"/>
    <start_timer timer="siege" for="87600h" repeat="true"/>
    <expect that="remaining(siege) le 30s" within="88000h"/>
    <expect that="now == 87600h - 30s"/>
    <expect that="20s gt remaining(siege)" within="1h"/>
    <expect that="now == 87600h - 20s + 50ms"/>
    <expect that="remaining(siege) gt 1h" within="1h"/>
    <expect that="now == 87600h"/>
    <pause_timer timer="siege"/>
    <expect never="remaining(siege) le 87599h" during="168h"/>
  </test>
  <test name="a clock is seen at the next step, also through a stub or arithmetic">
    <wait for="120ms"/>
    <expect that="now ge 130ms" within="1s"/>
    <expect that="now == 150ms"/>
    <stub function="tribute" value="if(now ge 1s, 7, 0)"/>
    <expect that="tribute() == 7" within="5s"/>
    <expect that="now == 1s"/>
    <expect that="now * 2 ge 3s" within="5s"/>
    <expect that="now == 1500ms"/>
  </test>
</tests>
