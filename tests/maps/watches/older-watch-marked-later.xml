<!-- An older watch that a watch's run marks is tested before the younger ones. -->
<map format="1" name="older_watch_marked_later">
  <variable name="go_ahead" type="bool"/>
  <variable name="follow_up" type="bool"/>
  <trigger name="oldest">
    <events><becomes_true that="follow_up"/></events>
    <actions><log text="oldest"/></actions>
  </trigger>
  <trigger name="middle">
    <events><becomes_true that="go_ahead"/></events>
    <actions>
      <set variable="follow_up" to="true"/>
      <log text="middle"/>
    </actions>
  </trigger>
  <trigger name="youngest">
    <events><becomes_true that="go_ahead"/></events>
    <actions><log text="youngest"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="go_ahead" to="true"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 middle
1.000 oldest
1.000 youngest
-->
