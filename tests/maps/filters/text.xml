<!-- A text filter is a template, but variable and function are expressions. -->
<map format="1" name="text">
  <include file="../world.xml"/>
  <variable name="password" type="text" value="swordfish"/>
  <variable name="level" type="int" value="2"/>
  <trigger>
    <events><chat text="-help"/></events>
    <actions><log text="help"/></actions>
  </trigger>
  <trigger>
    <events><chat><filter param="text" variable="password"/></chat></events>
    <actions><log text="correct"/></actions>
  </trigger>
  <trigger>
    <events><chat text="go {level}"/></events>
    <actions><log text="going"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="line" in="['-help me', 'password', '-help', 'swordfish', 'go 1', 'go 2']">
        <raise event="chat(red, line)"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 help
0.000 correct
0.000 going
-->
