<!-- A wait is found again when others are put before it, it is wrapped in an <if>, and it is tuned, all at once. -->
<map format="1">
  <trigger>
    <events><map_starts/></events>
    <actions><log text="a"/><wait for="1s"/><log text="b"/><wait for="3s"/><log text="c"/><wait for="4s"/><log text="d"/></actions>
  </trigger>
</map>
<!-- edited at 2s
<log text="a"/>
<wait for="9s"/><log text="new"/><log text="a"/>
<wait for="3s"/><log text="c"/>
<if that="now lt 0s"><wait for="4s"/><log text="C"/></if>
<wait for="4s"/><log text="d"/>
<wait for="5s"/><log text="d"/>
-->
<!-- prints
0.000 a
1.000 b
4.000 C
9.000 d
-->
