<!-- A list or a text that doubles without end meets a limit. -->
<map format="1" name="endless_growth">
  <variable name="list" type="int[]" value="[1]"/>
  <variable name="words" type="text" value="ab"/>
  <trigger name="list_grower">
    <events><after delay="1s"/></events>
    <actions>
      <repeat times="60"><append variable="list" value="list"/></repeat>
      <log text="list grew"/>
    </actions>
  </trigger>
  <trigger name="text_grower">
    <events><after delay="2s"/></events>
    <actions>
      <repeat times="60"><set variable="words" to="{words}{words}"/></repeat>
      <log text="text grew"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="3s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- flags reload-every=2500ms -->
<!-- fails naming text_grower -->
<!-- prints
3.000 later
-->
