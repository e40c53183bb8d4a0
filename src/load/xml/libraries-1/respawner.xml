<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="respawner">
  <behavior name="respawner" doc="Comes back to life where it first stood. Its other behaviors start again.">
    <param name="delay" type="duration" value="30s" doc="The least time that it stays dead."/>
    <param name="spread" type="duration" value="0s" doc="Up to this much more, so that a camp returns one by one."/>
    <variable name="home" type="point" value="self.position"/>

    <trigger name="rise">
      <events><unit_dies unit="self"/></events>
      <actions>
        <wait for="delay + random(0s, spread)"/>
        <revive at="home"/>
      </actions>
    </trigger>
  </behavior>
</library>
