<!-- A comparison of the time left is watched to the millisecond, through pauses, restarts and new bounds. -->
<map format="1" name="watched_remaining">
  <include file="../world.xml"/>
  <timer name="bomb"/>
  <timer name="round"/>
  <variable name="soon" type="duration" value="3s"/>
  <function name="is_late" type="bool" value="is_running(t) and 1s gt remaining(t)"><param name="t" type="timer"/></function>
  <trigger><events><value_changes of="remaining(bomb) le soon"/></events><actions><log text="soon: {event.new}"/></actions></trigger>
  <trigger><events><becomes_true that="is_late(round)"/></events><actions><log text="late"/></actions></trigger>
  <trigger><events><becomes_true that="remaining(bomb) == 9s"/></events><actions><log text="nine"/></actions></trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <start_timer timer="bomb" for="10s"/>
      <start_timer timer="round" for="6s" repeat="true"/>
      <wait_until that="remaining(bomb) le 8s"/>
      <pause_timer timer="bomb"/>
      <wait for="1s"/>
      <resume_timer timer="bomb"/>
      <set variable="soon" to="4s"/>
      <wait_until that="remaining(bomb) le 3500ms" poll="1s"/>
      <log text="polled"/>
      <start_timer timer="bomb" for="4.5s"/>
      <wait_until that="remaining(bomb) le 0s"/>
      <log text="over"/>
      <stop_timer timer="round"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 soon: false
1.000 nine
5.001 late
7.000 soon: true
8.000 polled
8.000 soon: false
8.500 soon: true
11.001 late
12.500 over
-->
