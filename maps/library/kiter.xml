<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="kiter">
  <behavior name="kiter"
            doc="Charges an enemy, stuns it, falls back and shoots, over and over. Use it in place of guard.">
    <doc lang="zh">冲向敌人，将其击晕，再退开射击，如此反复。用它代替 guard。</doc>
    <param name="sight" type="real" value="10" doc="How near an enemy must come. It lets go of one twice as far.">
      <doc lang="zh">敌人走到多近才会被发现。敌人远到两倍距离之外，它就放弃。</doc>
    </param>
    <param name="rush" type="real" value="2" doc="How many times as fast it is in a charge.">
      <doc lang="zh">冲锋时速度是平时的几倍。</doc>
    </param>
    <param name="stun" type="duration" value="2s" doc="How long the foe stands still.">
      <doc lang="zh">敌人被击晕多久。</doc>
    </param>
    <param name="volley" type="duration" value="6s" doc="How long it shoots before the next charge.">
      <doc lang="zh">射击多久之后再次冲锋。</doc>
    </param>
    <variable name="foe" type="unit" doc="Whom it is fighting."><doc lang="zh">正在攻击的对象。</doc></variable>
    <variable name="shunned" type="group" doc="Enemies that it has lately failed to reach.">
      <doc lang="zh">刚才没能够着的敌人。</doc>
    </variable>
    <variable name="diverted" type="bool" doc="Whether other orders have replaced its own.">
      <doc lang="zh">它自己的命令是否已被别的命令替换。</doc>
    </variable>
    <timer name="shunning"/>

    <function name="within_reach" type="bool"
              value="other.alive and not other.hidden and not self.hidden and is_enemy(self.owner, other.owner)
                     and distance(self, other) le sight * 2">
      <param name="other" type="unit"/>
    </function>
    <function name="targets_in_range" type="group"
              value="units_near(self, self.range) where within_reach(it) and not (it in shunned)"/>

    <action name="obey" doc="Waits for the orders that have replaced its own. They may be of a kind that never ends.">
      <actions>
        <set variable="diverted" to="true"/>
        <wait_for_orders timeout="10s"/>
        <clear variable="diverted"/>
        <if that="not within_reach(foe)"><go phase="watching"/></if>
      </actions>
    </action>
    <action name="check_free" doc="A short hold that ends on time shows that nothing outranks it in the queue.">
      <actions>
        <order mode="insert" priority="30" lasts="phase" wait="true" timeout="2ms">
          <hold for="1ms"/>
          <on_cancel><call action="obey"/><go phase="shooting"/></on_cancel>
          <on_timeout><go phase="shooting"/></on_timeout>
        </order>
      </actions>
    </action>

    <trigger name="begin_afresh" doc="A change of phase ends any run that was waiting for other orders.">
      <events><phase_starts/></events>
      <actions><clear variable="diverted"/></actions>
    </trigger>
    <trigger name="let_go" phases="charging falling_back shooting">
      <events><becomes_true that="not diverted and not within_reach(foe)"/></events>
      <actions><go phase="watching"/></actions>
    </trigger>
    <trigger name="stand_fast" phases="charging falling_back" doc="Rooted on its way, it shoots from where it is.">
      <events><becomes_true that="self.speed le 0 and not diverted and (in_phase(falling_back) or distance(self, foe) gt 1.5)"/></events>
      <actions><go phase="shooting"/></actions>
    </trigger>
    <trigger name="try_again">
      <events><timer_expires timer="shunning"/></events>
      <actions>
        <clear variable="shunned"/>
        <if that="in_phase(watching)"><reset trigger="notice"/></if>
      </actions>
    </trigger>

    <phase name="watching" doc="It looks out for enemies.">
      <doc lang="zh">留意敌人。</doc>
      <trigger name="notice">
        <events><unit_approaches unit="enemy" range="sight"/></events>
        <conditions><check that="within_reach(event.unit) and not (event.unit in shunned)"/></conditions>
        <actions><set variable="foe" to="event.unit"/><go phase="charging"/></actions>
      </trigger>
      <trigger name="strike_back">
        <events><unit_damaged unit="self"/></events>
        <conditions>
          <check that="self.alive and within_reach(event.source)"/>
          <check that="not (event.source in shunned) or distance(self, event.source) le self.range"/>
        </conditions>
        <actions><set variable="foe" to="event.source"/><go phase="charging"/></actions>
      </trigger>
    </phase>

    <phase name="charging" doc="It rushes at its foe. One that it can't catch in three seconds is shot at instead.">
      <doc lang="zh">冲向敌人。三秒内追不上，就改为射击。</doc>
      <trigger name="charge">
        <events><phase_starts/></events>
        <actions>
          <if that="self.speed le 0 and distance(self, foe) gt 1.5"><go phase="shooting"/></if>
          <modify field="speed" times="rush" lasts="phase" name="kiter_charge"/>
          <order mode="insert" priority="30" name="fight" lasts="phase" wait="true">
            <follow target="foe"/>
            <on_failure><go phase="shooting"/></on_failure>
            <on_cancel>
              <modify field="speed" name="kiter_charge"/>
              <call action="obey"/>
              <go phase="shooting"/>
            </on_cancel>
          </order>
        </actions>
      </trigger>
      <trigger name="pounce">
        <events><phase_starts/></events>
        <locals><variable name="is_held" type="bool"/></locals>
        <actions>
          <wait_until that="diverted or distance(self, foe) le 1.5" timeout="3s">
            <on_timeout><go phase="shooting"/></on_timeout>
          </wait_until>
          <if that="diverted"><return/></if>
          <call action="check_free"/>
          <order unit="foe" mode="insert" priority="1000000" lasts="phase" wait="true" timeout="2ms">
            <hold for="1ms"/>
            <on_timeout><set variable="is_held" to="true"/></on_timeout>
          </order>
          <call action="check_free"/>
          <!-- A second block named stun would cut a longer one short. -->
          <if that="is_held"><order unit="foe" mode="insert" name="daze"><hold for="stun"/></order></if>
          <else><order unit="foe" mode="insert" name="stun"><hold for="stun"/></order></else>
          <go phase="falling_back"/>
        </actions>
      </trigger>
    </phase>

    <phase name="falling_back" doc="It steps back to its range.">
      <doc lang="zh">退到自己的射程处。</doc>
      <trigger name="step_back">
        <events><phase_starts/></events>
        <actions>
          <if that="self.speed gt 0">
            <order mode="insert" priority="30" name="fight" lasts="phase" wait="true" timeout="10s">
              <move to="offset(foe, self.range, angle(foe, self))"/>
              <on_cancel><call action="obey"/></on_cancel>
            </order>
          </if>
          <go phase="shooting"/>
        </actions>
      </trigger>
    </phase>

    <phase name="shooting" doc="It shoots until the next charge.">
      <doc lang="zh">射击，直到下一次冲锋。</doc>
      <trigger name="shoot">
        <events><phase_starts/></events>
        <actions>
          <while that="true">
            <order mode="insert" priority="30" name="fight" lasts="phase" wait="true">
              <attack target="foe"/>
              <on_failure>
                <append variable="shunned" value="foe"/>
                <start_timer timer="shunning" for="6s"/>
                <go phase="watching"/>
              </on_failure>
              <on_cancel><call action="obey"/><continue/></on_cancel>
            </order>
            <!-- A game may end an attack while its target lives. -->
            <wait for="50ms"/>
          </while>
        </actions>
      </trigger>
      <trigger name="charge_again">
        <events><after delay="volley"/></events>
        <actions><wait_until that="not diverted"/><go phase="charging"/></actions>
      </trigger>
      <trigger name="take_nearer" doc="One that can't move shoots at whoever is in range.">
        <events>
          <becomes_true that="self.speed le 0 and not diverted and distance(self, foe) gt self.range
                              and count(targets_in_range()) gt 0"/>
        </events>
        <actions><set variable="foe" to="nearest_unit(self, targets_in_range())"/><go phase="shooting"/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
