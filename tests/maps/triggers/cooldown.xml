<!-- After an event starts a run, events start none for the cooldown; a false condition doesn't count. -->
<map format="1" name="cooldown">
  <trigger name="shout" cooldown="2.5s">
    <events><every period="1s"/></events>
    <conditions><check that="now != 4s"/></conditions>
    <actions><log text="shout"/></actions>
  </trigger>
</map>
<!-- until 9s -->
<!-- prints
1.000 shout
5.000 shout
8.000 shout
-->
