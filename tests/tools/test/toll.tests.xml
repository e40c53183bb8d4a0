<tests format="1" map="toll.xml">
  <test name="without a stub, an action answers with its vocabulary's value, and is counted">
    <run trigger="pay"/>
    <expect that="balance == 90 and outcome == 'paid'"/>
    <expect called="withdraw(amount: 10)" times="1"/>
    <expect called="withdraw(amount: 90)" times="0"/>
  </test>
  <test name="a stub reads the action's parameters">
    <stub action="withdraw" value="50 - amount" fails="amount gt 50"/>
    <run trigger="pay"/>
    <expect that="balance == 40 and outcome == 'paid'"/>
    <set variable="price" to="51"/>
    <run trigger="pay"/>
    <expect that="balance == 40 and outcome == 'refused'"/>
  </test>
  <test name="a late answer comes on time, with the value from when it was asked">
    <stub action="withdraw" value="price" after="1234ms"/>
    <run trigger="pay" wait="false"/>
    <set variable="price" to="11"/>
    <wait_until that="outcome == 'paid'"/>
    <expect that="now == 1234ms and balance == 10"/>
  </test>
  <test name="a failure can be late too">
    <stub action="withdraw" fails="true" after="2s"/>
    <run trigger="pay" wait="true"/>
    <expect that="now == 2s and outcome == 'refused' and balance == -1"/>
  </test>
  <test name="an answer that isn't there before the timeout is lost">
    <stub action="withdraw" after="5s"/>
    <run trigger="pay" wait="true"/>
    <expect that="now == 5s and outcome == 'late'"/>
    <expect never="balance != -1" during="3s"/>
  </test>
  <test name="an empty stub undoes an earlier one">
    <stub action="withdraw" value="1"/>
    <run trigger="pay"/>
    <stub action="withdraw"/>
    <run trigger="pay"/>
    <expect that="balance == 90"/>
  </test>
  <test name="a late answer can be a list, and an action without an answer can fail">
    <stub action="lock" fails="true"/>
    <stub action="statement" value="[title, 'end']" after="1s"/>
    <run trigger="audit" wait="true"/>
    <expect that="outcome == 'unlocked' and lines == ['at 10', 'end']"/>
  </test>
  <test name="a new stub of a watchable function marks its watches">
    <expect started="opening" times="0"/>
    <stub function="is_open" value="true"/>
    <expect started="opening" times="1"/>
    <stub function="is_open" value="false"/>
    <stub function="is_open" value="true"/>
    <expect started="opening" times="2"/>
  </test>
  <test name="so does a change of what the stub reads">
    <stub function="is_open" value="price gt 10"/>
    <expect started="opening" times="0"/>
    <set variable="price" to="11"/>
    <expect started="opening" times="1"/>
  </test>
</tests>
