#!/bin/sh
# Checks or packages the VS Code extension. It works on a copy, so that npm leaves nothing among the sources.
#
# usage: build.sh FOLDER check                    its types, ESLint, and the tests that need no editor
#        build.sh FOLDER package VERSION OUTPUT   the .vsix
set -eu

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
work=$(cd "$1" && pwd)
rm -rf "${work:?}/lib" "$work/language" "$work/tests"
cp -R "$here"/lib "$here"/language "$here"/*.js "$here"/*.json "$here"/README.md "$work"
cp -R "$here/../../tests/vscode" "$work/tests"
chmod -R u+w "$work"/lib "$work"/language "$work"/tests "$work"/*.*
if ! cmp -s "$here/package-lock.json" "$work/installed.lock"; then
    (cd "$work" && npm ci --ignore-scripts --omit=optional --no-audit --no-fund --loglevel=error)
    cat "$here/package-lock.json" >"$work/installed.lock"
fi

case $2 in
check)
    if grep -q '"resolved"' "$here/package-lock.json"; then
        echo "package-lock.json names a registry: write it with npm install --omit-lockfile-registry-resolved" >&2
        exit 1
    fi
    cd "$work"
    node_modules/.bin/tsc
    node_modules/.bin/eslint .
    node --test tests/parts.test.js
    ;;
package)
    output=$(cd "$(dirname "$4")" && pwd)/$(basename "$4")
    cd "$work"
    node_modules/.bin/vsce package "$3" --no-update-package-json --allow-missing-repository --skip-license --out "$output"
    ;;
*) exit 2 ;;
esac
