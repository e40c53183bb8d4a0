#!/bin/sh
# Generates the build system, then configures the current folder unless NOCONFIGURE is set.
set -eu
srcdir=$(dirname "$0")
mkdir -p "$srcdir/.aux"
autoreconf --install "$srcdir"
[ -n "${NOCONFIGURE:-}" ] || "$srcdir/configure" "$@"
