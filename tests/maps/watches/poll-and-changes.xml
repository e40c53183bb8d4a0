<!-- A watch that polls is still marked by changes. -->
<map format="1" name="poll_and_changes">
  <variable name="open" type="bool"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="open or now gt 1min" poll="10s"/>
      <log text="through"/>
    </actions>
  </trigger>
  <trigger name="opener">
    <events><after delay="1.5s"/></events>
    <actions><set variable="open" to="true"/></actions>
  </trigger>
</map>
<!-- prints
1.500 through
-->
