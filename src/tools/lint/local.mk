libtools_la_SOURCES += \
	src/tools/lint/contradictions.c \
	src/tools/lint/cost.c \
	src/tools/lint/digraph.c src/tools/lint/digraph.h \
	src/tools/lint/effects.c \
	src/tools/lint/endings.c \
	src/tools/lint/event_loops.c \
	src/tools/lint/flow.c \
	src/tools/lint/ground.c \
	src/tools/lint/heartbeats.c \
	src/tools/lint/host-use.c src/tools/lint/host-use.h \
	src/tools/lint/languages.c \
	src/tools/lint/linter.c src/tools/lint/linter.h \
	src/tools/lint/modifiers.c \
	src/tools/lint/orders.c \
	src/tools/lint/suspicious.c \
	src/tools/lint/ties.c \
	src/tools/lint/uncaused.c \
	src/tools/lint/unused.c \
	src/tools/lint/usage.c \
	src/tools/lint/warnings.c src/tools/lint/warnings.h

shell_tests += tests/cli/warnings.sh
