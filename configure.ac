dnl Finds the compiler and the libraries that Trigmap needs.
AC_PREREQ([2.69])
AC_INIT([Trigmap], [0.1.0], [], [trigmap])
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
PKG_INSTALLDIR

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.68])
PKG_CHECK_MODULES([XML], [libxml-2.0 >= 2.9])
PKG_CHECK_MODULES([CHECK], [check >= 0.12])
PKG_CHECK_MODULES([JSON], [json-glib-1.0], [], [:])
PKG_CHECK_MODULES([LUA], [lua5.4], [have_lua=yes], [have_lua=no])
AM_CONDITIONAL([HAVE_LUA], [test "$have_lua" = yes])
AC_PATH_PROGS([LUA], [lua5.4])
AC_SUBST([luaexecdir], ['${libdir}/lua/5.4'])
PKG_CHECK_MODULES([LUAJIT], [luajit], [have_luajit=yes], [have_luajit=no])
AM_CONDITIONAL([HAVE_LUAJIT], [test "$have_luajit" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
