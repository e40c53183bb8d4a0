<!-- What <daily>, `per` and `bank` refuse. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <variable name="best" type="player[]" bank="true"/> <!-- error: outlast -->
  <variable name="day" type="weekday"/>
  <behavior name="b">
    <variable name="n" type="int" bank="true"/> <!-- error: world -->
  </behavior>
  <trigger>
    <events>
      <daily at="24:00"/> <!-- error: time -->
      <daily at="5"/> <!-- error: time -->
      <daily at="０５：００" days="friday"/>
      <daily at="05:00" days="[]"/> <!-- error: never -->
      <daily at="05:00" days="day"/> <!-- error: constant -->
    </events>
    <locals>
      <variable name="m" type="int" bank="true"/> <!-- error: world -->
    </locals>
    <actions><exclusive name="x" per="3"><wait for="1s"/></exclusive></actions> <!-- error: player -->
  </trigger>
</map>
