<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="wave_spawner">
  <record name="wave_of" doc="One row of a table of waves: wave_of(rat, 8).">
    <field name="kind" type="unit_type"/>
    <field name="size" type="int"/>
  </record>

  <event name="wave_starts" doc="A spawner sends the first unit of a wave.">
    <doc lang="zh">刷怪点派出了一波中的第一个单位。</doc>
    <param name="spawner" type="unit" doc="The unit that sends the waves.">
      <doc lang="zh">刷怪点。</doc>
    </param>
    <param name="number" type="int" doc="Counted from 1.">
      <doc lang="zh">第几波，从 1 数起。</doc>
    </param>
  </event>
  <event name="wave_cleared" doc="Every unit of a wave is gone or captured.">
    <doc lang="zh">一波单位已全部消失或被俘。</doc>
    <param name="spawner" type="unit" doc="The unit that sends the waves.">
      <doc lang="zh">刷怪点。</doc>
    </param>
    <param name="number" type="int" doc="Counted from 1.">
      <doc lang="zh">第几波，从 1 数起。</doc>
    </param>
  </event>
  <event name="waves_done" doc="The last wave is cleared.">
    <doc lang="zh">最后一波已被清除。</doc>
    <param name="spawner" type="unit" doc="The unit that sends the waves.">
      <doc lang="zh">刷怪点。</doc>
    </param>
  </event>
  <event name="hurry_wave" doc="Raise this to cut a spawner's rest short.">
    <doc lang="zh">发出此事件，可提前结束刷怪点的休整。</doc>
    <param name="spawner" type="unit" doc="The unit that sends the waves.">
      <doc lang="zh">刷怪点。</doc>
    </param>
  </event>

  <behavior name="wave_spawner"
            doc="Sends waves of units down a route, each when the one before is gone. Its death stops them.">
    <doc lang="zh">沿路线一波波派出单位，上一波消失后才派下一波。它一死就停止。</doc>
    <param name="waves" type="wave_of[]" doc="The type and size of each wave.">
      <doc lang="zh">各波的单位类型和数量。</doc>
    </param>
    <param name="route" type="point[]" doc="A path, or a list of points.">
      <doc lang="zh">一条路径，或一列点。</doc>
    </param>
    <param name="rest" type="duration" value="10s" doc="The quiet before each wave.">
      <doc lang="zh">每一波之前的休整时间。</doc>
    </param>
    <param name="gap" type="duration" value="1s" doc="The time between two units of a wave.">
      <doc lang="zh">同一波里相邻两个单位的间隔。</doc>
    </param>
    <param name="fights" type="bool" value="true" doc="Whether the units fight on their way, or only run.">
      <doc lang="zh">单位沿途是否作战；否则只管赶路。</doc>
    </param>
    <param name="side" type="player" value="none" doc="Who owns the units. Without it, the spawner's owner.">
      <doc lang="zh">单位归谁所有。不填则归刷怪点的所有者。</doc>
    </param>
    <variable name="number" type="int" doc="How many waves have started.">
      <doc lang="zh">已经开始了几波。</doc>
    </variable>
    <variable name="sent" type="group" doc="The units of the present wave that still live.">
      <doc lang="zh">当前一波中还活着的单位。</doc>
    </variable>
    <variable name="marching" type="group" value="sent" doc="Those of them that have yet to come to the route's end.">
      <doc lang="zh">其中还没走到终点的单位。</doc>
    </variable>
    <variable name="senders" type="player_set" value="[if(side == none, self.owner, side)]"
              doc="For whom the present wave was made.">
      <doc lang="zh">当前一波是为哪些玩家创建的。</doc>
    </variable>

    <function name="is_loyal" type="bool" value="count(senders where is_ally(it, other.owner)) gt 0">
      <param name="other" type="unit"/>
    </function>
    <function name="has_arrived" type="bool" value="count(route) == 0 or distance(other, route[count(route) - 1]) le 2">
      <param name="other" type="unit"/>
    </function>
    <function name="leg_start" type="point" value="if(leg == 0, self.position, route[leg - 1])">
      <param name="leg" type="int"/>
    </function>
    <function name="detour" type="real" doc="How much longer a leg of the route is by way of a unit: 0 if it is on it."
              value="distance(leg_start(leg), other) + distance(other, route[leg]) - distance(leg_start(leg), route[leg])">
      <param name="other" type="unit"/>
      <param name="leg" type="int"/>
    </function>

    <action name="march">
      <param name="walker" type="unit"/>
      <param name="first_leg" type="int"/>
      <actions>
        <for name="leg" from="first_leg" to="count(route) - 1">
          <if that="fights"><order unit="walker" mode="append"><attack_move to="route[leg]"/></order></if>
          <else><order unit="walker" mode="append"><move to="route[leg]"/></order></else>
        </for>
      </actions>
    </action>
    <action name="march_on">
      <param name="walker" type="unit"/>
      <locals><variable name="nearest" type="int"/></locals>
      <actions>
        <for name="leg" from="1" to="count(route) - 1">
          <if that="detour(walker, leg) lt detour(walker, nearest)"><set variable="nearest" to="leg"/></if>
        </for>
        <call action="march(walker, nearest)"/>
      </actions>
    </action>
    <action name="send_one">
      <param name="kind" type="unit_type"/>
      <locals><variable name="fresh" type="unit"/></locals>
      <actions>
        <wait_until that="not self.paused"/>
        <create_unit type="kind" owner="if(side == none, self.owner, side)" at="self" into="fresh"/>
        <append variable="sent" value="fresh"/>
        <append variable="marching" value="fresh"/>
        <append variable="senders" value="if(side == none, self.owner, side)"/>
        <call action="march(fresh, 0)"/>
      </actions>
    </action>

    <phase name="resting" doc="The quiet before a wave.">
      <doc lang="zh">下一波之前的休整。</doc>
      <trigger name="finish">
        <events><phase_starts/></events>
        <conditions><check that="number == count(waves)"/></conditions>
        <actions><raise event="waves_done(self)"/><go phase="spent"/></actions>
      </trigger>
      <trigger name="rested">
        <events>
          <after delay="rest"/>
          <raised event="hurry_wave"><filter param="spawner" preset="self"/></raised>
        </events>
        <conditions><check that="number lt count(waves)"/></conditions>
        <actions><wait_until that="not self.paused"/><clear variable="senders"/><go phase="sending"/></actions>
      </trigger>
    </phase>

    <phase name="sending" doc="A wave is out.">
      <doc lang="zh">一波单位已经出动。</doc>
      <trigger name="send_wave">
        <events><phase_starts/></events>
        <locals><variable name="wave" type="wave_of" value="waves[number]"/></locals>
        <actions>
          <increase variable="number"/>
          <raise event="wave_starts(self, number)"/>
          <for name="n" from="1" to="wave.size">
            <if that="n gt 1"><wait for="gap"/></if>
            <call action="send_one(wave.kind)"/>
          </for>
          <wait_until that="count(sent where is_loyal(it)) == 0"/>
          <clear variable="sent"/>
          <clear variable="marching"/>
          <raise event="wave_cleared(self, number)"/>
          <go phase="resting"/>
        </actions>
      </trigger>
      <trigger name="note_arrival">
        <events><order_ends unit="marching" outcome="done"/></events>
        <conditions><check that="has_arrived(event.unit)"/></conditions>
        <actions><discard variable="marching" value="event.unit"/></actions>
      </trigger>
      <trigger name="drive_on" doc="A shut gate, or other orders, may have left some standing on the way.">
        <events><every period="2s" while="count(marching) gt 0"/></events>
        <actions>
          <for_each name="walker" in="marching where order_count(it) == 0 and is_loyal(it)">
            <!-- On a route that comes back to the spawner, one near the end may have only just set out. -->
            <if that="has_arrived(walker) and not (count(route) gt 1 and has_arrived(self))">
              <discard variable="marching" value="walker"/>
            </if>
            <else><call action="march_on(walker)"/></else>
          </for_each>
        </actions>
      </trigger>
    </phase>

    <phase name="spent" doc="Every wave is cleared.">
      <doc lang="zh">各波都已清除。</doc>
    </phase>
  </behavior>
</library>
