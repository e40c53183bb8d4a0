<!-- A go between two of a trigger's phases leaves its timers and runs alone; any other doesn't. -->
<map format="1" name="trigger_in_several_phases">
  <include file="../world.xml"/>
  <behavior name="boss">
    <trigger name="swing" phases="first second">
      <events><every period="2s"/></events>
      <actions>
        <log text="swing"/>
        <wait for="1.5s"/>
        <log text="recovered"/>
      </actions>
    </trigger>
    <phase name="first">
      <trigger>
        <events><after delay="3s"/></events>
        <actions><go phase="second"/></actions>
      </trigger>
    </phase>
    <phase name="second">
      <trigger>
        <events><after delay="1.5s"/></events>
        <actions><go phase="stunned"/></actions>
      </trigger>
    </phase>
    <phase name="stunned">
      <trigger>
        <events><after delay="2.5s"/></events>
        <actions><go phase="first"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="fang" as="boss"/></actions>
  </trigger>
</map>
<!-- until 9s -->
<!-- prints
2.000 swing
3.500 recovered
4.000 swing
9.000 swing
-->
