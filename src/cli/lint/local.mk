## bin_PROGRAMS += map-lint
## map_lint_SOURCES = src/cli/lint/main.c
## map_lint_LDADD = $(command_libs)
## shell_tests += tests/cli/map-lint.sh
