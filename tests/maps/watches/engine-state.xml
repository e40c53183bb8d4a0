<!-- Triggers, timers and order queues can be watched. -->
<map format="1" name="engine_state">
  <include file="../world.xml"/>
  <timer name="clock"/>
  <trigger name="job" enabled="false">
    <actions><wait for="1s"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="is_enabled(job)"/>
      <log text="enabled"/>
      <wait_until that="is_running(job)"/>
      <log text="running"/>
      <wait_until that="not is_running(job)"/>
      <log text="ended"/>
      <wait_until that="is_running(clock)"/>
      <log text="ticking"/>
      <wait_until that="not is_running(clock)"/>
      <log text="expired"/>
      <wait_until that="order_count(ann) gt 0"/>
      <log text="busy"/>
      <wait_until that="order_count(ann) == 0"/>
      <log text="idle"/>
    </actions>
  </trigger>
  <trigger name="script">
    <events><after delay="1s"/></events>
    <actions>
      <enable trigger="job"/>
      <wait for="1s"/>
      <run trigger="job"/>
      <wait for="2s"/>
      <start_timer timer="clock" for="1s"/>
      <wait for="2s"/>
      <order unit="ann"><hold for="1s"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 enabled
2.000 running
3.000 ended
4.000 ticking
5.000 expired
6.000 busy
7.000 idle
-->
