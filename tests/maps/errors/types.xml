<!-- Values of the wrong type, each with the way to mend it. -->
<map format="1" name="types">
  <include file="../world.xml"/>
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <record name="squad"><field name="kind" type="unit_type"/><field name="size" type="int"/></record>
  <variable name="n" type="int" value="2.5"/> <!-- error: round(2.5) -->
  <variable name="nothing" type="int" value="none"/> <!-- error: none -->
  <variable name="sizes" type="int[]" value="[1, 2s]"/> <!-- error: 2s -->
  <variable name="lives" type="int[difficulty]" value="[easy: 1]"/> <!-- error: 'hard' -->
  <variable name="more" type="int[difficulty]" value="[1, 2, 3]"/> <!-- error: over -->
  <variable name="keyed" type="int[int]"/> <!-- error: preset -->
  <variable name="word" type="string"/> <!-- error: 'text' -->
  <variable name="level" type="difficulty" value="hrad"/> <!-- error: 'hard' -->
  <variable name="first" type="squad" value="squad(marine)"/> <!-- error: 'size' -->
  <variable name="second" type="squad" value="squad(kind: marine, szie: 1)"/> <!-- error: 'size' -->
  <variable name="third" type="squad" value="squad(size: 1, marine)"/> <!-- error: follow -->
  <trigger name="play">
    <conditions>
      <check that="n"/> <!-- error: != -->
      <check that="ann == marine"/> <!-- error: matches -->
      <check that="ann lt bob"/> <!-- error: order -->
      <check that="now gt 5"/> <!-- error: 5s -->
      <check that="'a' + 'b' == 'ab'"/> <!-- error: template -->
      <check that="ann.lief gt 0"/> <!-- error: 'life' -->
      <check that="ann.x gt 0"/> <!-- error: position.x -->
      <check that="sizes.length gt 0"/> <!-- error: count(sizes) -->
      <check that="count(yard) gt 0"/> <!-- error: units_in(yard) -->
      <check that="count(units_of(3)) gt 0"/> <!-- error: tag -->
      <check that="lives[0] gt 0"/> <!-- error: difficulty -->
      <check that="min(1, 2s) gt 0s"/> <!-- error: 1s -->
      <check that="if(true, 1) gt 0"/> <!-- error: if(test -->
      <check that="it gt 0"/> <!-- error: where -->
    </conditions>
    <actions>
      <log text="{hard}"/> <!-- error: difficulty.hard -->
      <teleport unit="ann" to="yard"/> <!-- error: center(yard) -->
      <kill unit="marine"/> <!-- error: units_of(marine) -->
      <call action="play"/> <!-- error: <run -->
      <create_unit type="marine" owner="red" at="gate" into="n"/> <!-- error: group -->
    </actions>
  </trigger>
</map>
