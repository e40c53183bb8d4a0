<!-- A text inside a text takes the player's language too, and so does one stored in a variable. -->
<map format="1" name="texts_nest">
  <player name="hans" language="de"/>
  <text name="beast"><in lang="en">hound</in><in lang="de">Hund</in></text>
  <text name="warning">
    <param name="n" type="int"/>
    <in lang="en">{n} {beast}</in>
    <in lang="de">{beast} mal {n}</in>
  </text>
  <variable name="stored" type="text" value="{beast}"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><message text="{warning(2)}, {stored}"/></actions>
  </trigger>
</map>
<!-- prints
[0.000] message to hans: Hund mal 2, Hund
-->
