<!-- An <on_timeout> could never run in a wait that has no timeout. -->
<map format="1" name="on_timeout">
  <include file="../world.xml"/>
  <trigger name="play">
    <actions>
      <wait_until that="not ann.alive"><on_timeout/></wait_until> <!-- error: <on_timeout> -->
      <wait_for_trigger trigger="play"><on_timeout/></wait_for_trigger> <!-- error: <on_timeout> -->
      <wait_for_orders unit="ann"><on_failure/><on_timeout/></wait_for_orders> <!-- error: <on_timeout> -->
      <wait_for_event><unit_dies/><on_timeout/></wait_for_event> <!-- error: <on_timeout> -->
      <wait_for_orders unit="ann"><on_failure/></wait_for_orders>
      <wait_until that="not ann.alive" timeout="1s"><on_timeout/></wait_until>
      <wait_until that="not ann.alive" timout="1s"><on_timeout/></wait_until> <!-- error: 'timout' -->
      <wait_until that="not ann.alive" limit="1s"><on_timeout/></wait_until> <!-- error: 'limit' -->
    </actions>
  </trigger>
</map>
