<map format="1" name="toll">
  <use vocabulary="bank.xml"/>
  <variable name="price" type="int" value="10"/>
  <variable name="balance" type="int" value="-1"/>
  <variable name="outcome" type="text"/>
  <variable name="lines" type="text[]"/>
  <trigger name="pay" doc="The host runs it.">
    <actions>
      <withdraw amount="price" into="balance" timeout="5s">
        <on_failure><set variable="outcome" to="refused"/><return/></on_failure>
        <on_timeout><set variable="outcome" to="late"/><return/></on_timeout>
      </withdraw>
      <set variable="outcome" to="paid"/>
    </actions>
  </trigger>
  <trigger name="audit" doc="The host runs it.">
    <actions>
      <lock><on_failure><set variable="outcome" to="unlocked"/></on_failure></lock>
      <statement title="at {price}" into="lines"/>
    </actions>
  </trigger>
  <trigger name="opening">
    <events><becomes_true that="is_open()"/></events>
    <actions><log text="open"/></actions>
  </trigger>
</map>
