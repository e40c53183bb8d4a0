<!-- every's first defaults to its period. -->
<map format="1" name="every_first">
  <trigger name="plain">
    <events><every period="2s"/></events>
    <actions><log text="plain"/></actions>
  </trigger>
  <trigger name="quick">
    <events><every period="2s" first="500ms"/></events>
    <actions><log text="quick"/></actions>
  </trigger>
</map>
<!-- until 4s -->
<!-- prints
0.500 quick
2.000 plain
2.500 quick
4.000 plain
-->
