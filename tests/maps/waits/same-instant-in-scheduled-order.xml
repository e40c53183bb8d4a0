<!-- Things due at one instant happen in the order in which they were scheduled. -->
<map format="1" name="same_instant_in_scheduled_order">
  <trigger name="late">
    <events><map_starts/></events>
    <actions>
      <wait for="59min"/>
      <wait for="1min"/>
      <log text="scheduled third"/>
    </actions>
  </trigger>
  <trigger name="latest">
    <events><map_starts/></events>
    <actions>
      <wait for="1h - 1ms"/>
      <wait for="1ms"/>
      <log text="scheduled fourth"/>
    </actions>
  </trigger>
  <trigger name="early">
    <events><map_starts/></events>
    <actions>
      <wait for="1h"/>
      <log text="scheduled second"/>
    </actions>
  </trigger>
  <trigger name="armed">
    <events><after delay="1h"/></events>
    <actions><log text="scheduled first"/></actions>
  </trigger>
</map>
<!-- until 1h -->
<!-- prints
3600.000 scheduled first
3600.000 scheduled second
3600.000 scheduled third
3600.000 scheduled fourth
-->
