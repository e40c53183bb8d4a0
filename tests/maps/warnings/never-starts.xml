<!-- Each way for a trigger never to start, beside one that something does start. -->
<map format="1" name="never_starts">
  <include file="../world.xml"/>
  <constant name="testing" type="bool" value="false"/>
  <variable name="job" type="trigger" value="stored"/>
  <variable name="gold" type="int" value="0"/>
  <event name="login" doc="The host raises it."/>
  <timer name="idle"/>
  <timer name="clock"/>
  <button name="buy"/>
  <trigger name="stored"/>
  <trigger name="by_host" doc="The host runs it."/>
  <trigger name="only_stopped"/> <!-- warning: never-starts -->
  <trigger name="only_enabled"/> <!-- warning: never-starts -->
  <trigger name="late" enabled="false">
    <events><timer_expires timer="idle"/></events> <!-- warning: never-starts -->
  </trigger>
  <trigger name="cheat" enabled="testing"><events><chat/></events></trigger>
  <trigger name="bootstrap" enabled="false"> <!-- warning: never-starts -->
    <events><chat/></events>
    <actions><enable trigger="bootstrap"/></actions>
  </trigger>
  <trigger><events><raised event="ping"/></events></trigger> <!-- warning: never-starts -->
  <trigger><events><raised event="ping"/><chat/></events></trigger>
  <trigger><events><raised event="login"/></events></trigger>
  <trigger><events><timer_expires timer="idle"/></events></trigger> <!-- warning: never-starts -->
  <trigger><events><timer_expires timer="idle or clock"/></events></trigger>
  <trigger><events><button_pressed button="buy"/></events></trigger> <!-- warning: never-starts -->
  <trigger><events><becomes_true that="gold gt 9 and ann.alive"/></events></trigger> <!-- warning: never-starts -->
  <trigger><events><becomes_true that="gold gt 9 or ann.alive"/></events></trigger>
  <trigger><events><becomes_true that="gold lt 9"/></events></trigger>
  <trigger><events><value_changes of="gold"/></events></trigger> <!-- warning: never-starts -->
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="job"/>
      <enable trigger="only_enabled"/>
      <enable trigger="late"/>
      <stop trigger="only_stopped"/>
      <start_timer timer="clock" for="1s"/>
      <resume_timer timer="idle"/>
      <log text="{is_running(only_stopped)} {remaining(idle)}"/>
      <wait_for_trigger trigger="only_stopped"/> <!-- warning: endless-wait -->
      <wait_for_trigger trigger="by_host"/>
      <wait_for_event><raised event="ping"/></wait_for_event> <!-- warning: endless-wait -->
      <wait_for_event timeout="1s"><raised event="ping"/></wait_for_event>
      <wait_for_event><timer_expires timer="clock"/></wait_for_event>
    </actions>
  </trigger>
</map>
