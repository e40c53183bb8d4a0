<!-- Texts that some reader gets in another language than its own. -->
<map format="1" name="languages">
  <player name="ann" language="en-GB"/>
  <player name="bo" language="zh-CN"/>
  <player name="cy" language="zh_TW"/> <!-- warning: uncovered-language -->
  <player name="di"/>
  <text name="hello"><in lang="en">Hello</in><in lang="zh">你好</in><in lang="fr">Salut</in></text>
  <text name="color"><in lang="en">Color</in><in lang="en-AU">Colour</in><in lang="zh-CN">颜色</in><in lang="fr">Couleur</in></text>
  <text name="bye"><in lang="en">Bye</in><in lang="fr">Adieu</in></text> <!-- warning: uncovered-language -->
  <text name="typo"><in lang="en">Oh</in><in lang="zn">哦</in><in lang="fr">Oh</in></text> <!-- warning: uncovered-language -->
  <text name="thanks"><in lang="en">Thanks</in><in lang="zh">谢谢</in></text> <!-- warning: uncovered-language -->
  <unit_type name="bear"><in lang="en">Bear</in><in lang="fr">Ours</in></unit_type> <!-- warning: uncovered-language -->
  <text name="score"><param name="n" type="int"/><in lang="en">{n}/10</in></text>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <set variable="di.language" to="de"/> <!-- warning: uncovered-language -->
      <message text="{hello} {color} {bye} {typo} {thanks} {score(1)}"/>
    </actions>
  </trigger>
</map>
