#!/bin/sh
# Checks what autogen.sh asks of each package manager, on a mock system where nothing real can be installed.
. "${top_srcdir:?}/tests/support/tap.sh"

here=$PWD
shell=$(command -v sh)

# mock NAME BODY
mock() {
    printf '#!%s\n%s\n' "$shell" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# system MANAGER USER-ID: has everything but libxml2's headers and dot, which the manager can bring.
system() {
    rm -rf bin source installed
    mkdir bin source
    : >calls
    cp "$top_srcdir/autogen.sh" source
    for tool in cat dirname env mkdir; do ln -s "$(command -v $tool)" bin; done
    for tool in cc c++ make awk diff automake libtoolize lua5.4 xmllint; do mock $tool :; done
    mock id "echo $2"
    mock pkg-config "[ \"\$2\" != libxml-2.0 ] || [ -f '$here/installed' ]"
    mock sudo "printf 'sudo ' >>'$here/calls'; \"\$@\""
    mock "$1" "echo $1 \"\$*\" >>'$here/calls'; : >'$here/installed'"
    mock autoreconf "echo autoreconf >>'$here/calls'"
    mock ../source/configure "echo configure \"\$*\" >>'$here/calls'"
}

autogen() {
    run env PATH="$here/bin" CC= PKG_CONFIG= NOCONFIGURE="$noconfigure" "$shell" source/autogen.sh "$@"
}

noconfigure=
system dnf 0
autogen
check "a missing package stops it" status_is 1
check "the message has this system's name for it" stderr_has "missing packages: libxml2-devel"
check "nothing is installed unasked" file_is calls ""

noconfigure=1
while read -r manager user wanted; do
    system "$manager" "$user"
    autogen --install-deps
    check "$manager is asked for just what is missing" grep -Fx "$wanted" calls
done <<'END'
apt-get 1000 sudo apt-get install -y --no-install-recommends libxml2-dev graphviz
dnf 0 dnf install -y libxml2-devel graphviz
pacman 1000 sudo pacman -S --needed --noconfirm libxml2 graphviz
zypper 0 zypper --non-interactive install libxml2-devel graphviz
apk 0 apk add libxml2-dev graphviz
brew 1000 brew install libxml2 graphviz
END
check "NOCONFIGURE stops before configure" file_lacks calls configure
check "an optional package that is still missing is named" stderr_has "optional packages: graphviz"

noconfigure=
system apt-get 0
touch installed
mock dot :
autogen --prefix=/opt --install-deps "CFLAGS=-O0 -g"
check "with nothing missing it only configures" file_is calls "autoreconf
configure --prefix=/opt CFLAGS=-O0 -g"

finish
