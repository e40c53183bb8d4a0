<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="wanderer">
  <behavior name="wanderer" doc="Strolls about its home whenever it has nothing else to do.">
    <param name="radius" type="real" value="5" doc="How far from home it strolls."/>
    <param name="pause" type="duration" value="6s" doc="The average rest between two strolls."/>
    <param name="audience" type="tag" value="none"
           doc="If given, it strolls only while such a unit is near, and costs nothing the rest of the time."/>
    <param name="seen_from" type="real" value="30" doc="How near the audience must be."/>
    <variable name="home" type="point" value="self.position"/>

    <phase name="dozing">
      <trigger name="restless">
        <events><phase_starts/></events>
        <conditions><check that="audience == none"/></conditions>
        <actions><go phase="strolling"/></actions>
      </trigger>
      <trigger name="wake" doc="An audience that is still near approaches anew each time that this phase starts.">
        <events><unit_approaches unit="audience" range="seen_from"/></events>
        <actions><go phase="strolling"/></actions>
      </trigger>
    </phase>

    <phase name="strolling">
      <trigger name="stroll">
        <events><after delay="random(pause / 2, pause * 1.5)"/></events>
        <actions>
          <if that="order_count(self) == 0">
            <order><move to="random_point(circle(home, radius))"/></order>
          </if>
          <wait_for_orders/>
          <go phase="dozing"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
