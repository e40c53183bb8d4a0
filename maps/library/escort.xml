<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="escort">
  <event name="escort_arrives" doc="An escorted unit has come to the end of its route.">
    <param name="unit" type="unit" doc="The escorted unit."><doc lang="zh">被护送的单位。</doc></param>
    <doc lang="zh">被护送的单位走到了路线的终点。</doc>
  </event>
  <event name="escort_blocked" doc="An escorted unit has no way on. Attach the behavior again to send it another way.">
    <param name="unit" type="unit" doc="The escorted unit."><doc lang="zh">被护送的单位。</doc></param>
    <doc lang="zh">被护送的单位无路可走。重新附加此行为，可让它改走别的路。</doc>
  </event>

  <behavior name="escort" doc="Travels a route, but only in company, and stands still while it is under attack.">
    <doc lang="zh">沿路线前进，但必须有人陪同；受到攻击时停下。</doc>
    <param name="route" type="point[]" doc="A path, or a list of points."><doc lang="zh">一条路径，或一列点。</doc></param>
    <param name="guards" type="tag" value="none" doc="Units with this tag count as company.">
      <doc lang="zh">带此标签的单位算作陪同者。</doc>
    </param>
    <param name="within" type="real" value="10" doc="How near one of them must stay.">
      <doc lang="zh">至少一名陪同者要在多近的范围内。</doc>
    </param>
    <param name="fright" type="duration" value="3s" doc="How long it stands still after a blow.">
      <doc lang="zh">挨打之后停多久。</doc>
    </param>
    <param name="delay" type="duration" value="0s" doc="How long it stands before it sets off, to space a convoy.">
      <doc lang="zh">出发前等多久，用来拉开车队的间距。</doc>
    </param>
    <param name="leader" type="unit" value="none" doc="This unit counts as company.">
      <doc lang="zh">这个单位算作陪同者。</doc>
    </param>
    <param name="party" type="unit[]" value="[]" doc="These units count as company, also after a revival.">
      <doc lang="zh">这些单位算作陪同者，复活之后也算。</doc>
    </param>
    <param name="side" type="player" value="none" doc="This player's units count as company, unless they are escorted.">
      <doc lang="zh">这名玩家的单位算作陪同者，自身也被护送的除外。</doc>
    </param>
    <variable name="company" type="group" doc="Those of its company who are near.">
      <doc lang="zh">就在附近的陪同者。</doc>
    </variable>
    <variable name="next" type="int" doc="The place in the route of the point that it is heading for.">
      <doc lang="zh">正前往的点在路线中的序号。</doc>
    </variable>
    <variable name="under_way" type="bool" doc="Whether its delay is over."><doc lang="zh">出发前的等待是否已结束。</doc></variable>
    <variable name="diverted" type="bool" doc="Whether other orders have replaced its own.">
      <doc lang="zh">它自己的命令是否已被别的命令替换。</doc>
    </variable>

    <function name="company_now" type="group"
              value="units_near(self, within) where it != self and not self.hidden
                     and (it in guards or it == leader or it in party or it.owner == side and not has_behavior(it, escort))"/>

    <action name="take_over"
            doc="Drops the unit's earlier orders, but only once a short hold has shown that no stun or fight is left.">
      <actions>
        <set variable="diverted" to="true"/>
        <order mode="insert" priority="0" name="halt" lasts="behavior"><hold/></order>
        <order mode="insert" priority="1000000" lasts="behavior" wait="true" timeout="30s">
          <hold for="1ms"/>
          <on_cancel><wait_for_orders/><return/></on_cancel>
          <!-- This is no stun, but a halt that was meant to last until the next journey. -->
          <on_timeout><order name="halt" lasts="behavior"><hold/></order><return/></on_timeout>
        </order>
        <order mode="insert" priority="10" lasts="behavior" wait="true">
          <hold for="1ms"/>
          <on_cancel><wait_for_orders/><return/></on_cancel>
        </order>
        <order name="halt" lasts="behavior"><hold/></order>
      </actions>
    </action>
    <action name="finish">
      <actions><order mode="insert" name="halt"/><go phase="stopped"/></actions>
    </action>

    <trigger name="keep_company" phases="moving waiting">
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <set variable="company" to="company_now()"/>
          <wait_until that="count(company_now()) != count(company) or count(company_now() where not (it in company)) gt 0"/>
        </while>
      </actions>
    </trigger>
    <trigger name="stand" phases="moving waiting"
             doc="A hold lies under the whole journey, so that the unit is never idle and its other orders wait.">
      <events><behavior_starts/></events>
      <actions>
        <if that="not under_way"><call action="take_over"/></if>
        <while that="true">
          <clear variable="diverted"/>
          <order mode="insert" priority="0" name="halt" lasts="behavior" wait="true"><hold/></order>
          <set variable="diverted" to="true"/>
          <wait_for_orders/>
        </while>
      </actions>
    </trigger>
    <trigger name="duck" phases="moving waiting">
      <events><unit_damaged unit="self"/></events>
      <actions><order mode="insert" priority="20" name="duck" lasts="behavior"><hold for="fright"/></order></actions>
    </trigger>

    <phase name="moving" doc="It has company.">
      <doc lang="zh">有人陪同，正在前进。</doc>
      <trigger name="set_off" outside="pause">
        <events><after delay="delay"/></events>
        <actions><set variable="under_way" to="true"/></actions>
      </trigger>
      <trigger name="travel">
        <events><phase_starts/></events>
        <actions>
          <wait_until that="under_way"/>
          <while that="next lt count(route)">
            <wait_until that="not diverted"/>
            <order mode="insert" priority="10" name="travel" lasts="phase" wait="true">
              <move_along path="[route[next]]"/>
              <on_failure><raise event="escort_blocked(self)"/><call action="finish"/></on_failure>
              <!-- The wait lets the trigger `stand` hear of it too. -->
              <on_cancel><wait for="1ms"/><continue/></on_cancel>
            </order>
            <increase variable="next"/>
          </while>
          <raise event="escort_arrives(self)"/>
          <call action="finish"/>
        </actions>
      </trigger>
      <trigger name="halt">
        <events><becomes_true that="count(company) == 0"/></events>
        <actions><go phase="waiting"/></actions>
      </trigger>
    </phase>
    <phase name="waiting" doc="It stands until its company is back.">
      <doc lang="zh">原地等待陪同者回来。</doc>
      <trigger name="go_on">
        <events><becomes_true that="count(company) gt 0"/></events>
        <actions><go phase="moving"/></actions>
      </trigger>
    </phase>
    <phase name="stopped" doc="It has arrived, or is blocked."><doc lang="zh">已经到达，或无路可走。</doc></phase>
  </behavior>
</library>
