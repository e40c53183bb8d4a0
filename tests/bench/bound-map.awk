# Writes a map of `count` placed units, each with a short trigger of its own, as an editor of quests would.
BEGIN {
    print "<map format=\"1\" name=\"bound\">"
    print "  <player name=\"heroes\" team=\"1\"/>"
    print "  <player name=\"wild\" team=\"2\"/>"
    print "  <unit_type name=\"wolf\" max_life=\"80\"/>"
    print "  <variable name=\"bounty\" type=\"int\"/>"
    for (n = 1; n <= count; n++)
        printf "  <unit name=\"wolf_%d\" type=\"wolf\" owner=\"wild\" at=\"point(%d, %d)\"/>\n", n, n % 200, n / 200
    for (n = 1; n <= count; n++) {
        printf "  <trigger name=\"wolf_%d_dies\">\n", n
        printf "    <events><unit_dies unit=\"wolf_%d\"/></events>\n", n
        print "    <conditions><check that=\"event.source != none\"/></conditions>"
        print "    <actions>"
        printf "      <increase variable=\"bounty\" by=\"%d\"/>\n", 1 + n % 9
        printf "      <message text=\"{event.source} has slain wolf %d\" to=\"heroes\"/>\n", n
        print "      <wait for=\"30s\"/>"
        printf "      <revive unit=\"wolf_%d\"/>\n", n
        print "    </actions>"
        print "  </trigger>"
    }
    print "</map>"
}
