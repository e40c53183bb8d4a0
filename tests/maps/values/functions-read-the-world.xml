<!-- A function is evaluated at each call, and one of type text is a template. -->
<map format="1" name="functions_read_the_world">
  <include file="../world.xml"/>
  <variable name="gold" type="int" value="1"/>
  <function name="doubled" type="int" value="gold * 2"/>
  <function name="report" type="text" value="{who} has {doubled()}"><param name="who" type="unit"/></function>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{report(ann)}"/>
      <set variable="gold" to="5"/>
      <log text="{report(bob)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann has 2
0.000 bob has 10
-->
