<!-- Each of these is a run error, and an error beside the caller spares the caller. -->
<map format="1" name="lists_and_types">
  <include file="../world.xml"/>
  <variable name="numbers" type="int[]" value="[9223372036854775807, 1]"/>
  <variable name="kills" type="int[unit_type]"/>
  <variable name="kind" type="unit_type"/>
  <action name="attempt">
    <param name="n" type="int"/>
    <actions>
      <if that="n == 1"><log text="{sum(numbers)}"/></if>
      <else_if that="n == 2"><discard variable="numbers" index="2"/></else_if>
      <else_if that="n == 3"><log text="{kind.speed}"/></else_if>
      <else_if that="n == 4"><increase variable="kills[kind]"/></else_if>
      <log text="{n} went on"/>
    </actions>
  </action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <for name="n" from="1" to="5"><call action="attempt(n)" wait="false"/></for>
    </actions>
  </trigger>
</map>
<!-- fails naming table -->
<!-- prints
0.000 5 went on
-->
