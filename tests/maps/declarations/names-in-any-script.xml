<!-- Names are letters of any script, digits and underscores, and case matters. -->
<map format="1" name="names_in_any_script">
  <variable name="波数" type="int" value="1"/>
  <variable name="größe_2" type="int" value="2"/>
  <variable name="Волна" type="int" value="3"/>
  <variable name="волна" type="int" value="4"/>
  <function name="加倍" type="int" value="数 * 2"><param name="数" type="int"/></function>
  <trigger name="开始">
    <events><map_starts/></events>
    <actions><log text="{加倍(数: 波数)} {größe_2} {Волна} {волна} {开始}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 2 2 3 4 开始
-->
