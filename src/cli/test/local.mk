map_run_SOURCES += src/cli/test/calls.c src/cli/test/coverage.c src/cli/test/coverage.h src/cli/test/report.c \
	src/cli/test/report.h src/cli/test/steps.c src/cli/test/suite.c src/cli/test/trial.c src/cli/test/trial.h
shell_tests += tests/testing/all.sh tests/testing/failures.sh tests/testing/loading.sh tests/testing/reports.sh
