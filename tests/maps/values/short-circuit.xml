<!-- and, or and if evaluate only what they need. -->
<map format="1" name="short_circuit">
  <variable name="zero" type="int"/>
  <variable name="nobody" type="unit"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{zero != 0 and 1 / zero gt 0} {zero == 0 or 1 / zero gt 0}"/>
      <log text="{if(zero == 0, 5, 1 / zero)} {if(nobody.alive, nobody.life, -1)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 false true
0.000 5 -1
-->
