<!-- Words of other languages for a local and for removal lead to those of this one. -->
<map format="1" name="actions_of_other_languages">
  <variable name="queue" type="int[]"/>
  <trigger name="play">
    <actions>
      <local name="n" type="int"/> <!-- error: <variable -->
      <remove variable="queue" index="0"/> <!-- error: <discard -->
    </actions>
  </trigger>
</map>
