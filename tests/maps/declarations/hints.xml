<!-- Options, `none` and empty lists take their type from whatever stands beside them. -->
<map format="1" name="hints">
  <include file="../world.xml"/>
  <preset name="spell"><option name="cleave"/><option name="blink"/></preset>
  <variable name="book" type="spell[]" value="[blink]"/>
  <variable name="shelves" type="spell[][]"/>
  <variable name="cost" type="int[spell]" value="[2, 3]"/>
  <function name="is_quick" type="bool" value="spell == spell.blink"><param name="spell" type="spell"/></function>
  <trigger name="cleave">
    <events><map_starts/></events>
    <locals>
      <variable name="chosen" type="spell" value="if(count(book) gt 1, blink, cleave)"/>
      <variable name="nobody" type="unit" value="pick([])"/>
      <variable name="spot" type="point" value="if(nobody == none, ann, gate)"/>
    </locals>
    <actions>
      <log text="{cleave == chosen} {blink in book} {chosen in [blink, cleave]} {is_quick(blink)} {cost[blink]}"/>
      <append variable="book" value="[cleave, cleave]"/>
      <discard variable="book" value="blink"/>
      <append variable="shelves" value="[blink]"/>
      <append variable="shelves" value="[[], [cleave]]"/>
      <log text="{book} {shelves} {[] == book} {[blink: 3, cleave: 2] == cost} {none == nobody} {spot == ann.position}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true true true true 3
0.000 [cleave, cleave] [[blink], [], [cleave]] false true true true
-->
