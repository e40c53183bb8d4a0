<!-- on_timeout may wait, and may break the loop round its wait. -->
<map format="1" name="on_timeout_is_a_block">
  <variable name="open" type="bool"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <while that="true">
        <wait_until that="open" timeout="1s">
          <on_timeout><wait for="1s"/><if that="now gt 3s"><break/></if></on_timeout>
        </wait_until>
        <log text="again"/>
      </while>
      <log text="out"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 again
4.000 out
-->
