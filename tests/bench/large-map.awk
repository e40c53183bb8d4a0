# Writes a map of `count` triggers of the kinds that real maps have, about a kilobyte each.
BEGIN {
    print "<map format=\"1\" name=\"large\">"
    print "  <player name=\"red\"/>"
    print "  <unit_type name=\"marine\"/>"
    print "  <point name=\"gate\" x=\"10\" y=\"10\"/>"
    print "  <region name=\"yard\"><circle x=\"0\" y=\"0\" radius=\"3\"/></region>"
    print "  <unit name=\"ann\" type=\"marine\" owner=\"red\" at=\"gate\"/>"
    print "  <variable name=\"result\" type=\"int\"/>"
    for (n = 1; n <= count; n++) {
        printf "  <variable name=\"count_%d\" type=\"int\"/>\n", n
        printf "  <trigger name=\"trigger_%d\" doc=\"One of many triggers that are much alike\">\n", n
        print "    <events>"
        print "      <unit_enters region=\"yard\"><filter param=\"unit\" value=\"ann\"/></unit_enters>"
        printf "      <every period=\"%ds\"/>\n", 3 + n % 7
        print "    </events>"
        printf "    <locals><variable name=\"n\" type=\"int\" value=\"count_%d + 1\"/></locals>\n", n
        printf "    <conditions><check that=\"ann.life gt 20 and count_%d lt 1000000\"/></conditions>\n", n
        print "    <actions>"
        printf "      <set variable=\"count_%d\" to=\"n\"/>\n", n
        printf "      <if that=\"count_%d %% 100 == 0\">\n", n
        print "        <create_unit type=\"marine\" owner=\"red\" at=\"offset(gate, 3, n * 10)\" count=\"2\"/>"
        printf "        <log text=\"Wave {n} of trigger %d begins\"/>\n", n
        print "      </if>"
        print "      <else><damage unit=\"ann\" amount=\"1.5\"/><heal unit=\"ann\" amount=\"n + 1\"/></else>"
        print "      <wait for=\"2s\"/>"
        print "      <order unit=\"ann\"><hold for=\"1s\"/></order>"
        print "      <for_each name=\"u\" in=\"units_in(yard)\"><set variable=\"u.speed\" to=\"u.speed + 0.1\"/></for_each>"
        print "      <increase variable=\"result\" by=\"n\"/>"
        print "    </actions>"
        print "  </trigger>"
    }
    print "</map>"
}
