<!-- A restart ends the trigger's own run, and not the calls that it has started beside itself. -->
<map format="1" name="beside_a_restart">
  <action name="echo"><actions><wait for="3s"/><log text="echo"/></actions></action>
  <trigger overlap="restart">
    <events><after delay="1s"/><after delay="2s"/></events>
    <actions><call action="echo()" wait="false"/><wait for="2s"/><log text="own"/></actions>
  </trigger>
</map>
<!-- prints
4.000 echo
4.000 own
5.000 echo
-->
