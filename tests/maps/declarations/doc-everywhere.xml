<!-- Every declaration takes a doc, which is plain text and changes nothing. -->
<map format="1" name="doc_everywhere">
  <player name="green" doc="Not a {template}"/>
  <tag name="small" doc="a"/>
  <unit_type name="rat" doc="b"/>
  <point name="hole" x="1" y="2" doc="c"/>
  <region name="nest" doc="d"><circle x="1" y="2" radius="1"/></region>
  <unit name="pip" type="rat" owner="green" at="hole" doc="e"/>
  <timer name="clock" doc="f"/>
  <event name="squeak" doc="g"/>
  <variable name="n" type="int" doc="h"/>
  <constant name="k" type="int" value="1" doc="i"/>
  <function name="f" type="int" value="k" doc="j"/>
  <trigger name="play" doc="k">
    <events><map_starts/></events>
    <actions><log text="{pip in nest} {n + f()}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 true 1
-->
