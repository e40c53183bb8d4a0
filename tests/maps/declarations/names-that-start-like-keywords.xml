<!-- A name may begin with a keyword. -->
<map format="1" name="names_that_start_like_keywords">
  <variable name="order_1" type="int" value="1"/>
  <variable name="nothing" type="int" value="2"/>
  <variable name="index" type="int" value="3"/>
  <variable name="item" type="int" value="4"/>
  <variable name="nowhere" type="int" value="5"/>
  <variable name="left" type="int" value="6"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{order_1 + nothing + index + item + nowhere + left}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 21
-->
