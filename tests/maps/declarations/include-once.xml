<!-- A file is read once however it is reached, and a path is relative to the file that has it. -->
<map format="1" name="include_once">
  <include file="parts/outer.xml"/>
  <include file="parts/greeter.xml"/>
  <include file="parts/../parts/outer.xml"/>
  <constant name="level" type="int" value="3"/>
</map>
<!-- prints
0.000 greeter
0.000 outer 3
-->
