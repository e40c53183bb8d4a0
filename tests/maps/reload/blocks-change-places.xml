<!-- A run follows its wait to where it was moved. Waits that only trade their lengths stay where they are. -->
<map format="1">
  <trigger name="moved">
    <events><map_starts/></events>
    <actions><wait for="5s"/><log text="a"/><wait for="3s"/><log text="b"/><wait for="7s"/><log text="c"/></actions>
  </trigger>
  <trigger name="tuned">
    <events><map_starts/></events>
    <actions><wait for="6s"/><log text="x"/><wait for="2s"/><log text="y"/></actions>
  </trigger>
</map>
<!-- edited at 2s
<wait for="5s"/><log text="a"/><wait for="3s"/><log text="b"/><wait for="7s"/><log text="c"/>
<wait for="7s"/><log text="c"/><wait for="5s"/><log text="a"/><wait for="3s"/><log text="b"/>
<wait for="6s"/><log text="x"/><wait for="2s"/>
<wait for="2s"/><log text="x"/><wait for="6s"/>
-->
<!-- prints
5.000 a
6.000 x
8.000 b
12.000 y
-->
