<!-- A real or duration out of range is a run error, also where an int widens. -->
<map format="1" name="real_and_duration_overflow">
  <include file="../world.xml"/>
  <variable name="huge" type="int" value="9000000000000000000"/>
  <variable name="big" type="real" value="900000000000000"/>
  <trigger name="sums">
    <events><raised event="ping"/></events>
    <actions>
      <if that="event.n == 1"><log text="{big + big}"/></if>
      <if that="event.n == 2"><log text="{big * 1.5}"/></if>
      <if that="event.n == 3"><log text="{big / 0.5}"/></if>
      <if that="event.n == 4"><set variable="big" to="huge"/></if>
      <if that="event.n == 5"><log text="{1h * huge}"/></if>
      <log text="{event.n} survived, with {big}"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="1" to="6"><raise event="ping(n)"/></for></actions>
  </trigger>
</map>
<!-- fails naming sums -->
<!-- prints
0.000 6 survived, with 900000000000000
-->
