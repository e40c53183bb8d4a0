<!-- Phases that go to each other without a wait are stopped. -->
<map format="1" name="budget_ends_a_loop_of_phases">
  <include file="../world.xml"/>
  <behavior name="restless">
    <phase name="here">
      <trigger name="leave_here">
        <events><phase_starts/></events>
        <actions><go phase="there"/></actions>
      </trigger>
    </phase>
    <phase name="there">
      <trigger name="leave_there">
        <events><phase_starts/></events>
        <actions><go phase="here"/></actions>
      </trigger>
    </phase>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="gate"><behave as="restless"/></unit>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming leave_here -->
<!-- prints
1.000 later
-->
