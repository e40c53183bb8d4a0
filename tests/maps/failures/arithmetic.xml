<!-- Division by zero, and a root of a negative number, are run errors. -->
<map format="1" name="arithmetic">
  <include file="../world.xml"/>
  <variable name="zero" type="int"/>
  <trigger name="sums">
    <events><raised event="ping"/></events>
    <actions>
      <if that="event.n == 1"><log text="{1 / zero}"/></if>
      <if that="event.n == 2"><log text="{1 % zero}"/></if>
      <if that="event.n == 3"><log text="{1.5 % zero}"/></if>
      <if that="event.n == 4"><log text="{1s / zero}"/></if>
      <if that="event.n == 5"><log text="{1s / (1s * zero)}"/></if>
      <if that="event.n == 6"><log text="{sqrt(zero - 1)}"/></if>
      <log text="{event.n} survived"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="1" to="7"><raise event="ping(n)"/></for></actions>
  </trigger>
</map>
<!-- fails naming sums -->
<!-- prints
0.000 7 survived
-->
