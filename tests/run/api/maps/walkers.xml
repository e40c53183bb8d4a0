<map format="1" name="walkers" doc="Logs all that a unit's moves can cause, in every way that the engine can find it.">
  <player name="red"/>
  <player name="blue"/>
  <region name="field"><rect x="5" y="5" width="20" height="13"/></region>
  <region name="ditch"><rect x="14" y="-10" width="0.5" height="60"/></region>
  <unit_type name="scout"><behave as="scouting"/></unit_type>
  <unit_type name="arrow"/>
  <unit name="flag" type="arrow" owner="red" at="point(15, 15)"/>
  <variable name="everyone" type="group"/>

  <behavior name="scouting">
    <variable name="home" type="point" value="self.position"/>
    <variable name="rival" type="unit"/>
    <variable name="haunt" type="region"/>
    <trigger>
      <events><unit_approaches unit="enemy" range="6"/></events>
      <actions><log text="{now} {self} sees {event.unit}"/><set variable="rival" to="event.unit"/></actions>
    </trigger>
    <trigger>
      <events><unit_departs unit="enemy" range="6"/></events>
      <actions><log text="{now} {self} loses {event.unit}"/><set variable="haunt" to="circle(self, 3)"/></actions>
    </trigger>
    <trigger>
      <events><unit_leaves region="haunt"/></events>
      <actions><log text="{now} {event.unit} is out of the haunt of {self}, among {count(units_in(field))}"/></actions>
    </trigger>
    <trigger>
      <events><unit_approaches unit="self" near="arrow" range="1"/></events>
      <actions><log text="{now} {self} touches {event.near}"/></actions>
    </trigger>
    <trigger>
      <events><becomes_true that="distance(self, home) gt 9"/></events>
      <actions><log text="{now} {self} strays to {self.position}"/><set variable="home" to="self.position"/></actions>
    </trigger>
    <trigger>
      <events><value_changes of="rival.alive and 2 ge distance(self.position, rival)"/></events>
      <actions><log text="{now} {self} and {rival}: {distance(self, rival)}"/></actions>
    </trigger>
  </behavior>

  <trigger>
    <events><unit_created/></events>
    <actions><append variable="everyone" value="event.unit"/></actions>
  </trigger>
  <trigger>
    <events><unit_enters/></events>
    <actions><log text="{now} {event.unit} enters {event.region}"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves/></events>
    <actions><log text="{now} {event.unit} leaves {event.region}"/></actions>
  </trigger>
  <trigger>
    <events><unit_approaches unit="arrow" near="arrow" range="2"/></events>
    <actions><log text="{now} {event.unit} passes {event.near}"/></actions>
  </trigger>
  <trigger>
    <events><unit_departs near="flag" range="4"/></events>
    <actions><log text="{now} {event.unit} leaves the flag"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="count(everyone where distance(it, flag) lt 7) + 100 * count(units_in(field))"/></events>
    <actions><log text="{now} the counts change"/></actions>
  </trigger>
  <trigger>
    <events><every period="730ms"/></events>
    <actions>
      <log text="{now} {units_near(point(10, 10), 6)} {nearest_unit(point(20, 8))} {nearest_unit(flag, everyone)}"/>
    </actions>
  </trigger>
</map>
