<!-- value_changes can poll. -->
<map format="1" name="value_changes_poll">
  <trigger name="hour">
    <events><value_changes of="floor(now / 2.5s)" poll="1s"/></events>
    <actions><log text="{event.new}"/></actions>
  </trigger>
</map>
<!-- until 6s -->
<!-- prints
3.000 1
5.000 2
-->
