<map format="1" name="wilds" doc="Logs what moves cause where edges are few, so that movers have clearance and ranges are wide.">
  <player name="red"/>
  <player name="blue"/>
  <region name="pond"><circle x="40" y="150" radius="22"/><rect x="55" y="145" width="40" height="8"/></region>
  <region name="marsh">
    <polygon><point x="110" y="20"/><point x="190" y="45"/><point x="150" y="60"/><point x="135" y="120"/></polygon>
  </region>
  <unit_type name="scout"><behave as="scouting"/></unit_type>
  <unit_type name="beacon"><behave as="blinking"/></unit_type>
  <unit_type name="arrow"/>
  <variable name="quarry" type="unit"/>
  <variable name="snare" type="region"/>

  <behavior name="scouting">
    <variable name="home" type="point" value="self.position"/>
    <variable name="rival" type="unit"/>
    <phase name="calm">
      <trigger>
        <events><unit_approaches unit="enemy" range="7"/></events>
        <actions>
          <log text="{now} {self} sees {event.unit}"/>
          <set variable="rival" to="event.unit"/>
          <go phase="alert"/>
        </actions>
      </trigger>
      <trigger>
        <events><becomes_true that="distance(self, home) gt 12"/></events>
        <actions><log text="{now} {self} strays to {self.position}"/><set variable="home" to="self.position"/></actions>
      </trigger>
    </phase>
    <phase name="alert">
      <trigger>
        <events><unit_departs unit="enemy" range="9"/></events>
        <actions><log text="{now} {self} loses {event.unit}"/><go phase="calm"/></actions>
      </trigger>
      <trigger>
        <events><value_changes of="distance(home, self) le 6"/></events>
        <actions><log text="{now} {self} passes the fence"/></actions>
      </trigger>
      <trigger>
        <events><becomes_true that="rival.alive and distance(self, rival) lt 3"/></events>
        <actions><log text="{now} {self} closes with {rival}"/></actions>
      </trigger>
    </phase>
  </behavior>

  <behavior name="blinking" doc="Its ranges concern everyone, and come and go.">
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <wait_for_event timeout="2s"><unit_departs near="self" range="random(5, 14)"/></wait_for_event>
          <log text="{now} {self} blinks"/>
          <wait for="random(1s, 5s)"/>
        </while>
      </actions>
    </trigger>
  </behavior>

  <trigger>
    <events><every period="1700ms"/></events>
    <actions>
      <set variable="quarry" to="nearest_unit(point(random(0, 200), random(0, 200)))"/>
      <set variable="snare" to="circle(offset(quarry, 5, random(0, 359)), 4)"/>
      <log text="{now} {quarry} {units_near(quarry, 15)}"/>
    </actions>
  </trigger>
  <trigger>
    <events><unit_enters region="snare"/></events>
    <actions><log text="{now} {event.unit} is snared"/></actions>
  </trigger>
  <trigger>
    <events><unit_enters/><unit_leaves/></events>
    <actions><log text="{now} {event.unit} crosses {event.region}"/></actions>
  </trigger>
  <trigger>
    <events><every period="11s"/></events>
    <actions>
      <wait_for_event timeout="1s">
        <unit_approaches unit="arrow" near="arrow" range="5"/>
      </wait_for_event>
      <log text="{now} the arrows have met, or not"/>
    </actions>
  </trigger>
  <trigger>
    <events><unit_approaches unit="arrow" near="quarry" range="10"/></events>
    <actions><log text="{now} {event.unit} finds {event.near}"/></actions>
  </trigger>
</map>
