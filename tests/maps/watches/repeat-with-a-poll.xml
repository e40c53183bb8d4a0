<!-- Between two firings nothing is tested. Then the test is made at once, and polled from there. -->
<map format="1">
  <trigger>
    <events><becomes_true that="now lt 4s or now ge 7.5s" poll="1s" repeat="3s"/></events>
    <actions><log text="fires"/></actions>
  </trigger>
</map>
<!-- until 12s -->
<!-- prints
0.000 fires
3.000 fires
8.000 fires
11.000 fires
-->
