# shellcheck shell=sh
# Helpers for shell tests, which report as TAP. A test looks like this:
#
#   . "${top_srcdir:?}/tests/support/tap.sh"
#   run map-lint missing.xml
#   check "a missing file is an error" status_is 1
#   check "the error names the file" stderr_has missing.xml
#   finish
#
# It starts in an empty scratch folder, with the built commands first in PATH.

top_srcdir=$(cd "${top_srcdir:?}" && pwd)
top_builddir=$(cd "${top_builddir:-.}" && pwd)
PATH=$top_builddir:$PATH
tap_count=0
tap_failed=0
tap_dir=$(mktemp -d) || exit 1
trap 'cd / && rm -rf "$tap_dir"' EXIT
trap 'exit 1' HUP INT TERM
mkdir "$tap_dir/work" && cd "$tap_dir/work" || exit 1

# What the last `run` left: the files that hold its output, and its exit status.
stdout=$tap_dir/stdout
stderr=$tap_dir/stderr
status=0

# run COMMAND...
run() {
    status=0
    "$@" >"$stdout" 2>"$stderr" || status=$?
    # A sanitizer's report must fail the test even where the command was meant to fail.
    if grep -Eq '(ERROR|WARNING): [A-Za-z]+Sanitizer|\.[ch]:[0-9:]+ runtime error: ' "$stderr"; then
        check "$1 is clean under the sanitizers" stderr_is ""
    fi
}

# check DESCRIPTION COMMAND...: one test, which passes if the command does.
check() {
    tap_count=$((tap_count + 1))
    tap_description=$1
    shift
    if "$@" >"$tap_dir/said" 2>&1; then
        printf 'ok %d - %s\n' "$tap_count" "$tap_description"
    else
        tap_failed=$((tap_failed + 1))
        printf 'not ok %d - %s\n' "$tap_count" "$tap_description"
        sed 's/^/# /' "$tap_dir/said"
    fi
}

# skip DESCRIPTION REASON
skip() {
    tap_count=$((tap_count + 1))
    printf 'ok %d - %s # SKIP %s\n' "$tap_count" "$1" "$2"
}

finish() {
    echo "1..$tap_count"
    exit $((tap_failed > 0 || tap_count == 0))
}

status_is() {
    [ "$status" -eq "$1" ] || { echo "wanted exit status $1, got $status" && cat "$stderr" && false; }
}

# file_is FILE TEXT: the file holds just these lines.
file_is() {
    { [ -z "$2" ] || printf '%s\n' "$2"; } | diff -u - "$1"
}

# file_has FILE TEXT, file_lacks FILE TEXT: the text is fixed, and no pattern.
file_has() {
    grep -Fq -- "$2" "$1" || { printf "wanted '%s' in:\n" "$2" && cat "$1" && false; }
}

file_lacks() {
    [ -f "$1" ] && ! grep -F -- "$2" "$1"
}

stdout_is() { file_is "$stdout" "$1"; }
stderr_is() { file_is "$stderr" "$1"; }
stdout_has() { file_has "$stdout" "$1"; }
stderr_has() { file_has "$stderr" "$1"; }
stdout_lacks() { file_lacks "$stdout" "$1"; }
stderr_lacks() { file_lacks "$stderr" "$1"; }
