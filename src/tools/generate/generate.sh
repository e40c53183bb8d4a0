#!/bin/sh
# Writes the XSDs and the reference, which are committed, below a folder.
# usage: generate.sh MAP-LINT FOLDER
set -eu

lint=$1
top=$2

# write FILE OPTION: a failure leaves the old file as it was.
write() {
    text=$("$lint" "$2")
    mkdir -p "$(dirname "$top/$1")"
    printf '%s\n' "$text" >"$top/$1"
}

for kind in map library vocabulary tests; do
    write "schema/$kind.xsd" "--schema=$kind"
done
write docs/reference.md --reference=en
write docs/reference.zh.md --reference=zh
