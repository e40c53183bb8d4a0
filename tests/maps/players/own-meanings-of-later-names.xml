<!-- A map that has its own `defeat`, `daily`, `today` and the like keeps their meanings, and needs no calendar. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <preset name="weekday"><option name="monday"/><option name="rest"/></preset>
  <property name="defeated" of="player" type="int" value="2"/>
  <variable name="today" type="weekday" value="rest"/>
  <function name="time_of_day" type="int" value="7"/>
  <event name="player_defeated"><param name="who" type="player"/></event>
  <event name="daily"/>
  <action name="defeat">
    <param name="who" type="player"/>
    <actions><increase variable="who.defeated"/><raise event="player_defeated(who)"/><raise event="daily"/></actions>
  </action>
  <trigger>
    <events><map_starts/></events>
    <actions><call action="defeat(red)"/></actions>
  </trigger>
  <trigger>
    <events><raised event="player_defeated"/></events>
    <actions><log text="{event.who.defeated} {today}"/></actions>
  </trigger>
  <trigger>
    <events><raised event="daily"/></events>
    <actions><log text="{time_of_day()}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 3 rest
0.000 7
-->
