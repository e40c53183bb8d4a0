#!/bin/sh
# Shows that a build for another platform plays exactly as this machine's, and that saves and recordings cross over.
#
# usage: top_srcdir=DIR compare.sh NAME COMMANDS-FOLDER NATIVE-BUILD
# The paths are absolute. The native build has a folder transcript, from transcribe.sh.
. "${top_srcdir:?}/tests/support/tap.sh"

name=$1 other=$2 native=$3 wanted=$3/transcript

# are_same PATTERN: there are such files, and they have the same bytes in both transcripts.
are_same() {
    # shellcheck disable=SC2086
    for file in "$wanted"/$1; do cmp "$file" "transcript/${file##*/}" || return; done
}

count() {
    find "$wanted" -name "$1" | wc -l
}

check "$name: plays the maps" sh "$top_srcdir/ports/transcribe.sh" "$other" transcript
check "$name: $(count '*.trace') traces are the same" are_same '*.trace'
check "$name: so are their errors" are_same '*.errors'
check "$name: $(count '*.save') saves are the same" are_same '*.save'
check "$name: the recordings hold hashes" grep -rq '^hash ' --include='*.rec' "$wanted"
check "$name: $(count '*.rec') recordings are the same" are_same '*.rec'
check "$name: the samples' tests print the same" are_same tests
check "$name: lint says the same" are_same lint

# crosses MAP FROM TO: a game that one began and the other went on with ends as one that never stopped, and the second
# replays the first's recording, which checks its hashes.
crosses() {
    "$2/map-run" "$1" --until 20s --save half.save --record half.rec >crossed.out &&
        "$3/map-run" "$1" --replay half.rec >replayed.out && cmp crossed.out replayed.out &&
        "$3/map-run" "$1" --until 90s --restore half.save --save crossed.save >>crossed.out &&
        cmp whole.out crossed.out && cmp whole.save crossed.save
}

for map in outpost.xml foundry/foundry.xml qingshi/qingshi.xml; do
    "$native/map-run" "$top_srcdir/maps/$map" --until 90s --save whole.save >whole.out
    check "$name: a save and a recording of $map come over" crosses "$top_srcdir/maps/$map" "$native" "$other"
    check "$name: and go back" crosses "$top_srcdir/maps/$map" "$other" "$native"
done

finish
