<!-- Slips from other languages and other keyboards are named for what they are. -->
<map format="1" name="syntax">
  <variable name="n" type="int"/>
  <variable name="on" type="bool"/>
  <variable name="word" type="text"/>
  <trigger name="play">
    <conditions>
      <check that="n = 1"/> <!-- error: == -->
      <check that="on &amp;&amp; on"/> <!-- error: 'and' -->
      <check that="on || on"/> <!-- error: 'or' -->
      <check that="!on"/> <!-- error: 'not' -->
      <check that="n ~= 1"/> <!-- error: != -->
      <check that="on AND on"/> <!-- error: lower -->
      <check that="NOT on"/> <!-- error: lower -->
      <check that="n eq 1"/> <!-- error: == -->
      <check that="True"/> <!-- error: 'true' -->
      <check that="N gt 1"/> <!-- error: case -->
      <check that="n gt 1,5"/> <!-- error: 1.5 -->
      <check that="n gt 1,000"/> <!-- error: 1000 -->
      <check that="n gt sqrt(2,5)"/> <!-- error: decimal -->
      <check that="n gt .5"/> <!-- error: 0.5 -->
      <check that="n gt 0.00001"/> <!-- error: four -->
      <check that="n gt 9223372036854775808"/> <!-- error: large -->
      <check that="n gt max（1，2）"/> <!-- error: full-width -->
      <check that="n gt １２"/> <!-- error: full-width -->
      <check that="n　gt 1"/> <!-- error: full-width -->
      <check that="word == ‘yes’"/> <!-- error: curly -->
      <check that='word == "yes"'/> <!-- error: single -->
      <check that="word == 'yes"/> <!-- error: closing -->
      <check that="now gt 5sec"/> <!-- error: '5s' -->
      <check that="now gt 5 s"/> <!-- error: '5s' -->
      <check that="now gt 0.5ms"/> <!-- error: whole -->
      <check that="1 lt n lt 3"/> <!-- error: chained -->
      <check that="n not in [1]"/> <!-- error: first -->
      <check that="(n gt 1"/> <!-- error: closed -->
      <check that="n gt"/> <!-- error: missing -->
      <check that="{on}"/> <!-- error: braces -->
      <check that=" "/> <!-- error: empty -->
    </conditions>
    <actions>
      <log text="a } b"/> <!-- error: }} -->
      <log text="a {} b"/> <!-- error: nothing -->
    </actions>
  </trigger>
</map>
