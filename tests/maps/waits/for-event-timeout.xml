<!-- After a timeout, the parameters of wait_for_event are zero. -->
<map format="1" name="for_event_timeout">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2">
        <wait_for_event name="hit" timeout="2s">
          <unit_damaged/>
          <on_timeout><log text="quiet"/></on_timeout>
        </wait_for_event>
        <log text="{hit.unit} {hit.amount}"/>
      </repeat>
    </actions>
  </trigger>
  <trigger name="strike">
    <events><after delay="1s"/></events>
    <actions><damage unit="ann" amount="5"/></actions>
  </trigger>
</map>
<!-- prints
1.000 ann 5
3.000 quiet
3.000 none 0
-->
