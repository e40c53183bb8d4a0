<!-- A run keeps its locals and loops inside an edited action, whatever is renamed. A new local gets its value. -->
<map format="1">
  <action name="count_to">
    <param name="last" type="int"/>
    <locals><variable name="sum" type="int"/></locals>
    <actions>
      <for name="i" from="1" to="last">
        <increase variable="sum" by="i"/><wait for="1.5s"/><log text="{i}: {sum}"/>
      </for>
    </actions>
  </action>
  <trigger>
    <events><map_starts/></events>
    <actions><for_each name="n" in="[3, 1]"><call action="count_to(n)"/></for_each></actions>
  </trigger>
</map>
<!-- edited at 2s
name="count_to"
name="tally" was="count_to"
count_to(n)
tally(n)
<variable name="sum" type="int"/>
<variable name="total" was="sum" type="real"/><variable name="twice" type="int" value="last * 2"/>
variable="sum" by="i"
variable="total" by="k"
<for name="i"
<log text="again"/><for name="k"
{i}: {sum}
{k}: {total + 0.5} of {twice}
-->
<!-- prints
1.500 1: 1
3.000 2: 3.5 of 6
4.500 3: 6.5 of 6
4.500 again
6.000 1: 1.5 of 2
-->
