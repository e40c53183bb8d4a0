<!-- A player has a team, neutral, a language, present and properties. -->
<map format="1" name="fields">
  <property name="gold" type="int" value="50" of="player"/>
  <player name="plain"/>
  <player name="rich" team="0" language="zh-CN"><with property="gold" value="900"/></player>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <increase variable="plain.gold"/>
      <for_each name="p" in="players()">
        <log text="{p.team lt 0} {p.neutral} '{p.language}' {p.present} {p.gold}"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true false '' true 51
0.000 false false 'zh-CN' true 900
-->
