#!/bin/sh
# Checks map-run's saves and live reload, and that the saves of earlier releases still open.
. "${top_srcdir:?}/tests/support/tap.sh"

samples=$top_srcdir/tests/run/save
cp "$samples/siege.xml" siege.xml
from_1500="2.000 toll 2
2.500 100% \"ready\"
3.000 toll 3
3.000 kept; knight#5 was wild
3.000 gold changes"
from_3050="4.100 wolf#3 barks 1
4.100 wolf#4 barks 1
4.500 one left; gold 2, fame 2
4.600 no beasts; active"

run map-run siege.xml --until 1500ms --save now.save
check "saving prints nothing more" stdout_has "1.000 toll 1"
for save in now.save "$samples/1-at-1500ms.save" "$samples/2-at-1500ms.save"; do
    run map-run siege.xml --restore "$save" --until 1min
    check "${save##*/} goes on" stdout_is "$from_1500
$from_3050"
done
for version in 1 2; do
    run map-run siege.xml --restore "$samples/$version-at-3050ms.save" --unoptimised --until 1min
    check "a later sample of version $version goes on, in plain graphs" stdout_is "$from_3050"
done
run map-run siege.xml --restore now.save --until 1s
check "--until can't be before the save" status_is 2

sed 's/<trigger /<!-- moved -->\n\t&doc="Told." /; s/$/\r/' siege.xml >moved.xml
run map-run moved.xml --restore now.save --until 2s
check "comments, docs, line ends and the path don't count" stdout_is "2.000 toll 2"

sed 's/toll {i}/dong {i}/' siege.xml >edited.xml
run map-run edited.xml --restore now.save
check "an edited map is refused" status_is 1
check "with its cause" stderr_has "the map 'siege' has been edited since this save was made [map-changed]"
sed 's/<log text="/&~/' siege.xml >edited.xml
for save in now.save "$samples/1-at-1500ms.save" "$samples/2-at-1500ms.save"; do
    run map-run edited.xml --restore "$save" --carry-over --until 1min
    check "${save##*/} is carried over to other texts" stdout_is "$(printf '%s\n' "$from_1500" "$from_3050" | sed 's/^[0-9.]* /&~/')"
    check "with nothing dropped" test ! -s "$stderr"
done

sed 's/<wait for="1s"\/><log text="toll/<log text="hush"\/>&/' siege.xml >edited.xml
run map-run edited.xml --restore "$samples/1-at-1500ms.save" --carry-over --until 2s
check "version 1 finds a wait that has moved" stdout_has "2.000 toll 2"
check "and says that it had to guess" stderr_has "a run in 'toll' goes on at its only such wait"

sed '/<action name="toll"/,/<\/action>/s/<wait [^>]*>//' siege.xml >edited.xml
run map-run edited.xml --restore now.save --carry-over --until 1500ms
check "--carry-over lists what it drops" stderr_has "dropped a run of the trigger 'keeper', whose <wait> (statement 2) in the action 'toll' is gone"
check "and the rest goes on" stdout_has "1.500 kept; knight#5 was wild"
check "which is no failure" status_is 0

head -c 2000 now.save >short.save
sed 's/^(world playing 1500/(world playing 1400/' now.save >spoilt.save
sed '1s/[0-9]*$/99/' now.save >new.save
for case in short:save-truncated spoilt:save-corrupted new:save-too-new; do
    cp now.save kept.save
    run map-run siege.xml --restore "${case%:*}.save" --save kept.save
    check "a ${case%:*} save is refused" stderr_has "[${case#*:}]"
    check "with status 1" status_is 1
    check "and nothing is written" cmp now.save kept.save
done
run map-run siege.xml --restore missing.save
check "a missing save is an unreadable file" status_is 2
run map-run siege.xml --until 1s --save missing/a.save
check "a save that can't be written is reported" stderr_has "can't write the save"
check "with status 2" status_is 2
run map-run siege.xml --carry-over
check "--carry-over needs --restore" status_is 2
run map-run siege.xml --watch
check "--watch needs --play" status_is 2

echo old >real.save
ln -s real.save link.save
run map-run siege.xml --until 1500ms --save link.save
check "a save goes through a link" eval 'test -L link.save && cmp now.save real.save'

cat >faulty.xml <<'END'
<map format="1" name="faulty">
  <variable name="zero" type="int"/>
  <trigger><events><every period="1s"/></events><actions><log text="{1 / zero}"/></actions></trigger>
</map>
END
run map-run faulty.xml --until 3s
cp "$stderr" plain.errors
run map-run faulty.xml --until 3s --reload-every 100ms
check "reloads don't repeat a run error" cmp plain.errors "$stderr"

# live TEXT: a map that counts, and answers chat with the text.
live() {
    cat >live.new <<END
<map format="1" name="live">
  <variable name="count" type="int"/>
  <trigger name="answer"><events><chat/></events>
    <actions><increase variable="count"/><log text="$1"/></actions>
  </trigger>
</map>
END
    mv live.new live.xml
}

# await FILE TEXT
await() {
    tries=0
    until grep -Fq -- "$2" "$1" || [ $((tries += 1)) -gt 600 ]; do sleep 0.1; done
}

live "first {count}"
: >live.out
: >live.err
# shellcheck disable=SC2094
{
    echo hello
    await live.out "first 1"
    live "broken {cuont}"
    await live.err "the old map plays on"
    echo hello
    await live.out "first 2"
    live "second {count}"
    await live.err "reloaded live.xml"
    echo hello
    echo /quit
} | map-run live.xml --play --watch >live.out 2>live.err
check "--watch prints a broken map's errors" file_has live.err "cuont"
check "and the old map plays on" file_has live.out "first 2"
check "a mended map takes over, with the variables" file_has live.out "second 3"

live "before"
: >live.out
: >live.err
# shellcheck disable=SC2094
{
    echo hello
    await live.out before
    echo '<map format="1" name="live"><include file="part.xml"/></map>' >live.new && mv live.new live.xml
    await live.err "the old map plays on"
    echo '<library format="1"><trigger><events><chat/></events><actions><log text="from the part"/></actions></trigger>
</library>' >live.new && mv live.new part.xml
    await live.err "reloaded live.xml"
    printf 'hello\n/quit\n'
} | map-run live.xml --play --watch >live.out 2>live.err
check "--watch waits for an include that is still to be made" file_has live.out "from the part"

# answerers NAME...: a map with a trigger for each name, which hears that name in the chat.
answerers() {
    {
        echo '<map format="1">'
        for name; do
            echo "<trigger name=\"$name\"><events><chat text=\"$name\"/></events><actions><log text=\"$name heard\"/></actions></trigger>"
        done
        echo '</map>'
    } >live.new
    mv live.new live.xml
}

answerers old kept
: >live.out
: >live.err
# shellcheck disable=SC2094
{
    printf 'kept\nkept\nold\n'
    await live.out "old heard"
    answerers kept new
    await live.err "reloaded live.xml"
    printf 'kept\nnew\nnew\n/quit\n'
} | map-run live.xml --play --watch --profile --why old --why kept >live.out 2>live.err
awk 'NF == 6 && $6 ~ /live.xml/ {print $5, $3, $6}' live.out | sort >rows.txt
check "the profile follows triggers through a reload by their names" file_is rows.txt "kept 3 (live.xml:2)
new 2 (live.xml:3)
old 1 (live.xml:2)"
check "and so does --why" file_has live.out "why kept: in all: events 6, starts 3"

finish
