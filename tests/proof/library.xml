<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts combinations of the library's behaviors through random trouble, each in a pen of its own with a gate across the
     middle, and notes what they do wrong. It uses only the first release's nine, so that it can be played with those. -->
<map format="1" name="library_trials">
  <include library="coward"/>
  <include library="escort"/>
  <include library="guard"/>
  <include library="kiter"/>
  <include library="pack"/>
  <include library="patroller"/>
  <include library="respawner"/>
  <include library="wanderer"/>
  <include library="wave_spawner"/>

  <player name="wild"/>
  <player name="people"/>
  <player name="referees" neutral="true"/>
  <tag name="friends"/>
  <unit_type name="beast" max_life="200" speed="4" damage="1" range="2"/>
  <unit_type name="hunter" max_life="10000" speed="3" damage="5" range="3"/>
  <unit_type name="bystander" tags="friends"/>
  <unit_type name="rat" speed="4"/>
  <unit_type name="referee"/>
  <region name="gates"><rect x="10" y="0" width="1" height="3200"/></region>

  <preset name="peace"><option name="stands"/><option name="wanders"/><option name="patrols"/><option name="travels"/></preset>
  <preset name="war"><option name="meek"/><option name="guards"/><option name="kites"/><option name="other"/></preset>
  <preset name="period">
    <option name="trouble"/>
    <option name="standoff" doc="The gate is shut, and the hunter stands behind it."/>
    <option name="calm"/>
    <option name="rest"/>
    <option name="over"/>
  </preset>
  <variable name="stage" type="period"/>
  <variable name="faults" type="text[]"/>
  <variable name="judged" type="int"/>
  <event name="equip" doc="Lets a tests file add behaviors, by the bits of `extras` above the lowest four.">
    <param name="unit" type="unit"/>
    <param name="fighter" type="war"/>
    <param name="extras" type="int"/>
  </event>
  <function name="has_bit" type="bool" value="floor(bits / bit) % 2 == 1">
    <param name="bits" type="int"/>
    <param name="bit" type="int"/>
  </function>

  <action name="fault">
    <param name="what" type="text"/>
    <param name="subject" type="unit"/>
    <actions><append variable="faults" value="{what}: {subject} at {now}"/></actions>
  </action>

  <action name="hold_trials">
    <param name="pastime" type="peace"/>
    <param name="fighter" type="war"/>
    <param name="pens" type="int"/>
    <locals><variable name="judge" type="unit"/></locals>
    <actions>
      <for name="extras" from="0" to="pens - 1">
        <create_unit type="referee" owner="referees" at="point(0, extras * 50)" into="judge"/>
        <attach unit="judge" as="trial(pastime, fighter, extras)"/>
      </for>
      <repeat times="3">
        <wait for="random(2s, 5s)"/><block_ground region="gates"/>
        <wait for="random(1s, 4s)"/><clear_ground region="gates"/>
      </repeat>
      <block_ground region="gates"/>
      <set variable="stage" to="standoff"/>
      <wait for="8s"/>
      <clear_ground region="gates"/>
      <set variable="stage" to="calm"/>
      <wait for="22s"/>
      <set variable="stage" to="rest"/>
      <wait for="8s"/>
      <set variable="stage" to="over"/>
    </actions>
  </action>

  <behavior name="trial">
    <param name="pastime" type="peace"/>
    <param name="fighter" type="war"/>
    <param name="extras" type="int"/>
    <variable name="subject" type="unit"/>
    <variable name="foe" type="unit"/>
    <variable name="friend" type="unit"/>
    <variable name="put_at" type="point"/>
    <variable name="orders" type="int" doc="How many the subject has started in this stage."/>
    <timer name="stunned"/>

    <function name="spot" type="point" value="point(x, self.position.y + y)">
      <param name="x" type="real"/>
      <param name="y" type="real"/>
    </function>
    <function name="anywhere" type="point" value="spot(random(2, 8) + 11 * random(0, 1), random(2, 6))"/>
    <function name="goal" type="point" value="spot(18, 4)"/>
    <function name="is_held" type="bool" value="subject.alive and (is_running(stunned) or subject.paused)"/>

    <action name="require">
      <param name="holds" type="bool"/>
      <param name="what" type="text"/>
      <actions><if that="not holds"><call action="fault(what, subject)"/></if></actions>
    </action>
    <action name="put">
      <param name="at" type="point"/>
      <actions>
        <set variable="put_at" to="at"/>
        <if that="subject.alive"><teleport unit="subject" to="at"/></if>
        <else><revive unit="subject" at="at"/></else>
      </actions>
    </action>

    <trigger name="set_up">
      <events><behavior_starts/></events>
      <actions>
        <block_ground region="rect(spot(0, 0), 22, 1)"/>
        <block_ground region="rect(spot(0, 7), 22, 1)"/>
        <block_ground region="rect(spot(0, 0), 1, 8)"/>
        <block_ground region="rect(spot(21, 0), 1, 8)"/>
        <create_unit type="beast" owner="wild" at="spot(4, 4)" into="subject"/>
        <create_unit type="hunter" owner="people" at="anywhere()" into="foe"/>
        <create_unit type="bystander" owner="referees" at="spot(10, 6)" into="friend"/>
        <if that="pastime == wanders"><attach unit="subject" as="wanderer(radius: 2, pause: 3s)"/></if>
        <if that="pastime == patrols"><attach unit="subject" as="patroller([spot(7, 2), spot(13, 5)], pause: 2s)"/></if>
        <if that="pastime == travels">
          <attach unit="subject" as="escort([spot(8, 2), spot(2, 5), spot(8, 5), goal()], friends, within: 15, fright: 1s)"/>
        </if>
        <if that="fighter == guards"><attach unit="subject" as="guard(leash: 6)"/></if>
        <if that="fighter == kites"><attach unit="subject" as="kiter(stun: 1s, volley: 2s)"/></if>
        <if that="has_bit(extras, 1)"><attach unit="subject" as="coward(below: 80, flight: 2, cower: 1s)"/></if>
        <if that="has_bit(extras, 2)">
          <attach unit="subject" as="pack"/>
          <create_unit type="beast" owner="wild" at="spot(2, 2)"/>
        </if>
        <if that="has_bit(extras, 4)"><attach unit="subject" as="respawner(1s)"/></if>
        <if that="has_bit(extras, 8)">
          <attach unit="subject" as="wave_spawner([wave_of(rat, 1)], [spot(8, 4), goal()], rest: 3s, side: referees)"/>
        </if>
        <raise event="equip(subject, fighter, extras)"/>
      </actions>
    </trigger>

    <trigger name="make_trouble">
      <events><every period="random(100ms, 1.5s)" while="stage == trouble"/></events>
      <actions>
        <choose>
          <option weight="3">
            <if that="subject.alive">
              <order unit="subject" mode="insert" name="stun"><hold for="2s"/></order>
              <start_timer timer="stunned" for="1999ms"/>
            </if>
          </option>
          <option><pause_unit unit="subject"/></option>
          <option weight="2">
            <resume_unit unit="subject"/>
            <show_unit unit="[subject, foe, friend]"/>
            <set variable="subject.owner" to="wild"/>
          </option>
          <option><set variable="subject.owner" to="people"/></option>
          <option><hide_unit unit="pick([subject, foe, friend])"/></option>
          <option><modify unit="subject" field="speed" times="0" for="2s"/></option>
          <option><call action="put(anywhere())"/></option>
          <option weight="2"><revive unit="foe"/><teleport unit="foe" to="anywhere()"/></option>
          <option><order unit="foe"><attack target="subject"/></order></option>
          <option weight="2"><damage unit="subject" amount="30" source="foe"/></option>
          <option>
            <stop_timer timer="stunned"/>
            <choose>
              <option><order unit="subject"/></option>
              <option><order unit="subject"><hold for="1s"/></order></option>
              <option><order unit="subject"><move to="anywhere()"/></order></option>
            </choose>
          </option>
          <option weight="0.5"><kill unit="pick([subject, foe])"/></option>
          <option>
            <detach unit="subject" behavior="pick([guard, kiter, wanderer, patroller, escort, coward, wave_spawner])"/>
          </option>
        </choose>
      </actions>
    </trigger>
    <trigger name="lose_stun">
      <events><unit_dies unit="subject"/></events>
      <actions><stop_timer timer="stunned"/></actions>
    </trigger>

    <trigger name="watch_steps">
      <events><value_changes of="if(is_held(), subject.position, spot(0, 0))"/></events>
      <conditions><check that="event.old != spot(0, 0) and event.new != spot(0, 0)"/></conditions>
      <actions><call action="require(event.new == put_at, 'moves while held')"/></actions>
    </trigger>
    <trigger name="watch_life">
      <events><value_changes of="if(is_held(), subject.life, 0)"/></events>
      <actions><call action="require(event.old == 0 or event.new lt event.old, 'heals while held')"/></actions>
    </trigger>
    <trigger name="watch_blows">
      <events><unit_attacked source="subject"/><order_starts unit="foe" order="hold"/></events>
      <actions><call action="require(not is_held(), 'strikes while held')"/></actions>
    </trigger>
    <trigger name="watch_sleep">
      <events><becomes_true that="subject.alive and subject.dormant and order_count(subject) gt 0"/></events>
      <!-- The sleeper's own watch may be tested after this one. -->
      <actions><wait for="1ms"/><call action="require(not subject.dormant, 'sleeps on duty')"/></actions>
    </trigger>
    <trigger name="watch_arrival">
      <events><raised event="escort_arrives" unit="subject"/></events>
      <actions><call action="require(subject.position == goal(), 'arrives elsewhere')"/></actions>
    </trigger>
    <trigger name="count_orders">
      <events><order_starts unit="subject"/></events>
      <actions><increase variable="orders"/></actions>
    </trigger>

    <trigger name="judge">
      <events><becomes_true that="stage == standoff"/></events>
      <actions>
        <call action="put(spot(7, 4))"/>
        <resume_unit unit="subject"/>
        <set variable="subject.owner" to="wild"/>
        <revive unit="foe"/>
        <order unit="foe"/>
        <teleport unit="foe" to="spot(14, 4)"/>
        <show_unit unit="[subject, foe, friend]"/>
        <clear variable="orders"/>
        <wait_until that="stage == calm"/>
        <call action="require(orders le 30, 'spins before a shut gate')"/>
        <remove_unit unit="foe"/>
        <wait_until that="stage == rest"/>
        <clear variable="orders"/>
        <wait_until that="stage == over"/>

        <call action="require(subject.speed == 4 and not subject.dormant, 'keeps a changed field')"/>
        <if that="has_behavior(subject, wanderer) or has_behavior(subject, patroller)">
          <call action="require(orders gt 0, 'is stuck, and takes no walks')"/>
          <call action="require(orders le 10, 'spins in the calm')"/>
        </if>
        <else><call action="require(orders == 0 and order_count(subject) == 0, 'is stuck with orders')"/></else>
        <call action="require(not has_behavior(subject, guard) or in_phase(subject, guard.resting), 'is stuck as a guard')"/>
        <call action="require(not has_behavior(subject, kiter) or in_phase(subject, kiter.watching), 'is stuck as a kiter')"/>
        <call action="require(not has_behavior(subject, escort) or in_phase(subject, escort.stopped), 'is stuck as an escort')"/>
        <if that="has_behavior(subject, wave_spawner)">
          <call action="require(count(subject.wave_spawner.sent where distance(it, goal()) le 2) == 1, 'has a wave that is stuck')"/>
        </if>
        <increase variable="judged"/>
      </actions>
    </trigger>
  </behavior>
</map>
