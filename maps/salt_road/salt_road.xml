<?xml version="1.0" encoding="UTF-8"?>
<!--
  The Salt Road, an escort mission. Captain Hale takes three wagons of salt from Brinewell to Highmarket before the
  fair closes, and the Red Baron means to have them.

  Each chapter is a behavior on the company. Attaching it again starts all its triggers afresh, which is all that a
  checkpoint needs. Sergeant Moss leads the soldiers until you press take_command.
-->
<map format="1" name="salt_road">
  <include file="land.xml"/>
  <include file="cast.xml"/>
  <include file="dialogue.xml"/>
  <include file="convoy.xml"/>
  <include file="story.xml"/>
  <include file="sergeant.xml"/>

  <include file="1_brinewell.xml"/>
  <include file="2_ford.xml"/>
  <include file="3_alder.xml"/>
  <include file="4_night.xml"/>
  <include file="5_gorge.xml"/>
  <include file="6_highmarket.xml"/>
</map>
