<!-- A list may hold none, and `in` finds it there, whether the loader or the world works that out. -->
<map format="1" name="none_in_a_list">
  <include file="../world.xml"/>
  <constant name="k" type="unit" value="none"/>
  <variable name="v" type="unit"/>
  <trigger>
    <events><map_starts/></events>
    <actions><log text="{k in [ann, k]} {v in [ann, v]} {k in [ann, bob]} {v in [ann, bob]}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 true true false false
-->
