<!-- A player gets the text of its exact language, else of its part before the dash, else the first. -->
<map format="1" name="text_languages">
  <player name="exact" language="zh-TW"/>
  <player name="other" language="fr"/>
  <player name="broad" language="zh-CN"/>
  <player name="unset"/>
  <text name="thanks"><in lang="en">Thanks</in><in lang="zh">谢谢</in><in lang="zh-TW">謝謝</in></text>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <message text="{thanks}!"/>
      <log text="{thanks}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] message to exact: 謝謝!
[0.000] message to other: Thanks!
[0.000] message to broad: 谢谢!
[0.000] message to unset: Thanks!
0.000 Thanks
-->
