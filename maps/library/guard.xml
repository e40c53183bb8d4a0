<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="guard">
  <event name="provoked" doc="Raise this to set a resting guard on a foe that it hasn't seen.">
    <param name="unit" type="unit" doc="The guard."><doc lang="zh">守卫。</doc></param>
    <param name="foe" type="unit" doc="Whom it is to fight."><doc lang="zh">它要攻击的对象。</doc></param>
    <doc lang="zh">发出此事件，可让休息中的守卫去攻击它没有看见的敌人。</doc>
  </event>

  <behavior name="guard"
            doc="Fights enemies that come near or hurt it, and then goes back to what it was doing.">
    <doc lang="zh">攻击靠近或伤害它的敌人，战后回去继续原来的事。</doc>
    <param name="sight" type="real" value="8" doc="How near an enemy must come to be noticed.">
      <doc lang="zh">敌人走到多近才会被发现。</doc>
    </param>
    <param name="leash" type="real" value="15" doc="How far it chases, from where the fight began.">
      <doc lang="zh">从开战地点算起，最远追多远。</doc>
    </param>
    <param name="heals" type="bool" value="true" doc="Whether it gets all its life back when a fight is over.">
      <doc lang="zh">战斗结束后是否回满生命。</doc>
    </param>
    <variable name="post" type="point" doc="Where the fight began."><doc lang="zh">开战的地点。</doc></variable>
    <variable name="foe" type="unit" doc="Whom it is fighting."><doc lang="zh">正在攻击的对象。</doc></variable>
    <variable name="attackers" type="group" doc="Those who have hurt it in this fight, since it last gave up on them.">
      <doc lang="zh">本场战斗中伤害过它、且此后没有被它放弃的单位。</doc>
    </variable>
    <variable name="shunned" type="group" doc="Enemies that it has lately failed to reach.">
      <doc lang="zh">刚才没能够着的敌人。</doc>
    </variable>
    <variable name="side" type="player" value="self.owner" doc="Its owner when the fight began.">
      <doc lang="zh">开战时它的所有者。</doc>
    </variable>
    <variable name="slack" type="real" doc="What is added to the leash, for ground that it didn't cover by chasing.">
      <doc lang="zh">并非因追击而走出的距离，会加到追击范围上。</doc>
    </variable>
    <variable name="diverted" type="bool" doc="Whether other orders have replaced its attack.">
      <doc lang="zh">它的攻击是否已被别的命令替换。</doc>
    </variable>
    <variable name="wary" type="bool" doc="Whether the fight was broken off, so that it heals only after a calm.">
      <doc lang="zh">战斗是否中途被打断；若是，要平静一阵才回血。</doc>
    </variable>
    <variable name="astray" type="bool" doc="Whether it is still to walk back, once it can move.">
      <doc lang="zh">是否还要在能移动之后走回去。</doc>
    </variable>
    <variable name="slain" type="bool" doc="Whether its foe has just died, even if it was revived at once.">
      <doc lang="zh">它的对手是否刚刚死亡，即使随即复活也算。</doc>
    </variable>
    <timer name="shunning"/>

    <function name="hostile" type="bool"
              value="other.alive and not other.hidden and not self.hidden and is_enemy(self.owner, other.owner)">
      <param name="other" type="unit"/>
    </function>
    <function name="is_target" type="bool" value="hostile(other) and not (other in shunned)">
      <param name="other" type="unit"/>
    </function>
    <function name="is_out_of_reach" type="bool"
              value="self.speed le 0 and other.alive and distance(self, other) gt self.range">
      <param name="other" type="unit"/>
    </function>
    <function name="targets_within" type="group" value="units_near(self, radius) where is_target(it)">
      <param name="radius" type="real"/>
    </function>
    <function name="nearest_target" type="unit"
              value="nearest_unit(self, if(count(targets_within(sight)) gt 0, targets_within(sight),
                                           attackers where is_target(it)))"/>
    <function name="next_target" type="unit" value="nearest_target()" doc="A behavior that extends this may replace it."/>
    <function name="may_heal" type="bool"
              value="self.owner == side and count(units_near(self, sight) where hostile(it)) == 0"/>

    <action name="fight">
      <param name="target" type="unit"/>
      <actions>
        <if that="not astray"><set variable="post" to="self.position"/></if>
        <set variable="slack" to="distance(self, post)"/>
        <set variable="side" to="self.owner"/>
        <set variable="wary" to="count(shunned) gt 0"/>
        <clear variable="astray"/>
        <clear variable="attackers"/>
        <clear variable="diverted"/>
        <clear variable="slain"/>
        <set variable="foe" to="target"/>
        <go phase="fighting"/>
      </actions>
    </action>
    <action name="shun_foe">
      <actions>
        <append variable="shunned" value="foe"/>
        <discard variable="attackers" value="foe"/>
        <start_timer timer="shunning" for="6s"/>
      </actions>
    </action>
    <action name="turn_to" doc="The phase goes on, so that the timers of a behavior that extends this keep their time.">
      <param name="target" type="unit"/>
      <actions>
        <set variable="foe" to="target"/>
        <clear variable="slain"/>
        <reset trigger="next_foe"/>
        <reset trigger="take_nearer"/>
        <reset trigger="lose_sight"/>
        <stop trigger="strain"/>
        <reset trigger="strain"/>
      </actions>
    </action>
    <action name="turn_to_next">
      <actions>
        <if that="foe.alive and not slain"><set variable="wary" to="true"/></if>
        <set variable="foe" to="next_target()"/>
        <if that="foe.alive"><call action="turn_to(foe)"/></if>
        <else><go phase="returning"/></else>
      </actions>
    </action>
    <action name="settle_here">
      <actions>
        <clear variable="foe"/>
        <set variable="wary" to="true"/>
        <go phase="resting"/>
      </actions>
    </action>

    <trigger name="try_again">
      <events><timer_expires timer="shunning"/></events>
      <actions>
        <clear variable="shunned"/>
        <if that="in_phase(resting)"><reset trigger="notice"/></if>
      </actions>
    </trigger>

    <phase name="resting" doc="It looks out for enemies.">
      <doc lang="zh">休息，同时留意敌人。</doc>
      <trigger name="notice">
        <events><unit_approaches unit="enemy" range="sight"/></events>
        <conditions><check that="is_target(event.unit)"/></conditions>
        <actions><call action="fight(event.unit)"/></actions>
      </trigger>
      <trigger name="strike_back">
        <events><unit_damaged unit="self"/></events>
        <conditions>
          <check that="self.alive and hostile(event.source)"/>
          <check that="not (event.source in shunned) or distance(self, event.source) le self.range"/>
        </conditions>
        <actions>
          <discard variable="shunned" value="event.source"/>
          <call action="fight(event.source)"/>
        </actions>
      </trigger>
      <trigger name="answer">
        <events><raised event="provoked"><filter param="unit" preset="self"/></raised></events>
        <conditions><check that="is_target(event.foe)"/></conditions>
        <actions><call action="fight(event.foe)"/></actions>
      </trigger>
      <trigger name="walk_on">
        <events><phase_starts/></events>
        <conditions><check that="astray"/></conditions>
        <actions>
          <wait_until that="self.speed gt 0"/>
          <clear variable="astray"/>
          <go phase="returning"/>
        </actions>
      </trigger>
      <trigger name="recover" doc="The short hold ends only when nothing outranks it, so a stunned guard doesn't heal.">
        <events><phase_starts/></events>
        <conditions><check that="wary and heals"/></conditions>
        <actions>
          <while that="self.life lt self.max_life and self.owner == side">
            <wait_for_event timeout="10s">
              <unit_damaged unit="self"/>
              <on_timeout>
                <order mode="insert" priority="30" lasts="phase" wait="true" timeout="2ms">
                  <hold for="1ms"/>
                  <on_cancel><continue/></on_cancel>
                  <on_timeout><go phase="resting"/></on_timeout>
                </order>
                <if that="may_heal()"><heal amount="self.max_life"/><break/></if>
              </on_timeout>
            </wait_for_event>
          </while>
          <clear variable="wary"/>
        </actions>
      </trigger>
    </phase>

    <phase name="fighting" doc="It attacks its foe.">
      <doc lang="zh">正在攻击敌人。</doc>
      <trigger name="engage" overlap="restart" doc="The order is inserted, so that a patrol or a march goes on afterwards.">
        <events><phase_starts/><value_changes of="foe"/></events>
        <actions>
          <if that="diverted"><wait_for_orders timeout="10s"/></if>
          <while that="true">
            <clear variable="diverted"/>
            <order mode="insert" priority="30" name="fight" lasts="phase" wait="true">
              <attack target="foe"/>
              <on_failure>
                <if that="hostile(foe)"><call action="shun_foe"/></if>
                <call action="turn_to_next"/>
              </on_failure>
              <on_cancel>
                <!-- The new orders may be of a kind that never ends. -->
                <set variable="diverted" to="true"/>
                <wait_for_orders timeout="10s"/>
                <continue/>
              </on_cancel>
            </order>
            <!-- A game may end an attack while its target lives. -->
            <wait for="50ms"/>
          </while>
        </actions>
      </trigger>
      <trigger name="note_attacker">
        <events><unit_damaged unit="self"/></events>
        <conditions><check that="hostile(event.source)"/></conditions>
        <actions><append variable="attackers" value="event.source"/></actions>
      </trigger>
      <trigger name="note_death" doc="A watch misses a death that is undone in the same instant.">
        <events><unit_dies unit="foe"/></events>
        <actions><set variable="slain" to="true"/></actions>
      </trigger>
      <trigger name="next_foe">
        <events><becomes_true that="slain or not hostile(foe)"/></events>
        <actions><call action="turn_to_next"/></actions>
      </trigger>
      <trigger name="take_nearer" doc="One that can't move strikes at whoever is in range.">
        <events>
          <becomes_true that="is_out_of_reach(foe) and count(targets_within(self.range)) gt 0"/>
        </events>
        <actions><call action="turn_to(nearest_unit(self, targets_within(self.range)))"/></actions>
      </trigger>
      <trigger name="lose_sight" overlap="restart" doc="It waits first, since it may be rooted only for a moment.">
        <events><becomes_true that="is_out_of_reach(foe) and distance(self, foe) gt sight"/></events>
        <actions>
          <wait for="6s"/>
          <if that="is_out_of_reach(foe) and distance(self, foe) gt sight">
            <call action="shun_foe"/>
            <call action="turn_to_next"/>
          </if>
        </actions>
      </trigger>
      <trigger name="strain" overlap="ignore"
               doc="Only a chase counts against the leash. If it has other orders, a short hold that ends on time shows that none outranks the attack.">
        <events><becomes_true that="distance(self, post) gt leash + slack"/></events>
        <locals>
          <variable name="has_walked" type="bool" value="distance(self, post) le leash + slack + 1 + self.speed"/>
        </locals>
        <actions>
          <if that="diverted"><call action="settle_here"/></if>
          <if that="order_count(self) != 1 or self.paused">
            <order mode="insert" priority="30" lasts="phase" wait="true" timeout="2ms">
              <hold for="1ms"/>
              <on_cancel><call action="settle_here"/></on_cancel>
              <on_timeout>
                <clear variable="has_walked"/>
                <order mode="insert" priority="30" lasts="phase" wait="true">
                  <hold for="1ms"/>
                  <on_cancel><call action="settle_here"/></on_cancel>
                </order>
              </on_timeout>
            </order>
          </if>
          <if that="has_walked">
            <if that="foe.alive and distance(foe, post) le sight"><call action="shun_foe"/></if>
            <go phase="returning"/>
          </if>
          <set variable="slack" to="distance(self, post)"/>
        </actions>
      </trigger>
    </phase>

    <phase name="returning" doc="It walks back to its post, and nothing provokes it on the way.">
      <doc lang="zh">走回开战地点，途中不理会任何挑衅。</doc>
      <trigger name="walk_back" doc="If it is cut off, or is given other orders, it settles where it is.">
        <events><phase_starts/></events>
        <locals><variable name="origin" type="point" value="self.position"/></locals>
        <actions>
          <clear variable="foe"/>
          <if that="diverted">
            <wait_until that="order_count(self) == 0 or self.position != origin" timeout="10s"/>
            <if that="order_count(self) gt 0 or self.position != origin"><call action="settle_here"/></if>
          </if>
          <if that="distance(self, post) gt 0">
            <order mode="insert" priority="30" name="fight" lasts="phase" wait="true">
              <move to="post"/>
              <on_failure><call action="settle_here"/></on_failure>
              <on_cancel><call action="settle_here"/></on_cancel>
            </order>
          </if>
          <else>
            <order mode="insert" priority="30" name="fight" lasts="phase" wait="true">
              <hold for="50ms"/>
              <on_cancel><call action="settle_here"/></on_cancel>
            </order>
          </else>
          <if that="wary or not may_heal()"><call action="settle_here"/></if>
          <if that="heals"><heal amount="self.max_life"/></if>
          <go phase="resting"/>
        </actions>
      </trigger>
      <trigger name="stand_fast">
        <events><becomes_true that="self.speed le 0 and distance(self, post) gt 0"/></events>
        <actions><set variable="astray" to="true"/><call action="settle_here"/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
