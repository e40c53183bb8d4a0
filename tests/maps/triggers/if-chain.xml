<!-- Only the first true branch of an if chain runs, and a second if begins a new chain. -->
<map format="1" name="if_chain">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="n" from="1" to="4">
        <if that="n == 1"><log text="one"/></if>
        <else_if that="n le 2"><log text="two"/></else_if>
        <else_if that="n le 3"><log text="three"/></else_if>
        <else><log text="many"/></else>
        <if that="n == 1"><log text="first"/></if>
      </for>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 one
0.000 first
0.000 two
0.000 three
0.000 many
-->
