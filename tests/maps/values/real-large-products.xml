<!-- A result that fits is right even where the unscaled product passes 64 bits. -->
<map format="1" name="real_large_products">
  <variable name="big" type="real" value="20000000.5"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><log text="{big * big} {big * big / big} {big * -1000000}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 400000020000000.25 20000000.5 -20000000500000
-->
