libtools_la_SOURCES += \
	src/tools/test/buttons.c \
	src/tools/test/buttons.h \
	src/tools/test/calls.c \
	src/tools/test/calls.h \
	src/tools/test/coverage.c \
	src/tools/test/coverage.h \
	src/tools/test/evidence.c \
	src/tools/test/evidence.h \
	src/tools/test/failure.c \
	src/tools/test/failure.h \
	src/tools/test/history.c \
	src/tools/test/history.h \
	src/tools/test/looks.c \
	src/tools/test/looks.h \
	src/tools/test/report.c \
	src/tools/test/report.h \
	src/tools/test/runner.c \
	src/tools/test/runner.h \
	src/tools/test/state.h \
	src/tools/test/steps.c \
	src/tools/test/steps.h \
	src/tools/test/topics.c \
	src/tools/test/topics.h
shell_tests += tests/tools/test/all.sh tests/tools/test/evidence.sh tests/tools/test/failures.sh tests/tools/test/loading.sh tests/tools/test/reports.sh
