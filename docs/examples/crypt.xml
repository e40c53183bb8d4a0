<map format="1" name="crypt">
  <use vocabulary="dungeon.xml"/>
  <player name="party"/>
  <player name="undead"/>
  <unit_type name="knight" max_life="100" speed="2" tags="heroes"><with property="armour" value="5"/></unit_type>
  <unit_type name="lich" max_life="60"><with property="armour" value="2"/></unit_type>
  <unit_type name="skeleton" max_life="20"/>
  <region name="hall"><rect x="5" y="-5" width="20" height="10"/></region>
  <unit name="arthur" type="knight" owner="party" at="point(0, 0)"/>
  <unit name="morgath" type="lich" owner="undead" at="point(20, 0)"/>
  <constant name="holy_scroll" type="item" value="4501"/>
  <constant name="bone_crown" type="item" value="7720"/>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions><order unit="arthur"><move to="point(10, 0)"/></order></actions>
  </trigger>

  <trigger name="ambush" once="true">
    <events><unit_enters region="hall" unit="heroes"/></events>
    <actions>
      <log text="{event.unit} enters the hall"/>
      <create_unit type="skeleton" owner="undead" at="point(12, 0)" count="2"/>
      <repeat times="3">
        <order unit="morgath" mode="append"><cast spell="fireball" target="top_threat(morgath)"/></order>
      </repeat>
    </actions>
  </trigger>

  <trigger name="scroll">
    <events><item_used item="holy_scroll"/></events>
    <actions><damage unit="enemies(party)" amount="70" source="event.unit"/></actions>
  </trigger>

  <trigger name="wounds">
    <events><unit_damaged/></events>
    <actions><log text="{event.unit} takes {event.amount}, and has {event.unit.life} left"/></actions>
  </trigger>

  <trigger name="victory">
    <events><unit_dies unit="morgath"/></events>
    <actions>
      <drop_loot item="bone_crown" at="morgath"/>
      <end_game winner="party"/>
    </actions>
  </trigger>

  <trigger name="defeat">
    <events><unit_dies unit="arthur"/></events>
    <actions><end_game winner="undead"/></actions>
  </trigger>
</map>
