<map format="1" name="zone" doc="Guards that are alert for as long as a hero is in their sight.">
  <unit_type name="hero"/>
  <unit_type name="monster"><behave as="guard"/></unit_type>
  <variable name="result" type="int" doc="How many guards are alert."/>

  <behavior name="guard">
    <variable name="foe" type="unit"/>
    <phase name="resting">
      <trigger name="notice">
        <events><unit_approaches near="self" range="8" unit="hero"/></events>
        <actions>
          <set variable="foe" to="event.unit"/>
          <increase variable="result"/>
          <go phase="alert"/>
        </actions>
      </trigger>
    </phase>
    <phase name="alert">
      <trigger name="forget">
        <events><unit_departs near="self" range="8" unit="foe"/></events>
        <actions>
          <increase variable="result" by="-1"/>
          <go phase="resting"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</map>
