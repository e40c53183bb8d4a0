<!-- A call that does not wait ends with the phase of the trigger that made it, and with its unit. -->
<map format="1" name="beside_in_a_behavior">
  <include file="../world.xml"/>
  <behavior name="drummer">
    <action name="drum">
      <param name="word" type="text"/>
      <actions><while that="true"><wait for="1s"/><log text="{self} {word}"/></while></actions>
    </action>
    <action name="tire"><actions><wait for="1.5s"/><go phase="slow"/></actions></action>
    <phase name="fast">
      <trigger>
        <events><phase_starts/></events>
        <actions><call action="drum('fast')" wait="false"/><call action="tire()" wait="false"/></actions>
      </trigger>
    </phase>
    <phase name="slow">
      <trigger><events><phase_starts/></events><actions><call action="drum('slow')" wait="false"/></actions></trigger>
    </phase>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="drummer"/>
      <wait for="4s"/>
      <kill unit="ann"/>
    </actions>
  </trigger>
</map>
<!-- until 9s -->
<!-- prints
1.000 ann fast
2.500 ann slow
3.500 ann slow
-->
