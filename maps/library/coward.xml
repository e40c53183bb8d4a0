<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="coward">
  <behavior name="coward" doc="Runs from a blow that leaves it badly hurt. It runs once, until it has been healed.">
    <doc lang="zh">被打成重伤时逃开。只逃一次，得到治疗后才会再逃。</doc>
    <param name="below" type="real" value="25" doc="The percentage of life under which it runs.">
      <doc lang="zh">生命低于这个百分比就逃。</doc>
    </param>
    <param name="flight" type="real" value="10" doc="How far it runs. With its back to a wall, it stays.">
      <doc lang="zh">逃多远。背后无路时留在原地。</doc>
    </param>
    <param name="cower" type="duration" value="3s" doc="How long it waits there before it takes up its orders again.">
      <doc lang="zh">逃到之后躲多久，再继续原来的命令。</doc>
    </param>
    <variable name="refuge" type="point" doc="Where it runs to."><doc lang="zh">逃往的地点。</doc></variable>

    <phase name="brave" doc="It has yet to run.">
      <doc lang="zh">还没有逃过。</doc>
      <trigger name="panic">
        <events><unit_damaged unit="self"/></events>
        <conditions>
          <check that="self.alive and self.life_percent lt below and event.source != none and event.source != self"/>
          <check that="self.speed gt 0"/>
        </conditions>
        <actions>
          <set variable="refuge" to="offset(self, flight, angle(event.source, self))"/>
          <order mode="insert" priority="40" name="flee" lasts="behavior">
            <move to="refuge"/>
            <hold for="cower"/>
          </order>
          <go phase="shaken"/>
        </actions>
      </trigger>
    </phase>

    <phase name="shaken" doc="It runs or has run, and is still badly hurt.">
      <doc lang="zh">正在逃或已经逃过，伤势仍重。</doc>
      <trigger name="take_heart">
        <events><becomes_true that="self.life_percent ge below"/></events>
        <actions>
          <order mode="insert" name="flee"/>
          <go phase="brave"/>
        </actions>
      </trigger>
      <trigger name="stop_running" doc="Rooted, it would never get there. Carried far off, it would run all the way back.">
        <events><phase_starts/></events>
        <locals><variable name="origin" type="point" value="self.position"/></locals>
        <actions>
          <wait_until that="order_count(self) == 0 or self.speed le 0 and distance(self, refuge) gt 0
                            or distance(self, origin) gt flight * 2"/>
          <order mode="insert" name="flee"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
