<!-- A game's vocabulary is checked like a map. -->
<vocabulary format="1" name="wrong">
  <preset name="spell">
    <option name="fireball" id="133"/>
    <option name="cleave" id="133"/> <!-- error: fireball -->
  </preset>
  <action name="while"/> <!-- error: structure -->
  <action name="yell"><param name="text" type="text" each="true"/></action> <!-- error: player -->
  <order name="cast">
    <param name="spell" type="spell" value="frostbolt"/> <!-- error: 'cleave' -->
    <sentence lang="en">cast {spel}</sentence> <!-- error: 'spell' -->
  </order>
  <function name="threat" type="real" value="now / 1s"/> <!-- error: constant -->
  <function name="threat" type="real"/> <!-- error: twice -->
</vocabulary>
