<!-- The help for a misplaced action names what would do its job there. -->
<map format="1" name="what_belongs_there">
  <player name="side"/>
  <unit_type name="pawn"/>
  <unit name="one" type="pawn" owner="side" at="point(0, 0)"/>
  <trigger name="play">
    <actions>
      <order unit="one"><wait for="1s"/></order> <!-- error: <hold -->
      <choose><log text="heads"/></choose> <!-- error: <option> -->
    </actions>
  </trigger>
</map>
