<!-- A trigger that pauses keeps the time that it had left, and a spent `after` stays spent. The other starts afresh.
     Waking its unit doesn't set a paused one going. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="b">
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions><if that="in_phase(fight)"><go phase="rest"/></if><else><go phase="fight"/></else></actions>
    </trigger>
    <phase name="fight">
      <trigger outside="pause">
        <events><every period="3s"/></events>
        <actions><log text="paused"/></actions>
      </trigger>
      <trigger outside="pause">
        <events><after delay="1s"/></events>
        <actions><log text="opener"/></actions>
      </trigger>
      <trigger>
        <events><every period="3s"/></events>
        <actions><log text="restarted"/></actions>
      </trigger>
    </phase>
    <phase name="rest"/>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="b"/></unit>
  <trigger>
    <events><after delay="2s"/></events>
    <actions>
      <damage unit="u" amount="1"/>
      <set variable="u.dormant" to="true"/>
      <wait for="1s"/>
      <set variable="u.dormant" to="false"/>
      <wait for="7s"/>
      <damage unit="u" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- until 15s -->
<!-- prints
1.000 opener
11.000 paused
13.000 restarted
14.000 paused
-->
