# shellcheck shell=sh disable=SC2034
# What the cross builds share: their cache, and Debian's packages, fetched without changing the system's own apt.

cache=${TRIGMAP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/trigmap}
mkdir -p "$cache"
cache=$(cd "$cache" && pwd)
jobs=$(nproc)
ccache=
if command -v ccache >/dev/null; then ccache="ccache "; fi

# need_packages PACKAGE...: stops unless they are all installed.
need_packages() {
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -z "$missing" ] || { echo "$0: install these packages of Debian 12 first:$missing" >&2 && exit 1; }
}

# private_apt FOLDER TYPE ARGUMENT...: apt-get with its lists in a folder of its own. The type is how a line of
# sources.list starts, such as deb-src.
private_apt() (
    state=$1 type=$2
    shift 2
    apt() {
        apt-get -qq -o Dir::State="$state" -o Dir::State::status=/dev/null -o Dir::Cache="$state" \
            -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
            -o APT::Architecture="${architecture:-amd64}" -o APT::Architectures="${architecture:-amd64}" \
            -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none -o Debug::NoLocking=1 "$@"
    }
    if [ ! -f "$state/updated" ]; then
        mkdir -p "$state/lists/partial" "$state/archives/partial"
        echo "$type ${DEBIAN_MIRROR:-http://deb.debian.org/debian} bookworm main" >"$state/sources.list"
        apt --error-on=any update
        touch "$state/updated"
    fi
    apt "$@"
)

# configure_trigmap ARGUMENT...: configures the current folder from $top_srcdir. Libtool is quicker under dash. The
# sources are named by a relative path, so that ccache knows them again in another checkout.
configure_trigmap() {
    [ -f "${top_srcdir:?}/configure" ] || { mkdir -p "$top_srcdir/.aux" && autoreconf --install "$top_srcdir"; }
    CONFIG_SHELL=/bin/sh /bin/sh "$(realpath --relative-to=. "$top_srcdir")/configure" -q --without-lua "$@"
}
