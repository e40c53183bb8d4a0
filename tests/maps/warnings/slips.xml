<!-- Text that reads as an expression, and text that is just text; fractions for percentages. -->
<map format="1" name="slips">
  <include file="../world.xml"/>
  <constant name="taunts" type="text[]" value="['pick(taunts)', 'Run!']"/>
  <constant name="title" type="text" value="title"/>
  <constant name="rare" type="real" value="0.05"/>
  <variable name="score" type="int" value="0"/>
  <variable name="台词" type="text" value="你好"/>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <set variable="台词" to="pick(taunts)"/> <!-- warning: unbraced-expression -->
      <log text="台词"/> <!-- warning: unbraced-expression -->
      <log text="taunts[0]"/> <!-- warning: unbraced-expression -->
      <log text="event.unit"/> <!-- warning: unbraced-expression -->
      <log text="ann.life"/> <!-- warning: unbraced-expression -->
      <log text="score"/>
      <log text="ann."/>
      <log text="point(s)"/>
      <log text="pick (one)"/>
      <log text="wave(1)"/>
      <log text="{'title'}"/>
      <log text="title{score}"/>
      <log text="{title} {taunts} {台词}"/>
      <for_each name="line" in="taunts"><log text="line"/></for_each> <!-- warning: unbraced-expression -->
      <if that="percent_chance(rare)"/> <!-- warning: fractional-percent -->
      <if that="percent_chance(5 / 100)"/>
      <if that="percent_chance(1)"/>
      <if that="ann.life_percent lt 0.3"/> <!-- warning: fractional-percent -->
    </actions>
  </trigger>
</map>
