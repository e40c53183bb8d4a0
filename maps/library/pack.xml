<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="pack">
  <include library="guard"/>

  <behavior name="pack"
            doc="When an enemy hurts it, it calls the allies of its pack. Those that are resting guards come to its help.">
    <doc lang="zh">被敌人打伤时呼唤同群的盟友，其中正在休息的守卫会赶来相助。</doc>
    <param name="earshot" type="real" value="12" doc="How far its call carries.">
      <doc lang="zh">呼唤能传多远。</doc>
    </param>
    <param name="kin" type="tag" value="none" doc="Who belongs to the pack. Without it, the units of its own type.">
      <doc lang="zh">哪些单位属于同群。不填则为与它同类型的单位。</doc>
    </param>

    <function name="belongs" type="bool" value="if(kin == none, other.type == self.type, other in kin)">
      <param name="other" type="unit"/>
    </function>

    <trigger name="call_for_help" cooldown="3s" doc="A blow that kills it is heard too.">
      <events><unit_damaged unit="self"/></events>
      <locals>
        <variable name="friends" type="group"
                  value="units_near(self, earshot) where it != self and belongs(it) and is_ally(it.owner, self.owner)"/>
      </locals>
      <!-- A call that could bring nobody mustn't use up the cooldown. -->
      <conditions>
        <check that="event.source.alive and not event.source.hidden and is_enemy(self.owner, event.source.owner)"/>
        <check that="not self.hidden and count(friends) gt 0"/>
      </conditions>
      <actions>
        <for_each name="friend" in="friends"><raise event="provoked(friend, event.source)"/></for_each>
      </actions>
    </trigger>
  </behavior>
</library>
