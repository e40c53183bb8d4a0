#!/bin/sh
# Runs the maps under tests/maps: all of them, or the files and folders that MAPS names.
# shellcheck disable=SC2086
exec "${top_builddir:?}/tests/support/run-maps" "$top_builddir" "${top_srcdir:?}/tests/maps" ${MAPS:-}
