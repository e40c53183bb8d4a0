<!-- A library that offers more than a map takes. -->
<library format="1">
  <variable name="spare_count" type="int"/>
  <event name="spare_event"/>
  <timer name="spare_timer"/>
  <function name="spare_function" type="int" value="spare_count + 1"/>
  <trigger name="optional" enabled="false">
    <events><every period="1min"/></events>
    <actions><log text="on"/></actions>
  </trigger>
  <trigger name="hook">
    <events><raised event="spare_event"/></events>
    <actions><log text="heard"/></actions>
  </trigger>
</library>
