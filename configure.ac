dnl Finds the compiler and the libraries that Trigmap needs.
AC_PREREQ([2.69])
AC_INIT([Trigmap], [0.2.0], [], [trigmap])
AC_CONFIG_SRCDIR([src/trigmap.h])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_MACRO_DIRS([.aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-extra-portability])
AM_SILENT_RULES([yes])

dnl Some libtool releases default to "cru", which makes GNU ar warn.
: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AC_PROG_AWK
AC_SYS_LARGEFILE
LT_INIT

windows=no
AS_CASE([$host_os], [mingw*], [windows=yes])
AM_CONDITIONAL([WINDOWS], [test "$windows" = yes])
dnl These are libtool's own settings. The first names a DLL as Windows does, trigmap.dll and not libtrigmap-1.dll. The
dnl second lets one hold static libraries, which is safe there, since no code needs to be compiled for a DLL.
AS_IF([test "$windows" = yes], [
    soname_spec='`echo $libname | $SED -e s/^lib//`$shared_ext'
    deplibs_check_method=pass_all])

AC_CHECK_PROGS([CXX], [c++ g++ clang++])
AC_ARG_VAR([CXX], [C++ compiler, used only to test the public headers])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config was not found. Install it, or run $srcdir/autogen.sh --install-deps])])
PKG_INSTALLDIR

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

dnl TM_REQUIRE(PREFIX, MODULE, DEBIAN-PACKAGE, FEDORA-PACKAGE)
AC_DEFUN([TM_REQUIRE], [PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR([$2 was not found.
Install $3 (Debian, Ubuntu) or $4 (Fedora, SUSE), or run $srcdir/autogen.sh --install-deps])])])
TM_REQUIRE([GLIB], [glib-2.0 >= 2.68], [libglib2.0-dev], [glib2-devel])
TM_REQUIRE([XML], [libxml-2.0 >= 2.9], [libxml2-dev], [libxml2-devel])
TM_REQUIRE([JSON], [jansson >= 2.11], [libjansson-dev], [jansson-devel])
TM_REQUIRE([ZLIB], [zlib], [zlib1g-dev], [zlib-devel])
dnl A cross build can't run the unit tests.
AS_IF([test "$cross_compiling" = no], [TM_REQUIRE([CHECK], [check >= 0.15], [check], [check-devel])])

dnl libcsv has no file for pkg-config.
AC_CHECK_HEADER([csv.h], [AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])])])
AS_IF([test -z "$CSV_LIBS"], [AC_MSG_ERROR([libcsv was not found.
Install libcsv-dev (Debian, Ubuntu) or libcsv-devel (Fedora, SUSE), or run $srcdir/autogen.sh --install-deps])])

AC_ARG_WITH([lua], [AS_HELP_STRING([--with-lua@<:@=5.4|5.5@:>@], [insist on the Lua module, which is built if Lua is found])])
AC_ARG_WITH([lua-headers], [AS_HELP_STRING([--with-lua-headers=DIR], [build the Lua module for a game's own Lua, whose lua.h is in DIR])])
AS_CASE([$with_lua], ["" | yes | no], [lua_versions="5.4 5.5"], [5.4 | 5.5], [lua_versions=$with_lua],
    [AC_MSG_ERROR([--with-lua takes 5.4 or 5.5; for a folder, use --with-lua-headers])])
have_lua_library=no
LUA_VERSION=
AS_IF([test "$with_lua" = no], [], [test "${with_lua_headers-no}" != no], [
    AS_IF([test ! -f "$with_lua_headers/lua.h"], [AC_MSG_ERROR([there is no lua.h in $with_lua_headers])])
    with_lua_headers=$(cd "$with_lua_headers" && pwd)
    with_lua=yes LUA_CFLAGS="-I$with_lua_headers" LUA_VERSION=unknown
], [
    dnl Each system has its own name for each version.
    for lua_minor in $(echo "$lua_versions" | sed 's/5\.//g'); do
        for lua_module in lua5.$lua_minor lua-5.$lua_minor lua5$lua_minor "lua >= 5.$lua_minor lua < 5.$((lua_minor + 1))"; do
            PKG_CHECK_EXISTS([$lua_module], [break 2])
        done
    done
    PKG_CHECK_MODULES([LUA], [$lua_module], [have_lua_library=yes LUA_VERSION=unknown], [:])])
AS_IF([test -n "$LUA_VERSION"], [
    AC_MSG_CHECKING([the version of Lua's headers])
    saved_CPPFLAGS=$CPPFLAGS CPPFLAGS="$LUA_CFLAGS $CPPFLAGS"
    for lua_version in $lua_versions; do
        AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#include <lua.h>
            _Static_assert(LUA_VERSION_NUM == 50${lua_version#5.}, "another version");]])], [LUA_VERSION=$lua_version])
    done
    CPPFLAGS=$saved_CPPFLAGS
    AC_MSG_RESULT([$LUA_VERSION])
    AS_IF([test "$LUA_VERSION" = unknown], [AC_MSG_ERROR([the lua.h of '$LUA_CFLAGS' has none of these versions: $lua_versions])])])
AS_IF([test "${with_lua:-no}" != no && test -z "$LUA_VERSION"],
    [AC_MSG_ERROR([Lua ($lua_versions) was not found. Install liblua5.4-dev (Debian, Ubuntu) or lua-devel (Fedora), or use --with-lua-headers])])
AS_IF([test "${with_lua:-no}" != no && test "$enable_shared" = no],
    [AC_MSG_ERROR([the Lua module is a shared library, so --with-lua can't go with --disable-shared])])
lua_module_version=no
AS_IF([test -n "$LUA_VERSION" && test "$enable_shared" = yes], [lua_module_version=$LUA_VERSION])
AC_SUBST([LUA_VERSION])
dnl The module needs only headers. The tests and benchmarks that embed Lua need its library too.
AM_CONDITIONAL([HAVE_LUA_HEADERS], [test -n "$LUA_VERSION"])
AM_CONDITIONAL([HAVE_LUA], [test "$have_lua_library" = yes])
AM_CONDITIONAL([LUA_MODULE], [test "$lua_module_version" != no])

AC_ARG_VAR([LUA], [Lua interpreter of the module's version, used only to test the module])
AS_IF([test -z "$LUA" && test -n "$LUA_VERSION"], [
    AC_MSG_CHECKING([for a Lua $LUA_VERSION interpreter])
    for lua_program in ${with_lua_headers:+"$with_lua_headers/lua"} lua$LUA_VERSION lua-$LUA_VERSION lua5${LUA_VERSION#5.} lua; do
        AS_IF([test "$("$lua_program" -e 'io.write(_VERSION)' 2>/dev/null)" = "Lua $LUA_VERSION"],
            [LUA=$(command -v "$lua_program"); break])
    done
    AC_MSG_RESULT([${LUA:-no}])])
AC_ARG_WITH([luadir], [AS_HELP_STRING([--with-luadir=DIR], [where the Lua module goes @<:@LIBDIR/lua/VERSION@:>@])],
    [luaexecdir=$withval], [luaexecdir='${libdir}/lua/${LUA_VERSION}'])
AC_SUBST([luaexecdir])

PKG_CHECK_MODULES([LUAJIT], [luajit], [have_luajit=yes], [have_luajit=no])
AM_CONDITIONAL([HAVE_LUAJIT], [test "$have_luajit" = yes])

dnl Outside /usr the dynamic linker may not find the library, so trigmap.pc tells a game where it is.
AC_ARG_ENABLE([rpath], [AS_HELP_STRING([--disable-rpath], [leave the library's folder out of trigmap.pc's run path])])
AS_CASE([$enable_rpath,$prefix], [no,* | ,/usr], [PC_RPATH=], [PC_RPATH='-Wl,-rpath,${libdir}'])
AC_SUBST([PC_RPATH])

dnl Debian's libxml2 is built with ICU, which is C++, and its file for pkg-config leaves out the C++ library. That must
dnl come after ICU in a static link, so trigmap.pc then lists libxml2's libraries itself.
PC_XML_MODULE=libxml-2.0 PC_XML_LIBS=
xml_static_libs=$($PKG_CONFIG --static --libs libxml-2.0)
AS_CASE([$xml_static_libs], [*c++*], [], [*-licuuc*],
    [AC_CHECK_LIB([stdc++], [__cxa_pure_virtual], [PC_XML_MODULE= PC_XML_LIBS="$xml_static_libs -lstdc++"])])
AC_SUBST([PC_XML_MODULE])
AC_SUBST([PC_XML_LIBS])

dnl Hidden visibility means nothing to an archive, so its objects are joined and their hidden names made local.
AC_CHECK_TOOL([OBJCOPY], [objcopy], [false])
AC_SUBST([PARTIAL_LINK_FLAGS], ["-r -nostdlib -Wl,--force-group-allocation -Wl,--whole-archive"])
AC_CACHE_CHECK([whether a static library can hide its internal names], [tm_cv_seal], [
    tm_cv_seal=no
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int shown;]])], [
        AS_IF([{ $CC $PARTIAL_LINK_FLAGS conftest.$ac_objext -o conftest.joined &&
                 $OBJCOPY --localize-hidden conftest.joined; } >&AS_MESSAGE_LOG_FD 2>&1], [tm_cv_seal=yes])
        rm -f conftest.joined])])
dnl Objects made for link-time optimisation have a symbol table that objcopy doesn't see.
AS_CASE(["$enable_static $CFLAGS"], [no* | *-flto*], [SEALED=no], [SEALED=$tm_cv_seal])
AC_SUBST([SEALED])
AM_CONDITIONAL([SEAL_ARCHIVES], [test "$SEALED" = yes])

AS_IF([test "$enable_static" = yes], [AC_SUBST([STATIC_DEPENDENCIES], ["$XML_LIBS $JSON_LIBS $CSV_LIBS $GLIB_LIBS -lm"])])

AC_CONFIG_FILES([Makefile trigmap.pc:src/trigmap.pc.in trigmap-sandbox.pc:src/sandbox/trigmap-sandbox.pc.in
    trigmap-config.cmake:src/trigmap-config.cmake.in trigmap-config-version.cmake:src/trigmap-config-version.cmake.in])
AC_SUBST([enable_shared])
AC_SUBST([enable_static])
AC_OUTPUT

AC_MSG_NOTICE([Trigmap $VERSION is configured:
    prefix:      $prefix
    libxml2:     $($PKG_CONFIG --modversion libxml-2.0)
    Lua module:  $lua_module_version])
