<!-- A text takes parameters, and outside a player's message it is in its first language. -->
<map format="1" name="text_table">
  <include file="../world.xml"/>
  <text name="welcome">
    <param name="who" type="unit"/>
    <in lang="en">Hello {who}, at {who.position}</in>
    <in lang="zh">你好 {who}</in>
  </text>
  <text name="bye"><in lang="de">Tschüss</in><in lang="en">Bye</in></text>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{welcome(ann)}. {bye}!"/></actions>
  </trigger>
</map>
<!-- prints
0.000 Hello ann, at (0, 0). Tschüss!
-->
