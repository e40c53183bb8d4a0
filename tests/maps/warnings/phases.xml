<!-- Phases that only lead to each other, a loop of phases, and a filter for a phase in which its trigger is off. -->
<map format="1" name="phases">
  <include file="../world.xml"/>
  <unit_type name="ogre"><behave as="moody"/></unit_type>
  <behavior name="moody">
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions><go phase="dizzy"/></actions>
    </trigger>
    <phase name="calm">
      <trigger><events><phase_starts phase="dizzy"/></events></trigger> <!-- warning: never-matches -->
      <trigger><events><phase_starts/></events><actions><wait for="9s"/><go phase="calm"/></actions></trigger>
    </phase>
    <phase name="dizzy">
      <trigger once="true">
        <events><phase_starts/></events>
        <actions><go phase="dizzy"/></actions> <!-- warning: event-loop -->
      </trigger>
    </phase>
    <phase name="left"> <!-- warning: unreachable-phase -->
      <trigger><events><after delay="1s"/></events><actions><go phase="right"/></actions></trigger>
    </phase>
    <phase name="right"> <!-- warning: unreachable-phase -->
      <trigger><events><after delay="1s"/></events><actions><go phase="left"/></actions></trigger>
    </phase>
  </behavior>
  <trigger><events><becomes_true that="in_phase(ann, moody.left)"/></events></trigger>
</map>
