bin_PROGRAMS += map-run
map_run_SOURCES = \
	src/cli/run/account.c \
	src/cli/run/account.h \
	src/cli/run/bank.c \
	src/cli/run/console.c \
	src/cli/run/console.h \
	src/cli/run/dap.c \
	src/cli/run/main.c \
	src/cli/run/play.c \
	src/cli/run/player.c \
	src/cli/run/printer.c \
	src/cli/run/printer.h \
	src/cli/run/profile.c \
	src/cli/run/progress.c \
	src/cli/run/record.c \
	src/cli/run/replay.c \
	src/cli/run/saves.c \
	src/cli/run/saves.h \
	src/cli/run/session.c \
	src/cli/run/session.h \
	src/cli/run/tests.c \
	src/cli/run/trace.c \
	src/cli/run/watch.c \
	src/cli/run/why.c \
	src/cli/run/world.c
map_run_LDADD = $(command_libs)
shell_tests += tests/cli/map-run.sh tests/cli/map-run-play.sh tests/cli/map-run-why.sh tests/cli/map-run-trace.sh \
	tests/cli/map-run-replay.sh tests/cli/map-run-saves.sh tests/cli/map-run-clock.sh tests/cli/map-run-bank.sh \
	tests/cli/players.sh tests/cli/scenarios.sh tests/cli/server-recording.sh
