<!-- go works in a behavior's action, and ends the run that called it. -->
<map format="1" name="go_in_an_action">
  <include file="../world.xml"/>
  <behavior name="guard">
    <action name="wake">
      <actions>
        <go phase="fighting"/>
        <log text="action goes on"/>
      </actions>
    </action>
    <trigger>
      <events><after delay="1s"/></events>
      <actions>
        <call action="wake()"/>
        <log text="trigger goes on"/>
      </actions>
    </trigger>
    <phase name="resting"/>
    <phase name="fighting">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="fighting"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="guard"/></actions>
  </trigger>
</map>
<!-- prints
1.000 fighting
-->
