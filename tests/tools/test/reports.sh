#!/bin/sh
# Choosing tests and seeds, and the forms of the results.
. "${top_srcdir:?}/tests/tools/test/common.sh"

refused_with() {
    status_is 2 && stderr_has "$1"
}

write '<test name="first"><wait for="1500ms"/><log text="gold {gold}"/><expect that="true"/></test>
<test name="second"><expect that="false"/></test>
<test name="第三"><expect that="true"/></test>'
run map-run t.xml
check "one failure fails the file" status_is 1
grep -v '^#  ' "$stdout" >short
check "and the other tests are played" file_is short '1..3
ok 1 - first
# 1.500 gold 11
not ok 2 - second
# t.xml:3:21: at 0s: expected false
ok 3 - 第三
# 1 of 3 failed'
run map-run --test 第三 t.xml
check "--test chooses one" stdout_is '1..1
ok 1 - 第三'
run map-run --test 第三 --test first t.xml
check "or several" stdout_has 'ok 2 - 第三'
run map-run --test frist t.xml
check "an unknown name is wrong usage" refused_with "did you mean 'first'"
run map-run --coverage keep.xml
check "so is coverage of a map" refused_with 'need a tests file'
run map-run --seeds 0 t.xml
check "and no seeds" refused_with seeds
run map-run --play t.xml </dev/null
check "and playing many tests by hand" refused_with 'choose one test as the scenario'
run map-run --trace --test first t.xml
check "--trace shows a test's whole trace" stdout_has '[0.000] event     map_starts'
run map-run --test first --junit nowhere/out.xml t.xml
check "a report that can't be written is told" refused_with "can't write 'nowhere/out.xml'"

# The first seed from 1 on that rolls a 6, as the map itself tells it.
sed 's|</map>|<trigger><events><map_starts/></events><actions><log text="{roll}"/></actions></trigger>&|' keep.xml >roll.xml
six=1
while [ "$six" -lt 100 ] && [ "$(map-run --until 0s --seed "$six" roll.xml)" != "0.000 6" ]; do six=$((six + 1)); done
write "<test name=\"any\"><log text=\"{roll}\"/><expect that=\"roll != 6\"/></test>
<test name=\"fixed\" seed=\"$six\"><expect that=\"roll == 6\"/></test>"
run map-run --seed 1 --seeds 100 t.xml
check "--seeds names the first seed that fails" grep -x "#   with --seed $six" "$stdout"
check "and leaves a test's own seed alone" grep -x 'ok 2 - fixed' "$stdout"
run map-run --seed "$six" t.xml
check "that seed fails by itself" stdout_has 'not ok 1 - any'
run map-run --seed 1 --seeds $((six - 1)) t.xml
check "those before it pass" status_is 0

write '<test name="a # TODO \ &lt;b> &amp; &quot;c&quot;&#10;ok 9">
<log text="]]>&#10;Bail out!"/><expect called="yell(text: '"'&lt;/failure>'"')"/></test>
<test name="fine"><expect that="true"/></test>'
run map-run --junit out.xml t.xml
check "a name is no TAP directive" stdout_has 'not ok 1 - a \# TODO \\ <b> & "c"'
check "and no text starts a line" test "$(grep -vc '^#' "$stdout")" -eq 3
xpath_is() {
    xmllint --xpath "$1" out.xml >found && file_has found "$2"
}
if command -v xmllint >/dev/null; then
    check "JUnit counts" xpath_is 'concat(//testsuite/@tests, "/", //testsuite/@failures, "/", count(//failure))' 2/1/1
    check "JUnit keeps a name" xpath_is 'string(//testcase[failure]/@name)' 'a # TODO \ <b> & "c"'
    check "and a message" xpath_is 'string(//failure/@message)' "yell(text: '</failure>')"
    check "and the log" xpath_is 'string(//system-out)' ']]>'
else
    skip "JUnit" "no xmllint"
fi

cat >parts.xml <<'EOF'
<library format="1">
  <action name="spare"><actions><log text="spare"/></actions></action>
</library>
EOF
cat >forks.xml <<'EOF'
<map format="1">
  <include file="parts.xml"/>
  <event name="ping"><param name="n" type="int"/></event>
  <trigger name="sort">
    <events><raised event="ping"/></events>
    <conditions><check that="event.n > 0"/></conditions>
    <actions>
      <if that="event.n == 1">
        <log text="one"/>
      </if>
      <else_if that="event.n == 2">
        <log text="two"/>
      </else_if>
      <repeat times="3">
        <log text="again"/>
      </repeat>
    </actions>
  </trigger>
  <trigger name="idle">
    <actions>
      <choose>
        <option><log text="a"/></option>
        <option><log text="b"/></option>
      </choose>
    </actions>
  </trigger>
</map>
EOF
cat >t.xml <<'EOF'
<tests format="1" map="forks.xml">
  <action name="helper"><actions><expect that="true"/></actions></action>
  <test name="a"><raise event="ping(1)"/><raise event="ping(0)"/><call action="helper"/></test>
  <test name="b"><raise event="ping(1)"/><raise event="ping(3)"/><call action="helper"/></test>
</tests>
EOF
run map-run --coverage --lcov out.info t.xml
check "the table adds up the tests, and leaves their own file out" stdout_is '1..2
ok 1 - a
ok 2 - b
#      runs  branches   actions  forks.xml
#         3       4/5       4/5  sort, missed at line 11, 12
#         0       0/2       0/3  idle, at line 19, never ran
#      runs  branches   actions  parts.xml
#         0         -       0/1  action spare, at line 2, never ran
# covered: 1 of 2 triggers, 4 of 7 branches, 4 of 9 actions'
tr '\n' ' ' <out.info | sed 's/end_of_record /\n/g' >records
check "so does lcov's file" file_is records "TN: SF:forks.xml FN:4,sort FNDA:3,sort FN:19,idle FNDA:0,idle FNF:2 FNH:1 \
BRDA:6,0,0,3 BRDA:6,0,1,1 BRDA:8,1,0,2 BRDA:11,1,1,0 BRDA:8,1,2,1 BRDA:22,2,0,- BRDA:23,2,1,- BRF:7 BRH:4 \
DA:4,3 DA:6,4 DA:8,3 DA:9,2 DA:11,0 DA:12,0 DA:14,3 DA:15,9 DA:19,0 DA:21,0 DA:22,0 DA:23,0 LF:12 LH:6 
TN: SF:parts.xml FN:2,spare FNDA:0,spare FNF:1 FNH:0 BRF:0 BRH:0 DA:2,0 LF:1 LH:0 "
finish
