<!-- Locals, parameters and loop names hide a map's names, only where they are in scope. -->
<map format="1" name="locals_hide_declarations">
  <variable name="n" type="int" value="1"/>
  <function name="plus_n" type="int" value="x + n"><param name="x" type="int"/></function>
  <action name="show">
    <param name="n" type="text"/>
    <actions><log text="{n}"/></actions>
  </action>
  <trigger name="inner">
    <locals><variable name="n" type="int" value="20"/></locals>
    <actions>
      <increase variable="n"/>
      <log text="{n} {plus_n(n)}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="inner"/>
      <call action="show('word')"/>
      <for name="n" from="5" to="5"><log text="{n}"/></for>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 21 22
0.000 word
0.000 5
0.000 1
-->
