<!-- percent_chance takes a percentage: 0 is never, 100 is always, and 25 is about one in four. -->
<map format="1" name="percent_chance">
  <variable name="never" type="int"/>
  <variable name="always" type="int"/>
  <variable name="some" type="int"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2000">
        <if that="percent_chance(0)"><increase variable="never"/></if>
        <if that="percent_chance(100)"><increase variable="always"/></if>
        <if that="percent_chance(25)"><increase variable="some"/></if>
      </repeat>
      <log text="{never} {always} {some gt 400 and some lt 600}"/>
    </actions>
  </trigger>
</map>
<!-- seed 7 -->
<!-- prints
0.000 0 2000 true
-->
