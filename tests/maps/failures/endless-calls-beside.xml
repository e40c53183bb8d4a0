<!-- Calls that do not wait can nest only so deep. -->
<map format="1" name="endless_calls_beside">
  <action name="again"><actions><call action="again()" wait="false"/></actions></action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <call action="again()"/>
      <log text="still here"/>
    </actions>
  </trigger>
</map>
<!-- fails naming deep -->
<!-- prints
0.000 still here
-->
