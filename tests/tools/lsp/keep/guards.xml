<library format="1">
  <behavior name="sentry">
    <param name="leash" type="real" value="15"/>
    <variable name="foe" type="unit"/>
    <timer name="boredom"/>
    <phase name="resting">
      <trigger name="notice">
        <events><unit_approaches range="leash" unit="hero"/></events>
        <actions>
          <set variable="foe" to="event.unit"/>
          <start_timer timer="boredom" for="5s"/>
          <go phase="fighting"/>
        </actions>
      </trigger>
    </phase>
    <phase name="fighting"/>
    <trigger name="tire" phases="resting fighting">
      <events><timer_expires timer="boredom"/></events>
      <actions><disable trigger="notice"/></actions>
    </trigger>
  </behavior>
</library>
