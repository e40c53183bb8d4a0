<!-- A <for> takes any constant step, and never passes its last number or overflows. -->
<map format="1" name="for_steps">
  <include file="../world.xml"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <for name="i" from="3" to="1" step="-1"><log text="{i}"/><wait for="1s"/></for>
      <for name="i" from="1" to="3" step="-1"><log text="never"/></for>
      <for name="i" from="0" to="9" step="4"><if that="i == 4"><continue/></if><log text="{i}"/></for>
      <for name="i" from="9223372036854775806" to="9223372036854775807" step="2"><log text="once"/></for>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 3
1.000 2
2.000 1
3.000 0
3.000 8
3.000 once
-->
