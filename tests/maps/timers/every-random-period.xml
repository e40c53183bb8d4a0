<!-- A random period is drawn again each time. -->
<map format="1" name="every_random_period">
  <variable name="last" type="duration"/>
  <variable name="gaps" type="duration[]"/>
  <trigger name="beat">
    <events><every period="random(5s, 9s)"/></events>
    <actions>
      <append variable="gaps" value="now - last"/>
      <set variable="last" to="now"/>
    </actions>
  </trigger>
  <trigger name="report">
    <events><after delay="5min"/></events>
    <actions><log text="{gaps where it lt 5s or it gt 9s} {count(gaps where it != gaps[0]) gt 10}"/></actions>
  </trigger>
</map>
<!-- until 5min -->
<!-- prints
300.000 [] true
-->
