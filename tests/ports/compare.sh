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

check "$name: plays the maps" sh "$top_srcdir/tests/ports/transcribe.sh" "$other" transcript
check "$name: $(count '*.trace') traces are the same" are_same '*.trace'
check "$name: so are their errors" are_same '*.errors'
check "$name: $(count '*.save') saves are the same" are_same '*.save'
check "$name: the recordings hold hashes" grep -rq '^hash ' --include='*.rec' "$wanted"
check "$name: $(count '*.rec') recordings are the same" are_same '*.rec'
check "$name: the samples' tests print the same" are_same tests
check "$name: lint says the same" are_same lint

# hand_over NAME MAP FROM TO: one begins a game. The other replays its recording, which checks the hashes, and goes on
# from its save.
hand_over() {
    "$3/map-run" "$2" --until 10s --save half.save --record half.rec >"$1.out" &&
        "$4/map-run" "$2" --replay half.rec >replayed.out && cmp "$1.out" replayed.out &&
        "$4/map-run" "$2" --until 40s --restore half.save --save "$1.save" >>"$1.out"
}

# crosses MAP FROM TO: it prints as a game that never stopped, and ends as one that stayed on this machine.
crosses() {
    hand_over crossed "$@" && cmp whole.out crossed.out && cmp stayed.save crossed.save
}

for sample in outpost.xml foundry/foundry.xml qingshi/qingshi.xml; do
    map=$top_srcdir/maps/$sample
    "$native/map-run" "$map" --until 40s >whole.out
    hand_over stayed "$map" "$native" "$native"
    check "$name: a save and a recording of $sample come over" crosses "$map" "$native" "$other"
    check "$name: and go back" crosses "$map" "$other" "$native"
done

finish
