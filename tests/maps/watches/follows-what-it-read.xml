<!-- A watch follows what its last test read, through variables, branches and functions. -->
<map format="1" name="follows_what_it_read">
  <include file="../world.xml"/>
  <variable name="hero" type="unit" value="ann"/>
  <variable name="counts" type="bool"/>
  <function name="weak" type="bool" value="who.life lt 20"><param name="who" type="unit"/></function>
  <trigger name="warn">
    <events><becomes_true that="counts and weak(hero)"/></events>
    <actions><log text="{hero}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="counts" to="true"/>
      <wait for="1s"/>
      <set variable="hero" to="bob"/>
      <wait for="1s"/>
      <damage unit="ann" amount="30"/>
      <wait for="1s"/>
      <damage unit="bob" amount="30"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 bob
-->
