<!-- A wait or timeout of zero or less lasts 1 ms. -->
<map format="1" name="at_least_a_millisecond">
  <variable name="open" type="bool"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="0s"/>
      <log text="zero"/>
      <wait for="-5s"/>
      <log text="negative"/>
      <wait_until that="open" timeout="0s"/>
      <log text="timeout"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.001 zero
0.002 negative
0.003 timeout
-->
