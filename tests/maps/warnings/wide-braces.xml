<!-- Full-width braces round what would be an expression, and round ordinary words. -->
<map format="1" name="wide_braces">
  <include file="../world.xml"/>
  <variable name="金币" type="int" value="0"/>
  <text name="farewell"><in lang="zh">还剩｛金币｝枚</in></text> <!-- warning: unbraced-expression -->
  <action name="greet">
    <param name="words" type="text" value="现在是｛now｝"/> <!-- warning: unbraced-expression -->
    <actions><log text="{words}"/></actions>
  </action>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <call action="greet"/>
      <call action="greet"/>
      <log text="你有｛金币｝枚"/> <!-- warning: unbraced-expression -->
      <log text="{farewell}：｛ 金币 + 1 ｝"/> <!-- warning: unbraced-expression -->
      <log text="｛event.unit｝ fell"/> <!-- warning: unbraced-expression -->
      <log text="'｛ann.life｝'"/> <!-- warning: unbraced-expression -->
      <log text="｛max（金币，1）｝"/> <!-- warning: unbraced-expression -->
      <log text="｛farewell｝"/> <!-- warning: unbraced-expression -->
      <for name="i" from="1" to="2"><log text="｛提示｛i｝"/></for> <!-- warning: unbraced-expression -->
      <log text="｛提示｝ ｛｝ ｛count｝ ｛event｝ ｛ann is here｝ ｝金币｛"/>
      <log text="{'｛金币｝'} {金币}"/>
    </actions>
  </trigger>
</map>
