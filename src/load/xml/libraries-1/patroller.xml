<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="patroller">
  <behavior name="patroller" doc="Walks a round for ever, and takes it up again after any other orders.">
    <param name="route" type="point[]" doc="A path, or a list of points. After the last comes the first."/>
    <param name="pause" type="duration" value="1s" doc="How long it stands at each point."/>
    <variable name="next" type="int" doc="The place in the route of the point that it is heading for."/>

    <trigger name="walk">
      <events><behavior_starts/></events>
      <actions>
        <while that="count(route) gt 0">
          <wait_for_orders/>
          <order><move to="route[next]"/><hold for="pause"/></order>
          <wait_for_orders>
            <!-- A point that can't be reached is left out of this round. -->
            <on_failure><wait for="max(pause, 1s)"/></on_failure>
          </wait_for_orders>
          <set variable="next" to="(next + 1) % count(route)"/>
        </while>
      </actions>
    </trigger>
  </behavior>
</library>
