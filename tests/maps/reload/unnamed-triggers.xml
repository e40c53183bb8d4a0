<!-- Unnamed triggers keep their state when they are edited, while a look-alike is put before them and another is named. -->
<map format="1">
  <variable name="gold" type="int" value="5"/>
  <trigger once="true">
    <events><becomes_true that="gold ge 1"/></events>
    <actions><increase variable="gold"/><log text="frist"/></actions>
  </trigger>
  <trigger cooldown="4s">
    <events><every period="3s"/></events>
    <actions><log text="beat"/></actions>
  </trigger>
  <trigger doc="x">
    <events><every period="7s"/></events>
    <actions><log text="slow"/></actions>
  </trigger>
</map>
<!-- edited at 4s
value="5"/>
value="5"/><trigger once="true"><events><becomes_true that="gold ge 2"/></events><actions><log text="new"/></actions></trigger>
gold ge 1
gold ge 0
<log text="frist"/>
<log text="first"/><log text="{gold}"/>
<log text="beat"/>
<if that="gold gt 0"><log text="Beat"/></if>
doc="x"
name="slow"
-->
<!-- until 10s -->
<!-- prints
0.000 frist
3.000 beat
4.000 new
7.000 slow
9.000 Beat
-->
