<!-- What a record, if() and <not> still refuse. -->
<map format="1" name="left_out">
  <record name="pair"><field name="a" type="int"/><field name="b" type="int"/></record>
  <trigger name="play">
    <conditions>
      <not>
        <check that="true"/>
        <check that="false"/> <!-- error: <any> -->
      </not>
    </conditions>
    <actions>
      <log text="{pair(1)}"/> <!-- error: 'b' -->
      <log text="{pair(c: 1)}"/> <!-- error: 'c' -->
      <log text="{if(true, then: 1)}"/> <!-- error: if(test, -->
      <log text="{if(true, 1, then: 2)}"/> <!-- error: if(test, -->
      <log text="{if(true, then: 1, otherwise: 2)}"/> <!-- error: if(test, -->
      <log text="{if(test: true, 1, 2)}"/> <!-- error: if(test, -->
    </actions>
  </trigger>
</map>
