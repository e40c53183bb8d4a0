#!/bin/sh
# Prints the functions that a public header exports, sorted.
sed '/^#/d' "$1" | tr '\n' ' ' | grep -oE 'TRIGMAP_(API|INLINE) [^(;]*\(' | sed -E 's/.*[ *]([a-z_0-9]+)\($/\1/' | LC_ALL=C sort
