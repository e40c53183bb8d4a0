<tests format="1" map="modified.xml">
  <test name="a walk follows the speed as it changes">
    <order unit="ann"><move to="point(100, 0)"/></order>
    <wait for="1s"/>
    <modify unit="ann" field="speed" times="3" for="1s"/>
    <wait for="2s"/>
    <expect that="abs(ann.position.x - (2 + 6 + 2)) lt 0.3"/>
  </test>
  <test name="a unit without speed stands, and walks on afterwards">
    <order unit="ann"><move to="point(4, 0)"/></order>
    <modify unit="ann" field="speed" times="0" for="3s"/>
    <expect that="ann.position.x == 0" during="2s"/>
    <expect that="ann.position.x == 4" within="4s"/>
  </test>
  <test name="a new type leaves the speed and the walk alone">
    <order unit="ann"><move to="point(100, 0)"/></order>
    <wait for="1s"/>
    <set variable="ann.type" to="hare"/>
    <wait for="1s"/>
    <expect that="abs(ann.position.x - 4) lt 0.2"/>
  </test>
  <test name="a fight follows range, damage and cooldown">
    <modify unit="ann" field="range" by="9"/>
    <modify unit="ann" field="damage" times="0.5"/>
    <modify unit="ann" field="cooldown" times="0.5"/>
    <order unit="ann"><attack target="post"/></order>
    <wait for="1900ms"/>
    <expect that="ann.position.y == 0 and post.life == 100 - 4 * 5"/>
  </test>
</tests>
