#!/bin/sh
# Prints the functions that public headers export, sorted.
sed '/^#/d' "$@" | tr '\n' ' ' | grep -oE 'TRIGMAP_(API|INLINE) [^(;]*\(' | sed -E 's/.*[ *]([a-z_0-9]+)\($/\1/' | LC_ALL=C sort
