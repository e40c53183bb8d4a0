<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="patroller">
  <behavior name="patroller" doc="Walks a round for ever, and takes it up again after any other orders.">
    <doc lang="zh">沿路线不停巡逻；执行完别的命令后接着巡逻。</doc>
    <param name="route" type="point[]" doc="A path, or a list of points. After the last comes the first.">
      <doc lang="zh">一条路径，或一列点。走完最后一点再回到第一点。</doc>
    </param>
    <param name="pause" type="duration" value="1s" doc="How long it stands at each point.">
      <doc lang="zh">在每个点停多久。</doc>
    </param>
    <variable name="next" type="int" doc="The place in the route of the point that it is heading for.">
      <doc lang="zh">正前往的点在路线中的序号。</doc>
    </variable>

    <trigger name="go_round">
      <events><behavior_starts/></events>
      <actions>
        <while that="count(route) gt 0">
          <wait_for_orders/>
          <order mode="append" name="round" lasts="behavior" wait="true">
            <move to="route[next]"/>
            <!-- With nowhere to go and no pause, it would give orders without end. -->
            <hold for="if(pause gt 0s or count(route where distance(self, it) gt 0) gt 0, pause, 1s)"/>
            <!-- A point that can't be reached is left out of this round. -->
            <on_failure><wait for="max(pause, 1s)"/></on_failure>
            <on_cancel><continue/></on_cancel>
          </order>
          <set variable="next" to="(next + 1) % count(route)"/>
        </while>
      </actions>
    </trigger>
  </behavior>
</library>
