# Joins TAP reports into one, in which the failures that the first file lists are skipped for its reasons.
FNR == NR {
    if (sub(/^# /, ""))
        reason = $0
    else if ($0 != "")
        reasons[$0] = reason
    next
}
/^1\.\.0 # SKIP/ { print "ok " ++count " - a whole script " substr($0, 6) }
/^1\.\./ { next }
/^(not )?ok [0-9]+ - / {
    failed = /^not/
    sub(/^(not )?ok [0-9]+ - /, "")
    excused = failed && $0 in reasons
    failures += failed && !excused
    printf "%sok %d - %s%s\n", failed && !excused ? "not " : "", ++count, $0, excused ? " # SKIP " reasons[$0] : ""
    next
}
!excused { print }
END {
    print "1.." count
    exit failures > 0 || count == 0
}
