<!-- once disables a trigger as its run starts, and enable arms it again. -->
<map format="1" name="once">
  <include file="../world.xml"/>
  <trigger name="single" once="true">
    <events><raised event="ping"/></events>
    <actions><log text="{event.n} {is_enabled(single)}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <enable trigger="single"/>
      <raise event="ping(3)"/>
      <raise event="ping(4)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 1 false
1.000 3 false
-->
