## The libraries and the test harness. Each folder's local.mk lists its own sources and tests.

ACLOCAL_AMFLAGS = -I .aux

feature_flags = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(feature_flags) \
	$(GLIB_CFLAGS) $(XML_CFLAGS) $(JSON_CFLAGS) $(ZLIB_CFLAGS) $(CHECK_CFLAGS)
## Fused multiply-add would make a host's floats round differently from one processor to the next.
## Without errno a root is one instruction, and pairing slots into vectors measures as a loss.
AM_CFLAGS = -std=c11 -fvisibility=hidden -ffp-contract=off -fno-math-errno -fno-tree-slp-vectorize $(WARNING_CFLAGS)
## Each source is compiled once, as position-independent code, for the shared and the static library alike.
AM_LIBTOOLFLAGS = --tag=disable-static

bin_PROGRAMS =
noinst_PROGRAMS =
include_HEADERS = src/trigmap.h
lib_LTLIBRARIES = libtrigmap.la
noinst_LTLIBRARIES = libcore.la libsandbox.la libtools.la libcli.la
check_PROGRAMS = $(unit_tests)
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = autogen.sh

## The engine with its internal names in reach, for the commands and the unit tests.
libcore_la_SOURCES = src/base/embedded.h
nodist_libcore_la_SOURCES =
libcore_la_LIBADD = $(XML_LIBS) $(CSV_LIBS) $(GLIB_LIBS) -lm

libsandbox_la_SOURCES =
libsandbox_la_LIBADD = $(GLIB_LIBS) -lm

## The tools, which a game has no use for.
libtools_la_SOURCES =
nodist_libtools_la_SOURCES =
libtools_la_LIBADD = $(JSON_LIBS) $(ZLIB_LIBS)

## The options and the printing that the commands share.
libcli_la_SOURCES =

command_libs = libcli.la libtools.la libsandbox.la libcore.la

## current:revision:age, as libtool's manual describes them.
abi_version = 1:0:1
library_flags = -version-info $(abi_version) -no-undefined
## Hidden visibility means nothing to a DLL.
if WINDOWS
library_flags += -export-symbols-regex '^trigmap_'
endif

libtrigmap_la_SOURCES =
libtrigmap_la_LIBADD = libcore.la
libtrigmap_la_LDFLAGS = $(library_flags)
libtrigmap_la_LIBTOOLFLAGS =

lib_LTLIBRARIES += libtrigmap-sandbox.la
libtrigmap_sandbox_la_SOURCES =
libtrigmap_sandbox_la_LIBADD = libsandbox.la libtrigmap.la
libtrigmap_sandbox_la_LDFLAGS = $(library_flags)
libtrigmap_sandbox_la_LIBTOOLFLAGS =

## $(embed) TABLE FILE... writes the target as C: see src/base/embedded.h.
embed = $(AM_V_GEN)$(SHELL) $(srcdir)/src/embed.sh $@ $(srcdir)

## Every test speaks TAP, so that each Check test, shell test and map is counted.
unit_tests =
shell_tests =
TESTS = $(unit_tests) $(shell_tests)
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/.aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = $(SHELL)
## A sanitizer exits with 99, since a test may expect its own 1; and it sees only what GLib takes from malloc.
AM_TESTS_ENVIRONMENT = export top_srcdir='$(abs_top_srcdir)' top_builddir='$(abs_top_builddir)' \
	CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' NM='$(NM)' PKG_CONFIG='$(PKG_CONFIG)' LUA='$(LUA)' \
	SEALED='$(SEALED)' MAP_VARIANTS='$(MAP_VARIANTS)' G_SLICE=always-malloc \
	ASAN_OPTIONS="exitcode=99:$$ASAN_OPTIONS" UBSAN_OPTIONS="exitcode=99:print_stacktrace=1:$$UBSAN_OPTIONS";

## A program that names no libraries of its own is a unit test.
LDADD = libsupport.a $(command_libs) $(CHECK_LIBS)

.PHONY: demo tidy

demo: map-run$(EXEEXT)
	./map-run$(EXEEXT) --account $(srcdir)/maps/outpost.xml

## make tidy [FILES="src/base/arena.c ..."] [JOBS=2]
CLANG_TIDY = clang-tidy
JOBS = 1
CLEANFILES += tests/tools/generate/dungeon.h
tests/tools/generate/dungeon.h: tests/tools/generate/dungeon.xml map-lint$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) tests/tools/generate && ./map-lint --header $(srcdir)/tests/tools/generate/dungeon.xml >$@.new && mv $@.new $@

tidy: tests/tools/generate/dungeon.h
	@cd $(srcdir) && \
	system=$$(echo $(GLIB_CFLAGS) $(XML_CFLAGS) $(JSON_CFLAGS) $(ZLIB_CFLAGS) $(CHECK_CFLAGS) $(LUA_CFLAGS) | sed 's/-I\//-isystem\//g') && \
	{ test -n '$(FILES)' && printf '%s\n' $(FILES) || find src tests docs -name '*.c' ! -name '*embedded.c' ! -name '*-windows.c'; } | \
	xargs -P $(JOBS) -I FILE $(CLANG_TIDY) --quiet FILE -- -fno-caret-diagnostics -Isrc -Itests -Isrc/sandbox -Idocs/examples \
		-I$(abs_builddir) -I$(abs_builddir)/docs/examples -isystem $(abs_builddir)/tests/tools/generate $(DEFS) $(feature_flags) $$system $(AM_CFLAGS)

include src/packaging.mk
include src/base/local.mk
include src/model/local.mk
include src/load/local.mk
include src/run/local.mk
include src/run/debug/local.mk
include src/debug/local.mk
include src/sandbox/local.mk
include src/lua/local.mk
include src/skynet/local.mk
include src/tools/common/local.mk
include src/tools/lint/local.mk
include src/tools/rules/local.mk
include src/tools/translate/local.mk
include src/tools/lsp/local.mk
include src/tools/check/local.mk
include src/tools/generate/local.mk
include src/tools/view/local.mk
include src/tools/dap/local.mk
include src/tools/test/local.mk
include src/cli/common/local.mk
include src/cli/lint/local.mk
include src/cli/run/local.mk
include src/cli/view/local.mk
include src/vscode/local.mk
include schema/local.mk
include maps/local.mk
include docs/local.mk
include tests/maps/local.mk
include tests/docs/local.mk
include tests/support/local.mk
include docs/examples/local.mk
include tests/run/api/local.mk
include tests/debug/local.mk
include tests/lua/local.mk
include tests/bench/local.mk
include tests/proof/local.mk
include tests/fuzz/local.mk
include tests/build/local.mk
