#!/bin/sh
# Checks for the packages that Trigmap needs, generates the build system, and configures the current folder.
set -eu

usage() {
    cat <<'END'
usage: autogen.sh [--install-deps] [CONFIGURE-ARGUMENT...]

  --install-deps  install the missing packages with apt, dnf, pacman, zypper, apk or brew

Set NOCONFIGURE to stop before configure.
END
}

managers="apt-get dnf pacman zypper apk brew"

# Each need is a test, then its packages in the order of $managers; a comma joins several.
find_missing() {
    missing=
    need "has_program cc gcc clang" gcc,libc6-dev gcc gcc gcc gcc,musl-dev gcc
    need "has_program make gmake" make
    need "has_program awk" gawk
    need "has_program diff" diffutils
    need "has_program autoreconf" autoconf
    need "has_program automake" automake
    need "has_program libtoolize glibtoolize" libtool
    need "has_program $pkg_config" pkg-config pkgconf-pkg-config pkgconf pkgconf-pkg-config pkgconf pkgconf
    need "has_module glib-2.0" libglib2.0-dev glib2-devel glib2 glib2-devel glib-dev glib
    need "has_module libxml-2.0" libxml2-dev libxml2-devel libxml2 libxml2-devel libxml2-dev libxml2
    need "has_module jansson" libjansson-dev jansson-devel jansson libjansson-devel jansson-dev jansson
    need "has_header csv.h" libcsv-dev libcsv-devel libcsv libcsv-devel libcsv-dev libcsv
    need "has_module zlib" zlib1g-dev zlib-devel zlib zlib-devel zlib-dev zlib
    need "has_module check" check check-devel check check-devel check-dev check
    missing_required=$missing

    missing=
    need has_lua_library liblua5.4-dev lua-devel lua54 lua54-devel lua5.4-dev lua@5.4
    need has_lua_program lua5.4 lua lua54 lua54 lua5.4 lua@5.4
    need "has_program dot" graphviz
    need "has_program xmllint" libxml2-utils libxml2 libxml2 libxml2-tools libxml2-utils libxml2
    need "has_program c++ g++ clang++" g++ gcc-c++ gcc gcc-c++ g++ gcc
    missing_optional=$missing
}

# need TEST PACKAGE...: a single package stands for every manager.
need() {
    $1 && return
    shift
    for candidate in $managers; do
        if [ "$candidate" = "${manager:-apt-get}" ] || [ $# -eq 1 ]; then break; fi
        shift
    done
    case $1 in
    *,*) missing="$missing ${1%,*} ${1#*,}" ;;
    *) missing="$missing $1" ;;
    esac
}

has_program() {
    for program; do
        command -v "$program" >/dev/null 2>&1 && return
    done
    return 1
}

has_module() {
    "$pkg_config" --exists "$@" 2>/dev/null
}

# shellcheck disable=SC2086
has_header() {
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS-} -E - >/dev/null 2>&1
}

has_lua_library() {
    has_module lua5.4 || has_module lua-5.4 || has_module lua54 ||
        has_module lua5.5 || has_module lua-5.5 || has_module lua55 || has_module "lua >= 5.4" "lua < 5.6"
}

has_lua_program() {
    has_program lua5.4 lua-5.4 lua54 lua5.5 lua-5.5 lua55 ||
        lua -e 'os.exit(_VERSION == "Lua 5.4" or _VERSION == "Lua 5.5")' 2>/dev/null
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has_program sudo; then
        sudo "$@"
    elif has_program doas; then
        doas "$@"
    else
        fail "there is no sudo here; run this as root: $*"
    fi
}

install_packages() {
    echo "autogen.sh: installing $*"
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may have all that is needed.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    zypper) as_root zypper --non-interactive install "$@" ;;
    apk) as_root apk add "$@" ;;
    brew) brew install "$@" ;;
    *) fail "found none of $managers; install your system's equivalents of: $*" ;;
    esac
}

fail() {
    echo "autogen.sh: $*" >&2
    exit 1
}

srcdir=$(dirname "$0")
pkg_config=${PKG_CONFIG:-pkg-config}
install_deps=no
for argument; do
    shift
    case $argument in
    --install-deps) install_deps=yes ;;
    -h | --help) usage && exit ;;
    *) set -- "$@" "$argument" ;;
    esac
done

manager=
for candidate in $managers; do
    if has_program "$candidate"; then manager=$candidate && break; fi
done

find_missing
if [ $install_deps = yes ] && [ -n "$missing_required$missing_optional" ]; then
    # Libraries can't be seen without pkg-config, so they may be asked for though present; managers skip those.
    # shellcheck disable=SC2086
    install_packages $missing_required $missing_optional
    find_missing
fi
[ -z "$missing_required" ] ||
    fail "missing packages:$missing_required
Install them, or run: $0 --install-deps"
[ -z "$missing_optional" ] || echo "autogen.sh: going on without these optional packages:$missing_optional" >&2

mkdir -p "$srcdir/.aux"
autoreconf --install "$srcdir"
[ -n "${NOCONFIGURE:-}" ] || "$srcdir/configure" "$@"
