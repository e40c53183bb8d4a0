<!-- A game's vocabulary with one order, whose target may be left out. -->
<vocabulary format="1" name="magic">
  <order name="cast"><param name="target" type="unit" value="none"/></order>
</vocabulary>
