<!-- A test sets behaviors' phases and variables. -->
<tests format="1" map="den.xml">
  <action name="wake"><param name="who" type="unit"/><actions><set variable="who.beast.phase" to="beast.awake"/></actions></action>

  <test name="a phase changes as by a go">
    <wait for="1s"/>
    <set variable="cub.beast.phase" to="beast.awake"/>
    <expect that="in_phase(cub, beast.awake) and order_count(cub) == 0"/>
    <expect that="in_phase(sow, beast.asleep) and order_count(sow) == 1"/>
    <expect started="beast.yawn" unit="cub" times="1"/>
    <expect started="beast.roar" within="5s"/>
    <expect that="now == 3s"/>
    <wait for="5s"/>
    <expect called="log" times="1" note="only the sow still sleeps"/>
  </test>
  <test name="an heir takes its own phase of that name">
    <call action="wake(sow)"/>
    <expect that="sow.mother.phase == mother.awake"/>
    <set variable="sow.mother.phase" to="nursing"/>
    <expect that="in_phase(sow, mother.nursing)"/>
  </test>
  <test name="a watch sees a variable change">
    <set variable="cub.beast.rage" to="9"/>
    <expect started="beast.boil" times="0"/>
    <increase variable="cub.beast.rage"/>
    <expect started="beast.boil" unit="cub" times="1"/>
    <increase variable="sow.beast.rage" by="5"/>
    <expect started="mother.boil" times="1"/>
    <expect that="sow.mother.rage == 10 and sow.mother.cubs == 1"/>
  </test>
  <test name="filters follow a variable">
    <create_unit type="bear" owner="red" at="point(9, 9)" into="cub.beast.foe"/>
    <damage unit="cub.beast.foe" amount="0.5"/>
    <expect started="beast.gloat" times="1"/>
    <append variable="cub.beast.kin" value="sow"/>
    <kill unit="sow"/>
    <expect started="beast.mourn" unit="cub" times="1"/>
    <expect that="count(cub.beast.kin) == 0"/>
  </test>
  <test name="lists are copied, and change in part">
    <set variable="cub.beast.scars[0]" to="7"/>
    <set variable="sow.beast.scars" to="cub.beast.scars"/>
    <append variable="cub.beast.scars" value="3"/>
    <discard variable="sow.beast.scars" value="2"/>
    <expect that="cub.beast.scars == [7, 2, 3] and sow.beast.scars == [7]"/>
    <clear variable="cub.beast.scars"/>
    <expect that="count(cub.beast.scars) == 0"/>
  </test>
  <test name="a reset undoes it, in an heir too">
    <set variable="cub.beast.lair" to="point(3, 4)"/>
    <set variable="sow.beast.lair" to="point(3, 4)"/>
    <set variable="sow.beast.rage" to="2"/>
    <expect that="cub.beast.lair == point(3, 4) and sow.mother.lair == point(3, 4)"/>
    <raise event="calm_down"/>
    <expect that="cub.beast.lair == point(0, 0) and sow.mother.lair == point(5, 0) and sow.mother.rage == 5"/>
  </test>
  <test name="a player's behavior">
    <set variable="red.saver.motto" to="{red} saves"/>
    <set variable="red.saver.phase" to="rich"/>
    <expect that="red.saver.motto == 'red saves' and in_phase(red, saver.rich)"/>
  </test>
</tests>
