map_run_SOURCES += src/tools/test/calls.c src/tools/test/coverage.c src/tools/test/coverage.h src/tools/test/report.c \
	src/tools/test/report.h src/tools/test/steps.c src/tools/test/trial.c src/tools/test/trial.h
shell_tests += tests/tools/test/all.sh tests/tools/test/failures.sh tests/tools/test/loading.sh tests/tools/test/reports.sh
