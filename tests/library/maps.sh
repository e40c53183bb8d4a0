#!/bin/sh
# What the maps' own tests can't show: the zone at its full size, and a human at the controls of each map.
. "${top_srcdir:?}/tests/support/tap.sh"

maps=$top_srcdir/maps

# play MAP UNTIL LINE...
play() {
    map=$1
    until=$2
    shift 2
    printf '%s\n' "$@" >"$tap_dir/script"
    run sh -c 'exec map-run --play --speed 10000 --account --until "$1" "$2" <"$3"' sh "$until" "$map" "$tap_dir/script"
}

# shellcheck disable=SC2317 # check calls it by name
shows() {
    cat "$stderr"
    [ "$status" -eq 0 ] && grep -F "$1" "$stdout"
}

play "$maps/millford.xml" 5s '/wait 1s' '/press play_easy' '/move mason 13,15' '/wait 2s' '/press build_archers'
check "a human builds a tower in Millford" shows 'The millers built archers at (13, 15).'

play "$maps/salt_road/salt_road.xml" 12s '/wait 1s' '/press take_command' '/wait 7s' '/move hale 16,38'
check "a human signs the contract on the Salt Road" shows 'objective sign_contract completed'

play "$maps/foundry/foundry.xml" 10s '/wait 0.5s' '/press take_command' '/attack wren first_stoker'
check "a human starts a fight in the Foundry" shows 'wren hits first_stoker'

play "$maps/qingshi/qingshi.xml" 0.3s '/wait 0.1s' '/press 手动' '/move 少侠 40.5,40'
check "Qingshi Ridge has 10,000 monsters" shows '共有 10000 只怪物'
check "a human walks in Qingshi Ridge" shows '少侠 reaches (40.5, 40)'

play "$maps/lantern_ford/lantern_ford.xml" 8s '/wait 0.5s' '/press take_command' '/move adventurer#10 10,0' '/wait 6s' '/press for_pay'
check "a human bargains with the elder of Lantern Ford" shows 'message to ann: Elder: Twenty gold'

for library in "$maps"/library/*.xml; do
    name=$(basename "$library" .xml)
    echo "<map format='1' name='m'><include library='$name'/></map>" >"$tap_dir/m.xml"
    run map-lint --werror "$tap_dir/m.xml"
    check "$name can be included alone, and gives no warning" test "$status" -eq 0
done
finish
