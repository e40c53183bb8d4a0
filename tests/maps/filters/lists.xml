<!-- A value or variable that is a list or set matches by any element. -->
<map format="1" name="lists">
  <include file="../world.xml"/>
  <constant name="primes" type="int[]" value="[2, 3]"/>
  <variable name="lucky" type="int[]" value="[1]"/>
  <variable name="kinds" type="unit_type[]" value="[wolf]"/>
  <variable name="sides" type="player_set" value="red"/>
  <trigger>
    <events><raised event="ping"><filter param="n" value="primes"/></raised></events>
    <actions><log text="prime {event.n}"/></actions>
  </trigger>
  <trigger>
    <events><raised event="ping"><filter param="n" variable="lucky"/></raised></events>
    <actions><log text="lucky {event.n}"/></actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="kinds" source="sides"/></events>
    <actions><log text="{event.unit} by {event.source}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="n" from="1" to="4"><raise event="ping(n)"/></for>
      <wait for="1s"/>
      <set variable="lucky[0]" to="4"/>
      <append variable="lucky" value="4"/>
      <raise event="ping(1)"/>
      <raise event="ping(4)"/>
      <damage unit="[bob, fang]" amount="1" source="ann"/>
      <damage unit="fang" amount="1" source="fang"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 lucky 1
0.000 prime 2
0.000 prime 3
1.000 lucky 4
1.000 fang by ann
-->
