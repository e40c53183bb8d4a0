<!-- wait_for_trigger waits for the next real start: not a run under way, nor a refused one. -->
<map format="1" name="for_trigger_next_start">
  <include file="../world.xml"/>
  <trigger name="slow">
    <events><raised event="ping"/></events>
    <conditions><check that="event.n gt 0"/></conditions>
    <actions><wait for="10s"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <wait_for_trigger trigger="slow"/>
      <log text="started"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="2s"/></events>
    <actions>
      <raise event="ping(0)"/>
      <wait for="1s"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 started
-->
