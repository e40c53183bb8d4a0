<!-- break and continue act on the innermost loop, of any kind. -->
<map format="1" name="break_and_continue">
  <variable name="n" type="int"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="i" from="1" to="3">
        <if that="i == 2"><continue/></if>
        <for_each name="j" in="[1, 2, 3, 4]">
          <if that="j == 1"><continue/></if>
          <if that="j == 3"><break/></if>
          <log text="{i} {j}"/>
        </for_each>
      </for>
      <while that="true"><increase variable="n"/><if that="n lt 3"><continue/></if><break/></while>
      <repeat times="2"><increase variable="n"/><continue/><log text="unreachable"/></repeat>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 2
0.000 3 2
0.000 5
-->
