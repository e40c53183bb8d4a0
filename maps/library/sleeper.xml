<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="sleeper">
  <behavior name="sleeper"
            doc="Is dormant while no unit of its audience is near, unless it has orders or has lately been in a fight.">
    <doc lang="zh">附近没有观众时进入休眠；有命令在身或刚交过手时除外。</doc>
    <param name="audience" type="tag" doc="Who keeps it awake."><doc lang="zh">哪些单位会让它保持清醒。</doc></param>
    <param name="seen_from" type="real" value="30" doc="How near the audience must be.">
      <doc lang="zh">观众要在多近的范围内。</doc>
    </param>
    <param name="linger" type="duration" value="10s" doc="How long it stays awake at the least, and after each blow.">
      <doc lang="zh">醒来后以及每次交手后，至少保持清醒多久。</doc>
    </param>

    <trigger name="set_alarm">
      <events><behavior_starts/></events>
      <actions><attach as="sleeper_alarm"/></actions>
    </trigger>
    <trigger name="stir">
      <events>
        <unit_damaged unit="self"/><unit_damaged source="self"/>
        <unit_attacked unit="self"/><unit_attacked source="self"/>
      </events>
      <actions><go phase="awake"/></actions>
    </trigger>

    <phase name="asleep" doc="It is dormant.">
      <doc lang="zh">休眠中。</doc>
      <trigger name="doze_off">
        <events><phase_starts/></events>
        <actions><set variable="self.dormant" to="true"/></actions>
      </trigger>
      <trigger name="wake">
        <events>
          <unit_approaches unit="audience" range="seen_from"/>
          <becomes_true that="order_count(self) gt 0"/>
        </events>
        <actions><go phase="awake"/></actions>
      </trigger>
    </phase>

    <phase name="awake" doc="Its behaviors' clocks run.">
      <doc lang="zh">清醒，各行为的计时照常进行。</doc>
      <trigger name="get_up">
        <events><phase_starts/></events>
        <conditions><check that="self.dormant"/></conditions>
        <actions><set variable="self.dormant" to="false"/></actions>
      </trigger>
      <trigger name="tire">
        <events><every period="linger" while="order_count(self) == 0"/></events>
        <conditions><check that="count(units_near(self, seen_from) where it != self and it in audience) == 0"/></conditions>
        <actions><go phase="asleep"/></actions>
      </trigger>
    </phase>
  </behavior>

  <behavior name="sleeper_alarm" doc="A sleeper attaches this, to wake the unit when the sleeper is detached.">
    <doc lang="zh">sleeper 会附加此行为，以便在自己被移除时唤醒单位。</doc>
    <trigger name="ring">
      <events><becomes_true that="not has_behavior(self, sleeper)"/></events>
      <actions><set variable="self.dormant" to="false"/><detach behavior="sleeper_alarm"/></actions>
    </trigger>
  </behavior>
</library>
