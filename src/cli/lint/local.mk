bin_PROGRAMS += map-lint
map_lint_SOURCES = src/cli/lint/export.c src/cli/lint/fix.c src/cli/lint/generate.c src/cli/lint/lint.h src/cli/lint/main.c
map_lint_LDADD = $(command_libs)
shell_tests += tests/cli/map-lint.sh tests/cli/mistakes.sh tests/cli/rules.sh
