<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="threat">
  <include library="guard"/>

  <record name="threat_entry" doc="One row of a threat table.">
    <field name="foe" type="unit"/>
    <field name="amount" type="real"/>
  </record>

  <event name="add_threat" doc="Raise this for threat that isn't damage, such as a heal's. It starts a fight too.">
    <doc lang="zh">发出此事件，可增加伤害以外的仇恨，例如治疗产生的仇恨。它也会引发战斗。</doc>
    <param name="unit" type="unit" doc="Whose table it is."><doc lang="zh">仇恨表的主人。</doc></param>
    <param name="foe" type="unit" doc="Who earns the threat."><doc lang="zh">招来仇恨的单位。</doc></param>
    <param name="amount" type="real" doc="How much. A negative amount lowers it, as far as 0.">
      <doc lang="zh">仇恨值。负数表示降低，最低到 0。</doc>
    </param>
  </event>
  <event name="taunt" doc="Raise this to give a foe as much threat as the highest, and make it the target for a while.">
    <doc lang="zh">发出此事件，可把一个敌人的仇恨提到与最高者持平，并在一段时间内强制攻击它。</doc>
    <param name="unit" type="unit" doc="Who is taunted."><doc lang="zh">被嘲讽的单位。</doc></param>
    <param name="foe" type="unit" doc="Who taunts."><doc lang="zh">发出嘲讽的单位。</doc></param>
    <param name="lasting" type="duration" value="3s" doc="How long no other can take its place.">
      <doc lang="zh">多久之内不会转向别的目标。</doc>
    </param>
  </event>
  <event name="forget_threat" doc="Raise this to wipe one foe's threat, or everyone's.">
    <doc lang="zh">发出此事件，可清除某个敌人或所有敌人的仇恨。</doc>
    <param name="unit" type="unit" doc="Whose table it is."><doc lang="zh">仇恨表的主人。</doc></param>
    <param name="foe" type="unit" value="none" doc="Whose threat is wiped. Without it, everyone's.">
      <doc lang="zh">清除谁的仇恨。不填则全部清除。</doc>
    </param>
  </event>

  <behavior name="threat" extends="guard"
            doc="A guard that attacks whoever has earned the most threat. Use it in place of guard.">
    <doc lang="zh">优先攻击仇恨最高者的守卫。用它代替 guard。</doc>
    <param name="melee_lead" type="real" value="1.1"
           doc="An enemy within its range takes the foe's place with more than this many times the foe's threat.">
      <doc lang="zh">射程内的敌人，仇恨超过当前目标的这个倍数才会成为新目标。</doc>
    </param>
    <param name="ranged_lead" type="real" value="1.3" doc="The same for an enemy beyond its range.">
      <doc lang="zh">射程外的敌人所需的倍数。</doc>
    </param>
    <variable name="table" type="threat_entry[]" doc="The threat that each enemy has earned in this fight.">
      <doc lang="zh">本场战斗中每个敌人的仇恨值。</doc>
    </variable>
    <variable name="taunter" type="unit" doc="Whose taunt holds it."><doc lang="zh">嘲讽正在生效的那个单位。</doc></variable>
    <variable name="listed" type="unit[]" doc="Those who have had a row in this fight.">
      <doc lang="zh">本场战斗中上过仇恨表的单位。</doc>
    </variable>
    <timer name="taunted"/>

    <function name="threat_of" type="real"
              value="if(count(table where it.foe == other) gt 0, first(table where it.foe == other).amount, 0)">
      <param name="other" type="unit"/>
    </function>
    <function name="can_attack" type="bool" value="is_target(other) and not is_out_of_reach(other)">
      <param name="other" type="unit"/>
    </function>
    <function name="top_of" type="unit" value="if(count(rows) gt 0, highest(rows, it.amount).foe, none)">
      <param name="rows" type="threat_entry[]"/>
    </function>
    <function name="lead_for" type="real" value="max(1, if(distance(self, other) le self.range, melee_lead, ranged_lead))">
      <param name="other" type="unit"/>
    </function>
    <function name="rival" type="unit" doc="Who should take the foe's place, or none."
              value="if(can_attack(taunter), if(taunter == foe, none, taunter),
                        top_of(table where it.foe != foe and can_attack(it.foe)
                                           and it.amount gt threat_of(foe) * lead_for(it.foe)))"/>
    <function name="next_target" type="unit"
              value="if(count(table where can_attack(it.foe)) gt 0, top_of(table where can_attack(it.foe)), nearest_target())"/>

    <action name="set_threat">
      <param name="other" type="unit"/>
      <param name="amount" type="real"/>
      <actions>
        <set variable="table" to="table where it.foe != other and it.foe.alive"/>
        <append variable="table" value="threat_entry(other, max(amount, 0))"/>
        <if that="not (other in listed)"><append variable="listed" value="other"/></if>
      </actions>
    </action>

    <trigger name="tally" phases="resting fighting">
      <events><unit_damaged unit="self"/></events>
      <conditions><check that="in_phase(fighting) and hostile(event.source)"/></conditions>
      <actions><call action="set_threat(event.source, threat_of(event.source) + event.amount)"/></actions>
    </trigger>
    <trigger name="add" phases="resting fighting">
      <events><raised event="add_threat"><filter param="unit" preset="self"/></raised></events>
      <conditions><check that="hostile(event.foe) and (in_phase(fighting) or event.amount ge 0)"/></conditions>
      <actions>
        <call action="set_threat(event.foe, threat_of(event.foe) + event.amount)"/>
        <if that="in_phase(resting)"><call action="fight(event.foe)"/></if>
      </actions>
    </trigger>
    <trigger name="heed_taunt" phases="resting fighting">
      <events><raised event="taunt"><filter param="unit" preset="self"/></raised></events>
      <conditions><check that="hostile(event.foe)"/></conditions>
      <actions>
        <call action="set_threat(event.foe, threat_of(top_of(table where it.foe.alive)))"/>
        <set variable="taunter" to="event.foe"/>
        <start_timer timer="taunted" for="event.lasting"/>
        <if that="in_phase(resting)"><call action="fight(event.foe)"/></if>
      </actions>
    </trigger>
    <trigger name="end_taunt">
      <events><timer_expires timer="taunted"/></events>
      <actions><clear variable="taunter"/></actions>
    </trigger>
    <trigger name="forget">
      <events><raised event="forget_threat"><filter param="unit" preset="self"/></raised></events>
      <actions>
        <set variable="table" to="table where event.foe != none and it.foe != event.foe"/>
        <if that="event.foe == none or event.foe == taunter"><clear variable="taunter"/></if>
      </actions>
    </trigger>
    <trigger name="bury" phases="fighting" doc="One that is revived starts with no threat, even if that is at once.">
      <events><unit_dies unit="listed"/></events>
      <actions>
        <set variable="table" to="table where it.foe != event.unit"/>
        <discard variable="listed" value="event.unit"/>
        <if that="event.unit == taunter"><clear variable="taunter"/></if>
      </actions>
    </trigger>
    <trigger name="drop_removed" phases="fighting">
      <events><becomes_true that="count(table where not it.foe.alive) gt 0"/></events>
      <actions><set variable="table" to="table where it.foe.alive"/></actions>
    </trigger>
    <trigger name="switch" phases="fighting" overlap="restart" doc="It waits until the orders that have replaced its attack are over.">
      <events><phase_starts/></events>
      <actions>
        <while that="true">
          <wait_until that="not diverted and rival() != none"/>
          <call action="turn_to(rival())"/>
        </while>
      </actions>
    </trigger>
    <trigger name="wipe">
      <events><phase_starts phase="returning or resting"/></events>
      <actions>
        <clear variable="table"/>
        <clear variable="listed"/>
        <clear variable="taunter"/>
        <stop_timer timer="taunted"/>
      </actions>
    </trigger>
  </behavior>
</library>
