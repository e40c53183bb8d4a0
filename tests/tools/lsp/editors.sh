#!/bin/sh
# Tries what docs/editors.md tells people to do: its Neovim set-up in a real Neovim, and its hook in a real repository.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

# fence HEADING: the first block of code under it.
fence() {
    awk -v heading="# $1" 'substr($0, length($0) - length(heading) + 1) == heading { under = 1 } under && /^```/ { if (inside++) exit; next } inside' \
        "$top_srcdir/docs/editors.md"
}

run map-lint --lsp </dev/null
check "an editor that goes without a word ends the server, with a failure" status_is 1
run map-lint --lsp a.xml
check "the server takes no file" status_is 2
run map-lint --lsp --clientProcessId=soon
check "the editor's process is a number" status_is 2

export HOME="$PWD/home" XDG_CONFIG_HOME="$PWD/home" XDG_CACHE_HOME="$PWD/home" XDG_DATA_HOME="$PWD/home" \
    XDG_STATE_HOME="$PWD/home" LANGUAGE=en
mkdir home
cp -R "$top_srcdir/tests/tools/lsp/keep" "the 要塞"
chmod -R u+w .

try_neovim() {
    fence Neovim >init.lua
    cp "$top_srcdir/tests/tools/lsp/neovim.lua" .
    cd "the 要塞" || exit 1
    echo '<project><name>other</name></project>' >../other.xml
    run nvim --headless -n -i NONE -u ../init.lua -c 'luafile ../neovim.lua' -c cquit </dev/null
    check "Neovim gets through the script" status_is 0
    check "it underlines a misspelt name after wide characters" stdout_has "underlined: Gold unknown-name"
    check "a quick fix mends it" stdout_has 'fixed: <log text="😀 金 {gold} {金币}'
    check "it completes an unfinished template" stdout_has "completed: looter prize"
    check "it shows a game's sentence" stdout_has "{who} yells {words}"
    check "it goes to a definition in a library" stdout_has 'went to: guards.xml <variable name="foe" type="unit"/>'
    check "it finds the references" stdout_has "references: 3"
    check "it lists the symbols" stdout_has "first symbol: red"
    check "it leaves other XML alone" stdout_has "attached to other XML: false"
    check "it renames in the map" file_has keep.xml '<unit name="英雄"'
    check "and in a library that wasn't open" file_has guards.xml 'unit="英雄"'
    run map-lint keep.xml
    check "the map still loads" status_is 0
    cd ..
}

try_nvim_dap() {
    fence "Debugging in Neovim" >dap.lua
    cp "$top_srcdir/tests/tools/lsp/neovim-dap.lua" .
    cp -R "$top_srcdir/tests/vscode/maps" flock && cd flock || exit 1
    run nvim --headless -n -i NONE --cmd "set runtimepath+=$NVIM_DAP" -u ../dap.lua -c 'luafile ../neovim-dap.lua' \
        -c cquit </dev/null
    check "nvim-dap gets through the script" status_is 0
    check "it stops at a breakpoint" stdout_has "launched: line 16, gold 0"
    check "it steps" stdout_has "stepped: line 17, gold 1"
    check "it goes on to the next time" stdout_has "went on: line 16, gold 1"
    check "and back to the first" stdout_has "reversed: line 16, gold 0"
    check "it attaches to a running game" stdout_has "attached: line 16"
    cd ..
}

commit() {
    run git -c user.name=test -c user.email=test@example.invalid commit -q -m "A change"
}

try_hook() {
    unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
    git init -q repository && cd repository && mkdir -p maps .git/hooks || exit 1
    fence "Before each commit" >.git/hooks/pre-commit
    chmod +x .git/hooks/pre-commit
    echo notes >notes.txt && git add notes.txt && commit
    check "the hook passes a repository with no maps yet" status_is 0
    echo '<map format="1"><include file="a part.xml"/></map>' >maps/a.xml
    echo '<library format="1"/>' >"maps/a part.xml"
    git add maps/a.xml && commit
    check "it stops a commit that leaves out a library" stderr_has "[unreadable-file]"
    check "with a failure" status_is 1
    git add maps && echo '<library' >"maps/a part.xml" && commit
    check "it passes what is staged, whatever is on the disk" status_is 0
    echo '<map format="1"><unit_types file="b.csv"/></map>' >maps/b.xml
    printf 'name\nwolf\n' >maps/b.csv
    git add maps/b.xml maps/b.csv && commit
    check "it passes a map with a table" status_is 0
    cd ..
}

if command -v nvim >/dev/null; then try_neovim; else skip "the server works in Neovim" "nvim isn't installed"; fi
if [ -n "${NVIM_DAP-}" ]; then try_nvim_dap; else skip "the debugger works in Neovim" "NVIM_DAP names no copy of nvim-dap"; fi
if command -v git >/dev/null; then try_hook; else skip "the pre-commit hook works" "git isn't installed"; fi
finish
