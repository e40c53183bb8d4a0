<!-- Ten unrelated mistakes give ten errors, however often the wrong things are used. -->
<map format="1" name="ten_mistakes">
  <include file="../world.xml"/>
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <variable name="level" type="dificulty" value="hard"/> <!-- error: difficulty -->
  <constant name="half" type="real" value="0,5"/> <!-- error: 0.5 -->
  <constant name="quarter" type="real" value="half / 2"/>
  <point name="camp" x="200000" y="0"/> <!-- error: 100000 -->
  <variable name="wave" type="int"/>
  <timer name="wave"/> <!-- error: twice -->
  <function name="strength" type="int" value="n * 1.5"><param name="n" type="int"/></function> <!-- error: floor -->
  <trigger name="play">
    <events><unit_explodes/></events> <!-- error: unit_explodes -->
    <conditions><check that="level == hard and event.unit.life gt quarter"/></conditions>
    <actions>
      <for_each name="raider" in="raidres"> <!-- error: raidres -->
        <damage unit="raider" amount="strength(wave) + raider.life"/>
        <teleport unit="raider" to="offset(camp, half, 90)"/>
      </for_each>
      <wait for="3"/> <!-- error: 3s -->
      <log text="Wave {wave"/> <!-- error: closed -->
      <set variable="level" to="easy"/>
      <start_timer timer="wave" for="1s"/>
      <break/> <!-- error: loop -->
    </actions>
  </trigger>
</map>
