<!-- An int is rounded once. A name belongs to one field. Life follows max_life down, and a watch sees each result. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <property name="armor" of="unit" type="int" value="5"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger>
    <events><value_changes of="u.armor"/></events>
    <actions><log text="armor {event.new}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <modify unit="u" field="armor" times="0.5" for="1s" name="curse"/>
      <modify unit="u" field="armor" times="4" for="2s"/>
      <set variable="u.cooldown" to="2s"/>
      <modify unit="u" field="cooldown" by="1s" times="2" name="curse"/>
      <modify unit="u" field="max_life" by="-60" for="1s"/>
      <log text="{u.cooldown == 6s} {u.life}/{u.max_life}"/>
      <wait for="3s"/>
      <log text="{u.life}/{u.max_life}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 true 40/40
1.000 armor 10
2.000 armor 20
3.000 armor 5
4.000 40/100
-->
