<tests format="1" map="den.xml">
  <test name="the wolves come">
    <expect started="ambush" within="10s"/><!-- @await -->
    <expect that="count(pack) == 3"/><!-- @count -->
  </test>
  <test name="nobody scores">
    <wait for="7s"/>
    <expect that="score == 0"/>
  </test>
</tests>
