<!-- A run is in the first turn of a loop that is put around its wait. -->
<map format="1">
  <trigger>
    <events><map_starts/></events>
    <actions><wait for="3s"/><log text="tick"/></actions>
  </trigger>
</map>
<!-- edited at 2s
<wait for="3s"/><log text="tick"/>
<repeat times="2"><for name="i" from="4" to="5"><wait for="3s"/><log text="{i}"/></for></repeat>
-->
<!-- prints
3.000 4
6.000 5
9.000 4
12.000 5
-->
