<!-- An error inside a call ends the whole run, and names the calls that led to it. -->
<map format="1" name="call_chain">
  <function name="share" type="real" value="1 / n"><param name="n" type="int"/></function>
  <action name="inner_step">
    <param name="n" type="int"/>
    <actions>
      <wait for="1s"/>
      <log text="{share(n)}"/>
    </actions>
  </action>
  <action name="outer_step">
    <actions>
      <call action="inner_step(0)"/>
      <log text="outer goes on"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="before"/>
      <call action="outer_step()"/>
      <log text="play goes on"/>
    </actions>
  </trigger>
</map>
<!-- fails naming outer_step -->
<!-- prints
0.000 before
-->
