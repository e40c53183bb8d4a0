<!-- While its unit is dormant, each kind of clock stands still, also one that starts meanwhile. Events are still heard.
     -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="b">
    <timer name="egg"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions><start_timer timer="egg" for="4s"/><wait for="2s"/><log text="waited"/></actions>
    </trigger>
    <trigger>
      <events><every period="3s"/></events>
      <actions><log text="every"/></actions>
    </trigger>
    <trigger>
      <events><timer_expires timer="egg"/></events>
      <actions><log text="egg"/></actions>
    </trigger>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions>
        <log text="hurt, {remaining(egg) == 3s}"/>
        <wait_until that="not self.alive" timeout="0.5s"><on_timeout><log text="timed out"/></on_timeout></wait_until>
      </actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <set variable="u.dormant" to="true"/>
      <wait for="5s"/>
      <damage unit="u" amount="1"/>
      <wait for="5s"/>
      <set variable="u.dormant" to="false"/>
    </actions>
  </trigger>
</map>
<!-- until 17s -->
<!-- prints
6.000 hurt, true
11.500 timed out
12.000 waited
13.000 every
14.000 egg
16.000 every
-->
