<vocabulary format="1" name="spells">
  <action name="yell">
    <param name="unit" type="unit"/>
    <param name="words" type="text"/>
    <param name="volume" type="int" value="1">
      <doc lang="en">From 1 to 11.</doc>
      <doc lang="zh">从 1 到 11。</doc>
    </param>
    <sentence lang="en">Have {unit} yell {words} [sic]</sentence>
    <sentence lang="zh-CN">让 {unit} 大喊 {words}</sentence>
  </action>
  <order name="dance"><param name="steps" type="int"/></order>
</vocabulary>
