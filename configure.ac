dnl Finds the compiler and the libraries that Trigmap needs.
AC_PREREQ([2.69])
AC_INIT([Trigmap], [0.2.0-dev], [], [trigmap])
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
LT_INIT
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
TM_REQUIRE([CHECK], [check >= 0.15], [check], [check-devel])

AC_ARG_WITH([lua], [AS_HELP_STRING([--without-lua], [leave out the Lua 5.4 module, which is built if Lua is found])])
have_lua=no
AS_IF([test "$with_lua" != no], [
    dnl Each system has its own name for Lua 5.4.
    for lua_module in lua5.4 lua-5.4 lua54 "lua >= 5.4 lua < 5.5"; do
        PKG_CHECK_EXISTS([$lua_module], [break])
    done
    PKG_CHECK_MODULES([LUA], [$lua_module], [have_lua=yes], [:])])
AS_IF([test "$with_lua,$have_lua" = yes,no],
    [AC_MSG_ERROR([Lua 5.4 was not found. Install liblua5.4-dev (Debian, Ubuntu) or lua-devel (Fedora)])])
AS_IF([test "$with_lua,$enable_shared" = yes,no],
    [AC_MSG_ERROR([the Lua module is a shared library, so --with-lua can't go with --disable-shared])])
build_lua_module=no
AS_IF([test "$have_lua,$enable_shared" = yes,yes], [build_lua_module=yes])
AM_CONDITIONAL([HAVE_LUA], [test "$have_lua" = yes])
AM_CONDITIONAL([LUA_MODULE], [test "$build_lua_module" = yes])
AC_ARG_VAR([LUA], [Lua 5.4 interpreter, used only to test the module])
AC_PATH_PROGS([LUA], [lua5.4 lua-5.4 lua54 lua])
AC_ARG_WITH([luadir], [AS_HELP_STRING([--with-luadir=DIR], [where the Lua module goes @<:@LIBDIR/lua/5.4@:>@])],
    [luaexecdir=$withval], [luaexecdir='${libdir}/lua/5.4'])
AC_SUBST([luaexecdir])

PKG_CHECK_MODULES([LUAJIT], [luajit], [have_luajit=yes], [have_luajit=no])
AM_CONDITIONAL([HAVE_LUAJIT], [test "$have_luajit" = yes])

dnl Outside /usr the dynamic linker may not find the library, so trigmap.pc tells a game where it is.
AC_ARG_ENABLE([rpath], [AS_HELP_STRING([--disable-rpath], [leave the library's folder out of trigmap.pc's run path])])
AS_CASE([$enable_rpath,$prefix], [no,* | ,/usr], [PC_RPATH=], [PC_RPATH='-Wl,-rpath,${libdir}'])
AC_SUBST([PC_RPATH])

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

AC_CONFIG_FILES([Makefile trigmap.pc:src/trigmap.pc.in trigmap-sandbox.pc:src/sandbox/trigmap-sandbox.pc.in])
AC_OUTPUT

AC_MSG_NOTICE([Trigmap $VERSION is configured:
    prefix:      $prefix
    libxml2:     $($PKG_CONFIG --modversion libxml-2.0)
    Lua module:  $build_lua_module])
