<!-- A run whose unit goes while it is running ends at its next wait. -->
<map format="1" name="killing_itself">
  <include file="../world.xml"/>
  <behavior name="martyr">
    <trigger>
      <events><after delay="1s"/></events>
      <actions>
        <kill unit="self"/>
        <log text="still talking"/>
        <wait for="1s"/>
        <log text="unreachable"/>
      </actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="martyr"/></actions>
  </trigger>
</map>
<!-- prints
1.000 still talking
-->
