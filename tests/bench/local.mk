## make bench [ROWS="damage waits"] [ROUNDS=5]
bench_programs = tests/bench/time-command tests/bench/with-c tests/bench/with-trigmap tests/bench/players \
	tests/bench/live-by-hand tests/bench/live-walks
bench_host = tests/bench/contest.h tests/bench/contest.c tests/bench/host.c
bench_libs = $(GLIB_LIBS) -lm
check_PROGRAMS += $(bench_programs)
shell_tests += tests/bench/agree.sh

tests_bench_time_command_LDADD = $(GLIB_LIBS)

tests_bench_with_c_SOURCES = $(bench_host) tests/bench/with-c.c
tests_bench_with_c_LDADD = $(bench_libs)

tests_bench_with_trigmap_SOURCES = $(bench_host) tests/bench/with-trigmap.c
tests_bench_with_trigmap_LDADD = libtrigmap.la $(bench_libs)

tests_bench_players_SOURCES = tests/bench/contest.h tests/bench/contest.c tests/bench/players.c
tests_bench_players_LDADD = libtrigmap.la $(bench_libs)

bench_live = tests/bench/contest.h tests/bench/contest.c tests/bench/live.h tests/bench/live.c
tests_bench_live_by_hand_SOURCES = $(bench_live) tests/bench/live-by-hand.c
tests_bench_live_by_hand_LDADD = $(bench_libs)

tests_bench_live_walks_SOURCES = $(bench_live) tests/bench/live-walks.c
tests_bench_live_walks_LDADD = libtrigmap.la $(bench_libs)

if HAVE_LUA
bench_programs += tests/bench/with-lua
tests_bench_with_lua_SOURCES = $(bench_host) tests/bench/with-lua.c
tests_bench_with_lua_CPPFLAGS = $(AM_CPPFLAGS) $(LUA_CFLAGS)
tests_bench_with_lua_LDADD = $(LUA_LIBS) $(bench_libs)
endif

if HAVE_LUAJIT
bench_programs += tests/bench/with-luajit
tests_bench_with_luajit_SOURCES = $(bench_host) tests/bench/with-lua.c
tests_bench_with_luajit_CPPFLAGS = $(AM_CPPFLAGS) $(LUAJIT_CFLAGS)
tests_bench_with_luajit_LDADD = $(LUAJIT_LIBS) $(bench_libs)
endif

.PHONY: bench
ROUNDS = 5
bench: $(bench_programs) $(luaexec_LTLIBRARIES) map-lint$(EXEEXT) map-run$(EXEEXT)
	@top_srcdir='$(srcdir)' top_builddir=. $(SHELL) $(srcdir)/tests/bench/run.sh --rounds $(ROUNDS) $(ROWS)
