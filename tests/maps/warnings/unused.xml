<!-- What is unused or unset, and what only looks so: a library's, the host's, and what is used without its name. -->
<map format="1" name="unused">
  <include file="../world.xml"/>
  <include file="parts/spares.xml"/>
  <constant name="limit" type="int" value="3"/> <!-- warning: never-used -->
  <constant name="_spare" type="int" value="3"/>
  <constant name="mood" type="int" value="3" doc="How hostile the ghost is."/> <!-- warning: never-used -->
  <constant name="allowed" type="int" value="3"/> <!-- map-lint allow: never-used -->
  <function name="price" type="int" value="5" doc="The host calls it."/>
  <function name="cost" type="int" value="5" doc="由宿主调用。"/>
  <action name="idle"/> <!-- warning: never-used -->
  <region name="heard_with_all"><circle x="0" y="0" radius="1"/></region>
  <variable name="result" type="int"/>
  <variable name="setting" type="int" value="0"/>
  <variable name="lobby" type="int" doc="Set by the host."/>
  <variable name="emptied" type="group"/> <!-- warning: never-set -->
  <variable name="filled" type="group"/>
  <variable name="slots" type="int[outcome]"/>
  <trigger name="play">
    <events><unit_enters unit="ann"/></events>
    <locals>
      <variable name="spare" type="int"/> <!-- warning: never-used -->
      <variable name="tally" type="int"/> <!-- warning: never-used -->
      <variable name="blank" type="int"/> <!-- warning: never-set -->
    </locals>
    <actions>
      <increase variable="tally"/>
      <increase variable="result"/>
      <discard variable="emptied" value="ann"/>
      <create_unit type="wolf" owner="blue" at="gate" into="filled"/>
      <set variable="slots[done]" to="1"/>
      <log text="{setting} {lobby} {emptied} {filled} {slots} {blank}"/>
    </actions>
  </trigger>
</map>
