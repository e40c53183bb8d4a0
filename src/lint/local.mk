libtools_la_SOURCES += src/lint/warnings.h src/lint/warnings.c src/lint/linter.h src/lint/linter.c \
	src/lint/digraph.h src/lint/digraph.c src/lint/usage.c src/lint/effects.c \
	src/lint/contradictions.c src/lint/cost.c src/lint/event_loops.c src/lint/flow.c src/lint/ground.c \
	src/lint/orders.c src/lint/slips.c src/lint/uncaused.c src/lint/unused.c
shell_tests += tests/cli/warnings.sh
