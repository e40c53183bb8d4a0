<!-- A run lets go of a block that it no longer stands in, and holds one that is put around it. -->
<map format="1">
  <trigger name="one">
    <events><map_starts/></events>
    <actions><exclusive name="door"><wait for="5s"/><log text="first"/></exclusive></actions>
  </trigger>
  <trigger name="two">
    <events><map_starts/></events>
    <actions><exclusive name="door"><log text="second"/></exclusive></actions>
  </trigger>
  <trigger name="three">
    <events><map_starts/></events>
    <actions><wait for="6s"/><log text="third"/></actions>
  </trigger>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><exclusive name="gate"><log text="fourth"/></exclusive></actions>
  </trigger>
</map>
<!-- edited at 2s
<exclusive name="door"><wait for="5s"/><log text="first"/></exclusive>
<wait for="5s"/><log text="first"/>
<wait for="6s"/><log text="third"/>
<exclusive name="gate"><wait for="6s"/><log text="third"/></exclusive>
-->
<!-- prints
2.000 second
5.000 first
6.000 third
6.000 fourth
-->
