<!-- What it extends must be another behavior of the same kind. A fault in inherited text is reported once. -->
<map format="1">
  <behavior name="base">
    <param name="n" type="int" value="1"/>
    <trigger><events><behavior_starts/></events><actions><log text="{nothing}"/></actions></trigger> <!-- error: unknown -->
  </behavior>
  <behavior name="heir" extends="base"/>
  <behavior name="retyped" extends="base">
    <param name="n" type="real" value="1"/> <!-- error: replaces -->
  </behavior>
  <behavior name="of_players" of="player" extends="base"/> <!-- error: players -->
  <behavior name="orphan" extends="bsae"> <!-- error: unknown -->
    <trigger><events><behavior_starts/></events><actions><log text="{n}"/></actions></trigger>
  </behavior>
  <behavior name="loop" extends="loop"/> <!-- error: itself -->
</map>
