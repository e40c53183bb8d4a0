#!/bin/sh
# What is Windows' own, as a designer and a programmer meet it. check.sh runs it, with the zip in $unpacked.
# Wine shows this machine's files as the drive Z:.
. "${top_srcdir:?}/tests/support/tap.sh"

host=x86_64-w64-mingw32
bin=${unpacked:?}/bin
here=Z:$(pwd -P)
cr=$(printf '\r')

# == The zip ==

needs_only_windows() {
    "$host-objdump" -p "$bin"/* | sed -n 's/.*DLL Name: //p' | sort -u | while read -r library; do
        [ -f "$bin/$library" ] || echo "$library"
    done | { ! grep -Eiv '^(kernel32|msvcrt|advapi32|ole32|shell32|user32|ws2_32|bcrypt)\.dll$'; }
}

exports_the_api() {
    "$host-objdump" -p "$bin/$1.dll" | sed -n '/Ordinal\/Name Pointer/,/^$/s/.*\] //p' | grep -v Table | LC_ALL=C sort |
        diff -u "$top_srcdir/tests/build/$1.symbols" -
}

check "nothing needs a DLL but Windows' own and the zip's" needs_only_windows
check "trigmap.dll exports just the API" exports_the_api trigmap
check "and so does trigmap-sandbox.dll" exports_the_api trigmap-sandbox
for licence in glib/COPYING libcsv/COPYING.LESSER libxml2/Copyright pcre2/LICENCE jansson/LICENSE zlib/LICENSE \
    mingw-w64/copyright libgcc/copyright; do
    check "it has the licence $licence" test -s "$unpacked/licenses/$licence"
done
check "no two of its names differ only in letter case" test -z "$(find "$unpacked" | sort -f | uniq -di)"
check "it has the schemas and the map library" \
    test -s "$unpacked/share/trigmap/schema/map.xsd" -a -s "$unpacked/share/trigmap/maps/library/guard.xml"

cp -R "$unpacked" readme
sed -n "s/$cr//; s/^    \\(bin\\\\.*\\)/\\1/p" "$unpacked/README.txt" >steps
check "README.txt has three commands" test "$(wc -l <steps)" -eq 3
while read -r step; do
    run env -C readme wine cmd /c "$step" </dev/null
    check "and '${step%% *}' works in cmd.exe" eval 'status_is 0 && stderr_is ""'
done <steps

# == Paths ==

mkdir -p 地图/部件 elsewhere
# including FILE: writes a map that includes it.
including() {
    printf '<map format="1" name="m"><include file="%s"/></map>\n' "$1" >地图/主.xml
}
echo '<library format="1"><trigger name="t"><events><map_starts/></events><actions><log text="你好"/></actions></trigger></library>' |
    tee 地图/部件/问候.xml 地图/部件/Plain.xml >elsewhere/secret.xml

including '部件\问候.xml'
for path in 地图/主.xml '地图\主.xml' "$here/地图/主.xml" "$(echo "$here/地图/主.xml" | tr /Z '\\z')"; do
    run map-run "$path"
    check "a map and its include load by Chinese names, as ${path%%[/\\]*}..." stdout_is "0.000 你好"
done
run map-run 地图/主.xml --save 存档.save --record 录像.rec --trace-json 跟踪.jsonl
check "outputs take Chinese names" test -s 存档.save -a -s 录像.rec -a -s 跟踪.jsonl
run map-run 地图/主.xml --restore 存档.save --save 存档.save --record 录像.rec
check "and are read and replaced" status_is 0
run map-run 地图/主.xml --replay 录像.rec
check "a recording replays" status_is 0
run map-run '地图\主.xml' --save NUL
check "NUL takes an output" status_is 0

including "$here/地图/部件/问候.xml"
run map-run 地图/主.xml
check "an include may name a drive" stdout_is "0.000 你好"
for path in '..\elsewhere\secret.xml' "$here/elsewhere/secret.xml" "$here/elsewhere/missing.xml" 'Q:\a.xml' 'Z:a.xml'; do
    including "$path"
    run env -C 地图 map-lint 主.xml
    check "but not leave the map's folder, by ...${path##*[/\\]}" eval 'status_is 1 && stderr_has "[forbidden-"'
done
including '..\elsewhere\secret.xml'
run env -C 地图 map-run 主.xml --allow-folder ../ELSEWHERE
check "a folder is allowed in any letter case" stdout_is "0.000 你好"

including 部件/plain.xml
run map-lint '地图\主.xml'
check "an include in the wrong letter case fails, as it would on a server" status_is 1
check "with the right name" stderr_has Plain.xml
check "and a path with slashes" stderr_has "地图/主.xml:1:"
including 部件/Plain.xml
run map-run 地图/主.xml --save '地图\部件\PLAIN.XML'
check "an output never replaces a map's file in another letter case" stderr_has "a file of the map"
run map-run 地图/主.xml --save new.out --record NEW.OUT
check "nor another output" stderr_has "the file of --record too"

echo /quit >script
run wine cmd /c 'readme\bin\map-run 地图\主.xml --play --save script <script'
check "nor a script on standard input" eval 'stderr_has "standard input" && file_is script /quit'

mkdir several
echo '<map format="1" name="a"><nonsense/></map>' | tee several/甲.xml >several/乙.xml
run map-lint 'several\*.xml'
check "wildcards are expanded" eval 'stderr_has several/甲.xml:1 && stderr_has several/乙.xml:1'

# == Bytes ==

while read -r encoding text; do
    printf '<?xml version="1.0" encoding="%s"?>\n<map format="1" name="m"><trigger name="t"><events><map_starts/></events>
        <actions><log text="%s"/></actions></trigger></map>\n' "$encoding" "$text" | iconv -t "$encoding" >encoded.xml
    run map-run encoded.xml
    check "a map in $encoding plays" stdout_is "0.000 $text"
done <<'END'
GBK 青石镇
Big5 許功蓋
Shift_JIS 表示
EUC-KR 안녕
windows-1252 café
UTF-16 青石镇
END

printf '<?xml version="1.0" encoding="GBK"?>\r\n<map format="1" name="m">\n<!-- 青石镇 -->\r\n</map>\n' >mixed.xml
run map-lint --fix - <mixed.xml
sed s/GBK/UTF-8/ mixed.xml >fixed.xml
check "--fix - keeps each line's end" cmp fixed.xml "$stdout"
printf '<map format="1" name="m"/>\n\032<' >control-z.xml
run map-lint - <control-z.xml
check "Ctrl-Z in a file doesn't end it" status_is 1

# == The console ==

cat >echo.xml <<'END'
<map format="1" name="echo">
  <trigger name="echo"><events><chat/></events><actions><log text="听到{event.text}"/><end_game/></actions></trigger>
</map>
END

# shows TEXT FILE: Wine draws its console with escape sequences, even for spaces.
shows() {
    sed 's/\x1b\[[0-9;?]*[a-zA-Z]//g' "$2" | grep -F "$1"
}

# await TEXT FILE: for a minute at most.
await() {
    for _ in $(seq 600); do
        ! shows "$1" "$2" >/dev/null || return 0
        sleep 0.1
    done
    file_has "$2" "$1"
}

: >screen
# shellcheck disable=SC2094
{ await /help screen && printf '你好\r' && await 听到 screen; } |
    timeout 2m script -qec "map-run --play echo.xml" /dev/null >screen
check "a console takes and shows Chinese" shows 听到你好 screen
run script -qec "map-lint several/甲.xml" /dev/null
check "a console gets a summary" shows warnings "$stdout"
check "and whole characters on standard error" shows several/甲.xml "$stdout"
run map-lint several/甲.xml
check "a file gets no colors" stderr_lacks "$(printf '\033')"
run sh -c 'map-view --no-graphs echo.xml >/dev/null'
check "NUL isn't taken for a console" status_is 0

mkfifo keyboard
: >said
map-run --play --watch echo.xml <keyboard >said 2>&1 &
exec 3>keyboard
await "Type a line" said
sed -i s/听到/收到/ echo.xml
check "--watch sees an edit" await reloaded said
echo 再见 >&3
exec 3>&-
wait $!
check "and the game hears a pipe" file_has said 收到再见

run map-view echo.xml -o page.html
check "map-view says what is missing without Graphviz" \
    eval 'status_is 2 && stderr_has graphviz.org && stderr_has --no-graphs && test ! -e page.html'

mkdir graphviz
cat >graphviz/keeper <<END
#!/bin/sh
tee "$PWD/graphviz/graphs" <"\$2" | dot -Tplain | tee "$PWD/graphviz/layouts"
END
chmod +x graphviz/keeper
"${native:?}/map-view" 地图/主.xml --run 5s --graphviz graphviz/keeper -o native.html
"$host-gcc" "$top_srcdir/tests/ports/windows/dot-windows.c" -o graphviz/dot.exe
run env DOT_ANSWERS="$here/graphviz" WINEPATH="$here/graphviz" map-view '地图\主.xml' --run 5s -o page.html
check "with a dot.exe on the PATH, it writes the same page as here" eval 'status_is 0 && cmp native.html page.html'

# == Editors ==

# frame JSON
frame() {
    printf 'Content-Length: %d\r\n\r\n%s' "$(printf %s "$1" | wc -c)" "$1"
}

# As VS Code spells it.
mkdir "maps (copy)"
: >served
uri="file:///z%3A$(pwd -P)/maps%20%28copy%29"
echo '<library format="1"><nonsense/></library>' >"maps (copy)/part.xml"
echo '<map format="1" name="m"><include file="part.xml"/></map>' >"maps (copy)/main.xml"
# shellcheck disable=SC2094
{
    frame '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"rootUri":"'"$uri"'","capabilities":{}}}'
    frame '{"jsonrpc":"2.0","method":"initialized","params":{}}'
    frame '{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"'"$uri"'/main.xml",
"version":1,"languageId":"xml","text":"<map format=\"1\" name=\"m\"><include file=\"part.xml\"/></map>"}}}'
    frame '{"jsonrpc":"2.0","id":2,"method":"textDocument/documentSymbol","params":{"textDocument":{"uri":"'"$uri"'/main.xml"}}}'
    await part.xml served >&2
    frame '{"jsonrpc":"2.0","id":3,"method":"shutdown"}'
    frame '{"jsonrpc":"2.0","method":"exit"}'
} | map-lint --lsp >served
check "the language server ends cleanly" test $? -eq 0
check "its frames are binary" grep -q "^Content-Length: [0-9]*$cr\$" served
check "it reports an included file by the editor's own URI" file_has served "\"$uri/part.xml\""
check "with its error" file_has served nonsense

run map-lint --format=sarif "$here/several/甲.xml"
check "SARIF gives a drive's path as a URI" stdout_has "\"file:///Z:$(pwd -P)/several/%E7%94%B2.xml\""

# request COMMAND ARGUMENTS
request() {
    sequence=$((${sequence-0} + 1))
    frame "{\"seq\":$sequence,\"type\":\"request\",\"command\":\"$1\",\"arguments\":$2}"
}

# As VS Code spells it, in JSON.
folder=$(printf 'z:%s/地图/' "$(pwd -P)" | sed 's,/,\\\\,g')
: >debugged
# shellcheck disable=SC2094
{
    request initialize '{"adapterID":"trigmap","pathFormat":"path"}'
    request launch "{\"program\":\"${folder}主.xml\"}"
    await '"initialized"' debugged >&2
    request setBreakpoints "{\"source\":{\"path\":\"${folder}部件\\\\plain.XML\"},\"breakpoints\":[{\"line\":1}]}"
    request configurationDone '{}'
    await '"stopped"' debugged >&2
    thread=$(sed -n '/"stopped"/s/.*"threadId": *\([0-9]*\).*/\1/p' debugged)
    request stackTrace "{\"threadId\":$thread}"
    request setBreakpoints "{\"source\":{\"path\":\"${folder}部件\\\\plain.XML\"},\"breakpoints\":[]}"
    request continue "{\"threadId\":$thread}"
    await '"terminated"' debugged >&2
    request disconnect '{}'
} | map-run --dap >debugged
check "the debugger ends cleanly" test $? -eq 0
check "it stops at a breakpoint, however its path is spelt" file_has debugged '"reason":"breakpoint"'
check "in a frame that names the file" grep -i 'stackFrames.*"path":"z:[^"]*部件[^"]*plain.xml"' debugged
check "and then passes on the map's log" file_has debugged 你好
check "in binary frames" grep -q "^Content-Length: [0-9]*$cr\$" debugged

# == A game ==

cp "$top_srcdir/docs/examples/hello.xml" "$bin"/*.dll .
check "CMake finds the package" cmake -S "$top_srcdir/tests/build/cmake" -B game -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=$host-gcc -DCMAKE_PREFIX_PATH="$PWD/readme"
check "and builds with its import libraries" cmake --build game
check "so does a plain command" $host-gcc "$top_srcdir/docs/examples/smallest.c" -Ireadme/include -Lreadme/lib -ltrigmap -o plain.exe
for program in game/shared.exe plain.exe; do
    run wine "$program" hello.xml
    check "$program runs a map through trigmap.dll" stdout_has "Hello at 3s"
done

finish
