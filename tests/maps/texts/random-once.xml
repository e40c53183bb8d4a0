<!-- All readers get the same draws, and only the first wording's count. Seed 0 first draws 66421 of a million. -->
<map format="1" name="random_once">
  <player name="eve" language="en"/>
  <player name="ida" language="de-AT"/>
  <player name="lin" language="zh-CN"/>

  <text name="loot">
    <in lang="en">{random(1, 1000000)} {random(1, 1)} {pick(['a'])}</in>
    <in lang="de">{random(1, 1)} {random(1, 1000000)} {pick(['b'])} {random(2, 2)}</in>
    <in lang="zh">{random(1, 1000000) + 1}</in>
  </text>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <message text="{random(1, 9)}" to="[]"/>
      <message text="{loot}"/>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] message to eve: 66421 1 a
[0.000] message to ida: 1 66421 b 2
[0.000] message to lin: 66422
-->
