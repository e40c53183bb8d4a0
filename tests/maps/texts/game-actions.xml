<!-- A game's action gets its texts in the language of the one player that it is for. -->
<map format="1" name="game_actions">
  <use vocabulary="parts/game.xml"/>
  <player name="eve" language="en"/>
  <player name="ida" language="de-AT"/>
  <player name="lin" language="zh-CN"/>

  <text name="halt"><in lang="en">Stop</in><in lang="de">Halt</in></text>
  <variable name="line" type="text" value="{halt}!"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <toast to="[ida, lin]" lines="[line]"/>
      <ask player="ida" question="{line}"/>
      <trade from="ida" to="ida" note="{line}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] action toast(to: ida, lines: [Halt!])
[0.000] action toast(to: lin, lines: [Stop!])
[0.000] action ask(player: ida, question: Halt!)
[0.000] action trade(from: ida, to: ida, note: Stop!)
-->
