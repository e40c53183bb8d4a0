<map format="1" name="zone_timers" doc="The zone, with guards that also keep time, and a census of them.">
  <unit_type name="hero"/>
  <unit_type name="monster"><behave as="guard"/></unit_type>
  <variable name="result" type="int" doc="A sum of all that has happened."/>

  <trigger name="census">
    <events><map_starts/><unit_dies unit="monster"/></events>
    <actions><increase variable="result" by="count(units_of(monster))"/></actions>
  </trigger>

  <trigger name="inspection">
    <events><every period="10s"/></events>
    <actions><increase variable="pick(units_of(monster)).life" by="-1"/></actions>
  </trigger>

  <behavior name="guard">
    <variable name="foe" type="unit"/>
    <trigger name="look_round">
      <events><every period="random(5s, 60s)"/></events>
      <actions><increase variable="result"/></actions>
    </trigger>
    <phase name="resting">
      <trigger name="notice">
        <events><unit_approaches near="self" range="8" unit="hero"/></events>
        <actions>
          <set variable="foe" to="event.unit"/>
          <go phase="alert"/>
        </actions>
      </trigger>
    </phase>
    <phase name="alert">
      <trigger name="strike">
        <events><every period="1s"/></events>
        <actions><increase variable="result"/></actions>
      </trigger>
      <trigger name="forget">
        <events><unit_departs near="self" range="8" unit="foe"/></events>
        <actions><go phase="resting"/></actions>
      </trigger>
    </phase>
  </behavior>
</map>
