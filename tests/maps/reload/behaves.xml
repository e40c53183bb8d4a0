<!-- An edited <behave> reaches those who have the behavior from it, and takes nothing else from them. -->
<map format="1">
  <player name="red"/>
  <unit_type name="wolf"><behave as="howl(1)"/><behave as="sniff"/></unit_type>
  <unit_type name="cub"></unit_type>
  <unit name="ann" type="wolf" owner="red" at="point(0, 0)"/>
  <unit name="bob" type="wolf" owner="red" at="point(1, 0)"><behave as="howl(5)"/></unit>
  <unit name="cat" type="wolf" owner="red" at="point(2, 0)"/>
  <unit name="dan" type="cub" owner="red" at="point(3, 0)"/>
  <behavior name="howl">
    <param name="loud" type="int"/>
    <variable name="n" type="int"/>
    <trigger>
      <events><every period="1.5s"/></events>
      <actions><increase variable="n"/><log text="{self} {loud} {n}"/></actions>
    </trigger>
  </behavior>
  <behavior name="sniff">
    <trigger>
      <events><after delay="3s"/></events>
      <actions><log text="{self} sniffs"/></actions>
    </trigger>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions><attach unit="cat" as="howl(1)"/></actions>
  </trigger>
</map>
<!-- edited at 2s
<behave as="howl(1)"/><behave as="sniff"/>
<behave as="howl(2)"/>
name="cub">
name="cub"><behave as="howl(7)"/>
-->
<!-- reports dropped the behavior 'sniff', whose <behave> is gone (3 times), for ann, bob and cat -->
<!-- until 4s -->
<!-- prints
1.500 ann 1 1
1.500 bob 5 1
1.500 cat 1 1
3.000 ann 2 2
3.000 bob 5 2
3.000 cat 1 2
3.500 dan 7 1
-->
