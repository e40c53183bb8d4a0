<!-- run starts a trigger before any queued event, enabled or not, and doesn't spend once. -->
<map format="1" name="run_is_at_once">
  <include file="../world.xml"/>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="ping"/></actions>
  </trigger>
  <trigger name="single" once="true">
    <events><after delay="5s"/></events>
    <actions><log text="single"/></actions>
  </trigger>
  <trigger name="off" enabled="false">
    <actions><log text="off"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <run trigger="single"/>
      <run trigger="off" wait="true"/>
      <log text="{is_enabled(single)} {is_enabled(off)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 single
0.000 off
0.000 true false
0.000 ping
5.000 single
-->
