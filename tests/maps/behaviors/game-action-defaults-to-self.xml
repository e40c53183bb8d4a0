<!-- In a behavior, the `unit` of a game's action is self unless it is given. -->
<map format="1" name="game_action_defaults_to_self">
  <include file="../world.xml"/>
  <use vocabulary="parts/voices.xml"/>
  <behavior name="loud">
    <trigger><events><behavior_starts/></events><actions><yell text="Ho"/></actions></trigger>
  </behavior>
  <trigger><events><map_starts/></events><actions><attach unit="bob" as="loud"/></actions></trigger>
</map>
<!-- prints
[0.000] action yell(unit: bob, text: Ho)
-->
