<!-- A patrol has no end, and after an interruption it heads for the point that it was heading for. -->
<map format="1" name="patrol_resumes">
  <include file="../world.xml"/>
  <path name="beat"><point x="4" y="0"/><point x="12" y="0"/></path>
  <region name="far_end"><circle x="12" y="0" radius="0.1"/></region>
  <trigger>
    <events><unit_enters region="far_end"/></events>
    <actions><log text="at the far end"/></actions>
  </trigger>
  <trigger>
    <events><order_ends order="patrol"/></events>
    <actions><log text="ended"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><patrol path="beat"/></order>
      <wait for="3s"/>
      <order unit="ann" mode="insert"><hold for="1s"/></order>
    </actions>
  </trigger>
</map>
<!-- until 16s -->
<!-- prints
~6.950 at the far end
~14.950 at the far end
-->
