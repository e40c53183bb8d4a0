<!-- The saves beside this map were made by version 1 of the format, and every release must open them.
     Don't edit them, or this map. -->
<map format="1" name="siege">
  <player name="red"/>
  <player name="blue"/>
  <tag name="beast"/>
  <objective name="hold_out"/>
  <preset name="mood"><option name="calm"/><option name="wild"/></preset>
  <record name="deed"><field name="who" type="unit"/><field name="how" type="mood"/></record>
  <property name="fame" of="unit" type="int" value="1"/>
  <unit_type name="knight"/>
  <unit_type name="wolf" tags="beast"><behave as="guard(3)"/></unit_type>
  <region name="yard"><rect x="20" y="20" width="4" height="4"/></region>
  <unit name="ann" type="knight" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="knight" owner="red" at="point(0, 10)"/>
  <variable name="pack" type="group"/>
  <variable name="deeds" type="deed[]"/>
  <variable name="trap" type="region"/>
  <variable name="fallen" type="unit"/>
  <variable name="gold" type="int"/>
  <timer name="bell"/>
  <event name="horn"><param name="word" type="text"/></event>

  <behavior name="guard">
    <param name="reach" type="real"/>
    <variable name="barks" type="int"/>
    <phase name="resting">
      <trigger name="notice">
        <events><unit_approaches near="self" range="reach" unit="ann"/></events>
        <actions><increase variable="barks"/><go phase="awake"/></actions>
      </trigger>
    </phase>
    <phase name="awake">
      <trigger name="bark">
        <events><phase_starts/></events>
        <actions><wait for="100ms"/><log text="{self} barks {barks}"/></actions>
      </trigger>
    </phase>
  </behavior>

  <action name="toll">
    <param name="times" type="int"/>
    <actions>
      <for name="i" from="1" to="times"><wait for="1s"/><log text="toll {i}"/></for>
    </actions>
  </action>

  <trigger name="opening" once="true">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="blue" at="point(50, 50)" count="2" into="pack"/>
      <create_unit type="knight" owner="blue" at="point(9, 9)" into="fallen"/>
      <kill unit="fallen"/>
      <append variable="deeds" value="deed(who: fallen, how: wild)"/>
      <set variable="trap" to="circle(point(4 + gold, 0), 0.5)"/>
      <add_objective objective="hold_out" text="Hold out"/>
      <start_timer timer="bell" for="2500ms"/>
      <order unit="ann"><move to="point(4, 0)"/></order>
      <order unit="bob"><hold for="2200ms"/><follow target="ann"/></order>
      <run trigger="keeper" wait="true"/>
      <log text="kept; {deeds[0].who} was {deeds[0].how}"/>
      <wait_for_orders unit="ann"/>
      <teleport unit="ann" to="point(50, 48)"/>
      <wait for="500ms"/>
      <for_each name="wolf" in="pack"><kill unit="wolf"/><wait for="100ms"/></for_each>
    </actions>
  </trigger>
  <trigger name="keeper">
    <actions><exclusive name="tower"><call action="toll(3)"/></exclusive></actions>
  </trigger>
  <trigger name="visitor" overlap="queue">
    <events><after delay="1s"/><after delay="1200ms"/></events>
    <actions><exclusive name="tower"><increase variable="gold"/></exclusive></actions>
  </trigger>
  <trigger>
    <events><timer_expires timer="bell"/></events>
    <actions><raise event="horn('100% &quot;ready&quot;')"/></actions>
  </trigger>
  <trigger name="listener">
    <events><map_starts/></events>
    <actions>
      <wait_for_event name="call" timeout="1min"><raised event="horn"/></wait_for_event>
      <log text="{call.word}"/>
      <wait_until that="count(units_of(beast)) == 0"/>
      <log text="no beasts; {status(hold_out)}"/>
    </actions>
  </trigger>
  <trigger name="sprung">
    <events><unit_enters region="trap"/></events>
    <actions><increase variable="ann.fame"/></actions>
  </trigger>
  <trigger name="thinned">
    <events><becomes_true that="count(pack) == 1"/></events>
    <actions><log text="one left; gold {gold}, fame {ann.fame}"/></actions>
  </trigger>
  <trigger name="ledger" cooldown="1h">
    <events><value_changes of="gold"/></events>
    <actions><log text="gold changes"/></actions>
  </trigger>
</map>
