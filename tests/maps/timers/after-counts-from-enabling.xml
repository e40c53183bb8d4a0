<!-- after counts from when the trigger was enabled, and fires once for each time. -->
<map format="1" name="after_counts_from_enabling">
  <trigger name="bell" enabled="false">
    <events><after delay="2s"/></events>
    <actions><log text="bell"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <enable trigger="bell"/>
      <wait for="1s"/>
      <enable trigger="bell"/>
      <wait for="3s"/>
      <disable trigger="bell"/>
      <enable trigger="bell"/>
      <wait for="1s"/>
      <disable trigger="bell"/>
      <wait for="2s"/>
      <enable trigger="bell"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 bell
10.000 bell
-->
