<!-- What belongs inside a behavior stays there. -->
<map format="1" name="behaviors">
  <include file="../world.xml"/>
  <behavior name="guard">
    <param name="leash" type="real"/>
    <variable name="reach" type="real" value="slack + leash"/> <!-- error: order -->
    <variable name="slack" type="real"/>
    <timer name="nap"/>
    <phase name="resting"/>
    <trigger name="act" phases="restng"> <!-- error: 'resting' -->
      <actions>
        <set variable="leash" to="1"/> <!-- error: parameter -->
        <go phase="planner.plotting"/> <!-- error: guard -->
      </actions>
    </trigger>
  </behavior>
  <behavior name="planner" of="player"><phase name="resting"/><phase name="plotting"/></behavior>
  <unit_type name="sentry"><behave as="guard"/></unit_type> <!-- error: 'leash' -->
  <unit_type name="thinker"><behave as="planner"/></unit_type> <!-- error: player -->
  <trigger name="play">
    <events><phase_starts/></events> <!-- error: behavior -->
    <actions>
      <log text="{self}"/> <!-- error: behavior -->
      <reset/> <!-- error: behavior -->
      <stop_timer timer="guard.nap"/> <!-- error: inside -->
      <set variable="ann.guard.slack" to="1"/> <!-- error: read -->
      <log text="{ann.guard.slakc}"/> <!-- error: 'slack' -->
      <log text="{in_phase(ann, resting)}"/> <!-- error: several -->
      <log text="{in_phase(plotting)}"/> <!-- error: whose -->
      <attach as="guard(1)"/> <!-- error: 'unit' -->
      <detach unit="ann" player="red" behavior="guard"/> <!-- error: both -->
    </actions>
  </trigger>
</map>
