<!-- When an inserted block fails, the interrupted order goes on. -->
<map format="1" name="failed_insert_resumes">
  <include file="../world.xml"/>
  <variable name="nobody" type="unit"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><hold for="5s"/></order>
      <wait for="1s"/>
      <order unit="ann" mode="insert"><follow target="nobody"/><hold for="1h"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
~1.000 follow failed
~5.000 hold done
-->
