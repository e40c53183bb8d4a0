<!-- A phase_starts that a later go has overtaken is dropped. -->
<map format="1" name="overtaken_phase_starts">
  <include file="../world.xml"/>
  <behavior name="guard">
    <trigger>
      <events><raised event="ping"/></events>
      <actions>
        <if that="event.n == 1"><go phase="wary"/></if>
        <go phase="fighting"/>
      </actions>
    </trigger>
    <trigger>
      <events><phase_starts/></events>
      <actions><log text="{event.phase}"/></actions>
    </trigger>
    <phase name="resting"/>
    <phase name="wary"/>
    <phase name="fighting"/>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="guard"/>
      <wait for="1s"/>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 resting
1.000 fighting
-->
