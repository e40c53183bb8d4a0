<!-- A text attribute is a template: braces hold expressions, and doubled braces are braces. -->
<map format="1" name="templates">
  <variable name="wave" type="int" value="2"/>
  <variable name="title" type="text" value="Wave {wave}"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="wave" to="3"/>
      <log text="{title}, then wave"/>
      <log text="{{wave}} {{{wave}}} {wave}{wave}"/>
      <set variable="title" to="{title}!"/>
      <log text="{title} &lt;&amp;&quot; 第{wave}波"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 Wave 2, then wave
0.000 {wave} {3} 33
0.000 Wave 2! <&" 第3波
-->
