<!-- Tests meet translations, results, and calls that don't wait. -->
<tests format="1" map="herald.xml">
  <action name="cries_after" type="int">
    <param name="pause" type="duration"/>
    <actions><wait for="pause"/><return value="cries"/></actions>
  </action>
  <action name="cry_later"><actions><wait for="2s"/><increase variable="cries"/><wait for="2s"/></actions></action>

  <test name="a message matches in its reader's language">
    <wait for="1s"/>
    <expect called="message(to: bo)" containing="狼" times="1"/>
    <expect called="message('狼来了', bo)" times="1"/>
    <expect called="message(to: ann)" containing="wolves" times="1"/>
    <expect called="message(to: ann)" containing="狼" times="0"/>
    <expect called="message(to: bo)" containing="wolves" times="0"/>
    <expect called="message(wolves)" times="2"/>
  </test>
  <test name="a call that doesn't wait is counted">
    <expect called="cry" containing="wolves" times="1"/>
  </test>
  <test name="a test takes a result">
    <variable name="heard" type="int"/>
    <call action="cries_after(2s)" into="heard"/>
    <expect that="heard == 1 and now == 2s"/>
  </test>
  <test name="a test goes on beside an action of its own">
    <call action="cry_later" wait="false"/>
    <expect that="now == 0s and cries == 0"/>
    <expect that="cries == 2" within="3s"/>
    <expect that="now == 2s"/>
  </test>
</tests>
