<!-- A quoted literal is plain text, with '' for an apostrophe, and texts compare by content. -->
<map format="1" name="text_literals">
  <variable name="word" type="text" value="it's"/>
  <variable name="n" type="int" value="1"/>
  <variable name="made" type="text" value="a{n}"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{'it''s'} {word == 'it''s'} {word != 'It''s'} {made == 'a1'} {'{n}'} {if(n == 1, 'one', 'many')}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 it's true true true {n} one
-->
