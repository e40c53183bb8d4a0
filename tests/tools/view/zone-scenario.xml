<tests format="1" map="zone.xml">
  <player name="dee"/>
  <unit name="knight" type="hero" owner="dee" at="point(0, 0)"/>
  <test name="two blows earn twelve">
    <attach player="dee" as="quest"/>
    <repeat times="2"><wait for="1s"/><damage unit="grum" amount="10" source="knight"/></repeat>
    <expect that="dee.gold == 12"/>
  </test>
</tests>
