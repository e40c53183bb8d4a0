<!-- Each call of an action has its own parameters and locals, across waits too. -->
<map format="1" name="recursive_calls">
  <action name="descend">
    <param name="depth" type="int"/>
    <locals><variable name="mark" type="int" value="depth * 10"/></locals>
    <actions>
      <if that="depth lt 3"><wait for="1s"/><call action="descend(depth + 1)"/></if>
      <log text="{depth} {mark}"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><call action="descend(1)"/></actions>
  </trigger>
</map>
<!-- prints
2.000 3 30
2.000 2 20
2.000 1 10
-->
