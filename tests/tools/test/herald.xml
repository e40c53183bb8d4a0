<!-- Texts in two languages, and actions that give a value or run beside their caller. -->
<map format="1" name="herald">
  <player name="ann" language="en"/>
  <player name="bo" language="zh-CN"/>
  <text name="wolves"><in lang="en">The wolves come</in><in lang="zh">狼来了</in></text>
  <variable name="cries" type="int"/>
  <action name="cry">
    <param name="line" type="text"/>
    <actions><wait for="1s"/><message text="{line}"/><increase variable="cries"/></actions>
  </action>
  <trigger><events><map_starts/></events><actions><call action="cry(wolves)" wait="false"/></actions></trigger>
</map>
