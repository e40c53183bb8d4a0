<library format="1">
  <use vocabulary="game.xml"/>
  <player name="red" team="1" doc="The home side."/>
  <player name="blue" language="zh"/>
  <tag name="infantry"/>
  <unit_type name="marine" max_life="40" speed="2" tags="infantry"><with property="mana" value="25"/></unit_type>
  <unit_type name="hydra" max_life="80"/>
  <point name="gate" x="10" y="0.5" z="2"/>
  <path name="route"><point x="1" y="2"/><point x="3" y="4"/></path>
  <region name="yard"><rect x="100" y="100" width="10" height="10"/></region>
  <region name="strip"><rect x="20" y="-5" width="1" height="10"/></region>
  <unit name="ann" type="marine" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="marine" owner="red" at="point(0, 40)"><with property="life" value="30"/></unit>
  <unit name="hiss" type="hydra" owner="blue" at="point(60, 0)"/>
  <variable name="gold" type="int" value="5"/>
  <variable name="hero" type="unit" value="ann"/>
  <objective name="survive"/>
  <button name="ready"/>
</library>
