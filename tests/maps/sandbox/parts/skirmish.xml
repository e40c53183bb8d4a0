<!-- A busy map that uses all of the sandbox at odd milliseconds, for comparing two ways of playing it. -->
<map format="1" name="skirmish">
  <terrain width="30" height="20">
    <rect x="14" y="0" width="1" height="8"/>
    <rect x="14" y="11" width="1" height="6"/>
    <circle x="7" y="10" radius="2"/>
  </terrain>
  <player name="red"/>
  <player name="blue"/>
  <button name="rally"/>
  <unit_type name="archer" max_life="30" speed="3.3" damage="7" range="4" cooldown="730ms"/>
  <unit_type name="hound" max_life="25" speed="5.7" damage="5" range="1" cooldown="410ms"/>
  <region name="west"><rect x="0" y="0" width="4" height="20"/></region>
  <region name="east"><rect x="26" y="0" width="4" height="20"/></region>
  <region name="door"><rect x="14" y="8" width="1" height="3"/></region>
  <path name="beat"><point x="2" y="2"/><point x="20" y="3"/><point x="12" y="18"/></path>
  <unit name="scout" type="hound" owner="red" at="point(1, 1)"><with property="min_life" value="1"/></unit>
  <unit name="pup" type="hound" owner="red" at="point(28, 19)"/>
  <variable name="fresh" type="unit"/>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions>
      <order unit="scout"><patrol path="beat"/></order>
      <order unit="pup"><follow target="scout"/></order>
    </actions>
  </trigger>
  <trigger name="waves">
    <events><every period="random(300ms, 1300ms)"/></events>
    <actions>
      <create_unit type="archer" owner="red" at="random_point(west)" into="fresh"/>
      <order unit="fresh"><attack_move to="random_point(east)"/><move_along path="beat"/></order>
      <create_unit type="hound" owner="blue" at="random_point(east)" into="fresh"/>
      <order unit="fresh"><attack target="pick(enemies(blue))"/><attack_move to="random_point(west)"/></order>
    </actions>
  </trigger>
  <trigger name="meddle">
    <events><every period="random(1, 12) * 25ms"/></events>
    <actions>
      <set variable="fresh" to="pick(units_of(archer))"/>
      <choose>
        <option><order unit="fresh" mode="insert"><hold for="130ms"/></order></option>
        <option><order unit="fresh"><attack_move to="random_point(east)"/></order></option>
        <option><teleport unit="fresh" to="random_point(west)"/></option>
        <option><block_ground region="door"/><show_button button="rally" text="Shut at {now}" to="red"/></option>
        <option><clear_ground region="door"/><hide_button button="rally"/></option>
      </choose>
    </actions>
  </trigger>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="{event.source} at {event.source.position} hits {event.unit}: {event.unit.life}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger>
    <events><every period="333ms"/></events>
    <actions><log text="{scout.position} {pup.position}"/></actions>
  </trigger>
</map>
