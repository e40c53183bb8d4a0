#!/bin/sh
# Runs the tests under gcov, and fails unless they reach 90% of the lines of src/load and of src/run. The count for each
# file is left in _builds/coverage/files.txt, and its lines that never ran in missed.txt.
set -eu
# shellcheck source=tests/proof/builds.sh
. "${top_srcdir:?}/tests/proof/builds.sh"

enter_build coverage gcc "-O0 --coverage"
find . -name '*.gcda' -exec rm {} +
status=0
"${MAKE:-make}" -s check >check.log 2>&1 || status=$?
[ $status -eq 0 ] || echo "some tests failed: see _builds/coverage/check.log"

# A line of a header is listed once for each file that uses it.
find src -name '*.gcno' ! -path '*/.libs/*' -exec gcov --stdout {} + 2>gcov.log | awk -F: '
    $2 + 0 == 0 && $3 == "Source" { file = $4; sub(/^.*source\//, "", file) }
    $2 + 0 > 0 && $1 ~ /^ *([0-9]+\*?|#####)$/ && file ~ /^src\/(load|run)\// {
        ran[file ":" $2 + 0] += $1 !~ /#/
    }
    END {
        for (line in ran) {
            split(line, place, ":")
            split(line, path, "/")
            total[place[1]]++
            total["src/" path[2]]++
            reached[place[1]] += ran[line] > 0
            reached["src/" path[2]] += ran[line] > 0
            if (!ran[line]) print line | "sort -t: -k1,1 -k2n >missed.txt"
        }
        for (name in total) {
            text = sprintf("%5.1f%% %5d of %5d lines  %s", 100 * reached[name] / total[name], reached[name], total[name], name)
            if (name ~ /\./) print text | "sort -n >files.txt"
            else print text | "sort -k6"
        }
        exit !(total["src/load"] && total["src/run"]) ||
            reached["src/load"] < 0.9 * total["src/load"] || reached["src/run"] < 0.9 * total["src/run"]
    }'
exit $status
