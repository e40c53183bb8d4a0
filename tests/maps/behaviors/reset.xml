<!-- reset ends every run and restores the variables of attachment; life and orders stay. -->
<map format="1" name="reset">
  <include file="../world.xml"/>
  <behavior name="guard">
    <variable name="home" type="point" value="self.position"/>
    <variable name="alerts" type="int"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <log text="starts: {home} {alerts} {self.life} {order_count(self)}"/>
        <wait for="3s"/>
        <log text="settled"/>
      </actions>
    </trigger>
    <phase name="resting">
      <trigger>
        <events><unit_damaged unit="self"/></events>
        <actions>
          <increase variable="alerts"/>
          <clear variable="home"/>
          <go phase="fighting"/>
        </actions>
      </trigger>
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="resting"/></actions>
      </trigger>
    </phase>
    <phase name="fighting">
      <trigger>
        <events><after delay="1s"/></events>
        <actions>
          <reset/>
          <log text="unreachable"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="bob" as="guard"/>
      <wait for="1s"/>
      <teleport unit="bob" to="gate"/>
      <order unit="bob"><hold/></order>
      <damage unit="bob" amount="5"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 starts: (0, 40) 0 40 0
0.000 resting
2.000 starts: (0, 40) 0 35 1
2.000 resting
5.000 settled
-->
