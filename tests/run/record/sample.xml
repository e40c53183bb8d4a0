<!-- The map of the recordings here. Every later engine must replay them: change none. -->
<map format="1" name="sample">
  <use vocabulary="game.xml"/>
  <player name="red"/>
  <unit_type name="marine" max_life="40"/>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <variable name="gold" type="int" value="5"/>
  <variable name="finder" type="unit"/>

  <behavior name="wary">
    <param name="level" type="int"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions><log text="wary {level}"/></actions>
    </trigger>
  </behavior>

  <trigger>
    <events><player_joins/></events>
    <actions><log text="{event.player} joins"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions><log text="gold {gold}, ann at {ann.position}"/>
      <order unit="ann"><move to="point(10, 0)"/></order>
    </actions>
  </trigger>
  <trigger>
    <events><loot/></events>
    <actions>
      <set variable="finder" to="event.by"/>
      <log text="{finder} finds {count(event.prizes)}, {event.odds[fireball]}, {ann.position in event.near}: {event.note}"/>
      <damage unit="finder" amount="threat(finder)"/>
      <set variable="finder.speed" to="4"/>
      <set variable="red.score" to="1"/>
      <create_unit type="marine" owner="red" at="point(8, 8)"/>
    </actions>
  </trigger>
  <trigger name="report" enabled="false">
    <actions><log text="report: {finder.life} {finder.speed} {red.score}"/></actions>
  </trigger>
</map>
