<!-- A long text is saved once, with all its wordings. -->
<map format="1" name="long_in_a_save">
  <player name="eve" language="en"/>
  <player name="ida" language="de-AT"/>
  <player name="lin" language="zh-CN"/>

  <text name="tale">
    <param name="n" type="int"/>
    <in lang="en">{n} wolves came down from the hills in the night, and nobody saw them come.</in>
    <in lang="de">{n} Wölfe kamen in der Nacht von den Hügeln herab, und niemand sah sie kommen.</in>
  </text>
  <variable name="first" type="text" value="{tale(3)}"/>
  <variable name="second" type="text[]" value="[first, first]"/>
  <trigger><events><after delay="2s"/></events><actions><message text="{second[1]}" to="ida"/></actions></trigger>
</map>
<!-- edited at 1s
<variable name="first" type="text" value="{tale(3)}"/>
<variable name="other" type="text"/>
[first, first]
[other]
-->
<!-- reports dropped the variable 'first' -->
<!-- prints
[2.000] message to ida: 3 Wölfe kamen in der Nacht von den Hügeln herab, und niemand sah sie kommen.
-->
