<tests format="1" map="flock.xml">
  <test name="a wolf comes &amp; it is #1">
    <expect that="count(units_of(wild)) == 1" within="30s"/>
  </test>
  <test name="一只狼 pays">
    <wait for="30s"/>
    <kill unit="units_of(wild)"/>
    <expect that="gold == 1 + bounty"/>
  </test>
</tests>
