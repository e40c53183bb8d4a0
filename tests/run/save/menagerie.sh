#!/bin/sh
# The first release saved each of its behaviors at work. They go on in today's library, by the ordinary call.
. "${top_srcdir:?}/tests/support/tap.sh"

samples=$top_srcdir/tests/run/save

# The guard is home and healed, the kiter has its own speed, all five rats came, and the cart went its 24 just once.
end='70.000 resting at (0, 0) with 100, 0 orders; stun held: true
70.000 watching at speed 2, 0 orders; foes live: false
70.000 risen: true for wild; spent after 5; walking: true
70.000 arrived at [(0, 608)] after 24, 0 orders'

run map-run "$samples/menagerie.xml" --until 70s
check "the game played from its start" stdout_is "$end"

for save in "$samples"/1-menagerie-at-*.save; do
    name=$(basename "$save")
    run map-run "$samples/menagerie.xml" --restore "$save" --until 70s --reload-every 7s
    check "$name goes on to the same end" stdout_is "$end"
    check "$name has nothing reported" stderr_is ""
done
finish
