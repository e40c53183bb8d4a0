<!-- detach ends one behavior of one unit, and does nothing where it is missing. -->
<map format="1" name="detach">
  <include file="../world.xml"/>
  <behavior name="hummer">
    <trigger>
      <events><every period="2s"/></events>
      <actions>
        <log text="{self} hums"/>
        <wait for="1.5s"/>
        <log text="{self} stops"/>
      </actions>
    </trigger>
  </behavior>
  <behavior name="tapper">
    <trigger>
      <events><after delay="4s"/></events>
      <actions><log text="{self} taps"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="[ann, bob]" as="hummer"/>
      <attach unit="ann" as="tapper"/>
      <wait for="3s"/>
      <detach unit="[ann, fang]" behavior="hummer"/>
      <log text="{has_behavior(ann, hummer)} {has_behavior(ann, tapper)} {has_behavior(bob, hummer)}"/>
    </actions>
  </trigger>
</map>
<!-- until 4s -->
<!-- prints
2.000 ann hums
2.000 bob hums
3.000 false true true
3.500 bob stops
4.000 ann taps
4.000 bob hums
-->
