<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="summoner">
  <include library="guard"/>

  <event name="summon" doc="Raise this to have a summoner call up units around itself.">
    <doc lang="zh">发出此事件，可让召唤者在身边召唤单位。</doc>
    <param name="unit" type="unit" doc="The summoner."><doc lang="zh">召唤者。</doc></param>
    <param name="kind" type="unit_type" doc="Their type."><doc lang="zh">召唤物的单位类型。</doc></param>
    <param name="size" type="int" value="1" doc="How many."><doc lang="zh">数量。</doc></param>
  </event>
  <event name="bind_summon" doc="Raise this to make a unit that is already there one of a summoner's summons.">
    <doc lang="zh">发出此事件，可把已有的单位变成召唤者的召唤物。</doc>
    <param name="unit" type="unit" doc="The summoner."><doc lang="zh">召唤者。</doc></param>
    <param name="minion" type="unit" doc="The unit that is to go with it."><doc lang="zh">要随它一同消失的单位。</doc></param>
  </event>
  <event name="dismiss_summons" doc="Raise this to remove a summoner's summons.">
    <doc lang="zh">发出此事件，可移除召唤者的全部召唤物。</doc>
    <param name="unit" type="unit" doc="The summoner."><doc lang="zh">召唤者。</doc></param>
  </event>

  <behavior name="summoner"
            doc="Its summons are removed when it dies, is removed, changes owner, ends a fight as a guard, or loses this behavior.">
    <doc lang="zh">当它死亡、被移除、易主、作为守卫脱战或失去此行为时，它的召唤物随之消失。</doc>
    <param name="limit" type="int" value="10" doc="It calls up no more while it has this many.">
      <doc lang="zh">召唤物达到这个数量后不再召唤。</doc>
    </param>
    <param name="radius" type="real" value="2" doc="How far from it they appear."><doc lang="zh">召唤物出现在多远之内。</doc></param>
    <variable name="summons" type="group" doc="Its living summons."><doc lang="zh">还活着的召唤物。</doc></variable>

    <function name="is_fighting" type="bool" value="has_behavior(self, guard) and in_phase(self, guard.fighting)"/>

    <action name="bind">
      <param name="minion" type="unit"/>
      <actions>
        <append variable="summons" value="minion"/>
        <attach unit="minion" as="summoned(self)"/>
        <if that="is_fighting()"><raise event="provoked(minion, self.guard.foe)"/></if>
      </actions>
    </action>

    <trigger name="call_up">
      <events><raised event="summon"><filter param="unit" preset="self"/></raised></events>
      <locals><variable name="fresh" type="group"/></locals>
      <actions>
        <create_unit type="event.kind" owner="self.owner" at="random_point(circle(self, radius))"
                     count="max(0, min(event.size, limit - count(summons)))" into="fresh"/>
        <for_each name="minion" in="fresh"><call action="bind(minion)"/></for_each>
      </actions>
    </trigger>
    <trigger name="take_on">
      <events><raised event="bind_summon"><filter param="unit" preset="self"/></raised></events>
      <conditions><check that="event.minion.alive and event.minion != self"/></conditions>
      <actions><call action="bind(event.minion)"/></actions>
    </trigger>
    <trigger name="hand_over">
      <events><raised event="bind_summon"><filter param="minion" variable="summons"/></raised></events>
      <conditions>
        <check that="event.unit != self and event.unit != event.minion and event.unit.alive and has_behavior(event.unit, summoner)"/>
      </conditions>
      <actions><discard variable="summons" value="event.minion"/></actions>
    </trigger>
    <trigger name="dismiss">
      <events>
        <raised event="dismiss_summons"><filter param="unit" preset="self"/></raised>
        <value_changes of="is_fighting()" new="false"/>
        <value_changes of="self.owner"/>
      </events>
      <actions><clear variable="summons"/></actions>
    </trigger>
  </behavior>

  <behavior name="summoned"
            doc="A summoner gives this to each of its summons, since it can do nothing itself once it is removed or detached.">
    <doc lang="zh">召唤者会把此行为附加给每个召唤物，因为它自己被移除或失去行为之后就什么也做不了。</doc>
    <param name="master" type="unit" doc="The summoner."><doc lang="zh">召唤者。</doc></param>

    <trigger name="vanish">
      <events>
        <becomes_true that="not (master.alive and has_behavior(master, summoner) and self in master.summoner.summons)"/>
      </events>
      <actions><remove_unit/></actions>
    </trigger>
  </behavior>
</library>
