<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="kiter">
  <behavior name="kiter"
            doc="Charges an enemy, stuns it, falls back and shoots, over and over. Use it in place of guard.">
    <param name="sight" type="real" value="10" doc="How near an enemy must come. It lets go of one twice as far."/>
    <param name="rush" type="real" value="2" doc="How many times as fast it is in a charge."/>
    <param name="stun" type="duration" value="2s" doc="How long the foe stands still."/>
    <param name="volley" type="duration" value="6s" doc="How long it shoots before the next charge."/>
    <variable name="pace" type="real" value="self.speed" doc="Its speed outside a charge."/>
    <variable name="foe" type="unit"/>

    <function name="within_reach" type="bool"
              value="other.alive and not other.hidden and is_enemy(self.owner, other.owner)
                     and distance(self, other) le sight * 2">
      <param name="other" type="unit"/>
    </function>

    <trigger name="slow_down" doc="Also after a revival, in case it died in a charge.">
      <events><behavior_starts/><phase_ends phase="charging"/></events>
      <actions><set variable="self.speed" to="pace"/></actions>
    </trigger>
    <trigger name="let_go" phases="charging falling_back shooting">
      <events><becomes_true that="not within_reach(foe)"/></events>
      <actions>
        <order mode="insert" name="fight"/>
        <go phase="watching"/>
      </actions>
    </trigger>

    <phase name="watching">
      <trigger name="notice">
        <events><unit_approaches range="sight"/></events>
        <conditions><check that="within_reach(event.unit)"/></conditions>
        <actions><set variable="foe" to="event.unit"/><go phase="charging"/></actions>
      </trigger>
      <trigger name="strike_back">
        <events><unit_damaged unit="self"/></events>
        <conditions><check that="self.alive and within_reach(event.source)"/></conditions>
        <actions><set variable="foe" to="event.source"/><go phase="charging"/></actions>
      </trigger>
    </phase>

    <phase name="charging">
      <trigger name="charge" doc="A foe that it can't catch in three seconds is shot at instead.">
        <events><phase_starts/></events>
        <actions>
          <set variable="self.speed" to="pace * rush"/>
          <order mode="insert" name="fight"><follow target="foe"/></order>
          <wait_until that="distance(self, foe) le 1.5" timeout="3s">
            <on_timeout><go phase="shooting"/></on_timeout>
          </wait_until>
          <order unit="foe" mode="insert" name="stun"><hold for="stun"/></order>
          <go phase="falling_back"/>
        </actions>
      </trigger>
    </phase>

    <phase name="falling_back">
      <trigger name="step_back">
        <events><phase_starts/></events>
        <actions>
          <order mode="insert" name="fight"><move to="offset(foe, self.range, angle(foe, self))"/></order>
          <wait_for_event><order_ends unit="self" order="move"/></wait_for_event>
          <go phase="shooting"/>
        </actions>
      </trigger>
    </phase>

    <phase name="shooting">
      <trigger name="shoot">
        <events><phase_starts/></events>
        <actions>
          <order mode="insert" name="fight"><attack target="foe"/></order>
          <wait for="volley"/>
          <go phase="charging"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
