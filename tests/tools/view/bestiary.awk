# Writes a map of many behaviors, each with six triggers, as an online game's table of creatures would give.
#
# usage: awk -v count=7500 -f bestiary.awk >bestiary.xml

function number(most) {
    seed = (seed * 75 + 74) % 65537
    return 1 + seed % most
}

function trigger(name, options, event, condition, actions) {
    printf "    <trigger name=\"%s\"%s>\n      <events>%s</events>\n", name, options, event
    if (condition != "")
        printf "      <conditions><check that=\"%s\"/></conditions>\n", condition
    printf "      <actions>%s</actions>\n    </trigger>\n", actions
}

function cast(target) {
    return sprintf("<raise event=\"cast(self, %d, %s)\"/>", number(40000), target)
}

BEGIN {
    print "<map format=\"1\" name=\"bestiary\">\n<player name=\"wild\"/><player name=\"heroes\"/><unit_type name=\"hero\"/>"
    print "<event name=\"cast\"><param name=\"who\" type=\"unit\"/><param name=\"spell\" type=\"int\"/>"
    print "  <param name=\"target\" type=\"unit\"/></event>"
    for (i = 1; i <= count; i++) {
        printf "<unit_type name=\"creature%d\" max_life=\"%d\"><behave as=\"ai%d\"/></unit_type>\n", i, number(5000), i
        printf "<behavior name=\"ai%d\">\n  <variable name=\"victim\" type=\"unit\"/>\n  <phase name=\"idle\">\n", i
        trigger("aggro", "", "<unit_damaged unit=\"self\"/>", "event.source.alive",
            "<set variable=\"victim\" to=\"event.source\"/><log text=\"Creature " i " roars at {victim}\"/><go phase=\"combat\"/>")
        trigger("buff", "", "<every period=\"" 30 + number(600) "s\"/>", "", cast("self"))
        print "  </phase>\n  <phase name=\"combat\">"
        trigger("strike", "", "<every period=\"random(" number(9) "s, " 9 + number(20) "s)\"/>",
            "victim.alive and distance(self, victim) lt " number(40), cast("victim"))
        trigger("enrage", " once=\"true\"", "<becomes_true that=\"self.life_percent lt " number(60) "\"/>", "",
            cast("self") "<modify field=\"damage\" times=\"1." number(9) "\" lasts=\"phase\"/>")
        trigger("evade", "", "<becomes_true that=\"not victim.alive\"/>", "", "<reset/>")
        print "  </phase>"
        trigger("death", "", "<unit_dies unit=\"self\"/>", "random(1, 100) le " number(100),
            "<log text=\"Creature " i " falls\"/>" cast("event.source"))
        print "</behavior>"
    }
    print "</map>"
}
