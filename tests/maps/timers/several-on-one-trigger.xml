<!-- Each of a trigger's after and every events keeps its own time. -->
<map format="1" name="several_on_one_trigger">
  <trigger name="bell">
    <events><after delay="1s"/><every period="3s"/><after delay="4s"/></events>
    <actions><log text="bell"/></actions>
  </trigger>
</map>
<!-- until 6s -->
<!-- prints
1.000 bell
3.000 bell
4.000 bell
6.000 bell
-->
