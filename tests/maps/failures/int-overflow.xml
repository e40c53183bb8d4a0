<!-- Every way out of an int's range is a run error. -->
<map format="1" name="int_overflow">
  <include file="../world.xml"/>
  <variable name="top" type="int" value="9223372036854775807"/>
  <variable name="bottom" type="int" value="-top - 1"/>
  <trigger name="sums">
    <events><raised event="ping"/></events>
    <actions>
      <if that="event.n == 1"><log text="{top + 1}"/></if>
      <if that="event.n == 2"><log text="{bottom - 1}"/></if>
      <if that="event.n == 3"><log text="{top * 2}"/></if>
      <if that="event.n == 4"><log text="{-bottom}"/></if>
      <if that="event.n == 5"><log text="{abs(bottom)}"/></if>
      <if that="event.n == 6"><increase variable="top"/></if>
      <log text="{event.n} survived, with {top}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="1" to="7"><raise event="ping(n)"/></for></actions>
  </trigger>
</map>
<!-- fails naming sums -->
<!-- prints
0.000 7 survived, with 9223372036854775807
-->
