<!-- After a go, neither phase's triggers start for the event that caused it. -->
<map format="1" name="go_during_a_turn">
  <include file="../world.xml"/>
  <behavior name="guard">
    <phase name="resting">
      <trigger>
        <events><raised event="ping"/></events>
        <actions><go phase="fighting"/></actions>
      </trigger>
      <trigger>
        <events><raised event="ping"/></events>
        <actions><log text="resting hears"/></actions>
      </trigger>
    </phase>
    <phase name="fighting">
      <trigger>
        <events><raised event="ping"/></events>
        <actions><log text="fighting hears {event.n}"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="guard"/>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 fighting hears 2
-->
