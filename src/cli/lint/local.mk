bin_PROGRAMS += map-lint
map_lint_SOURCES = src/cli/lint/lint.h src/cli/lint/allow.c src/cli/lint/findings.c src/cli/lint/fix.c \
	src/cli/lint/formats.c src/cli/lint/generate.c src/cli/lint/main.c src/cli/lint/rules.c
nodist_map_lint_SOURCES = src/cli/lint/rules-embedded.c
map_lint_LDADD = $(command_libs)

## The folder is a prerequisite too, so that a page that is added or removed counts as a change.
CLEANFILES += src/cli/lint/rules-embedded.c
src/cli/lint/rules-embedded.c: $(srcdir)/docs/rules $(srcdir)/docs/rules/*.md src/embed.sh
	$(embed) tm_rule_files $(srcdir)/docs/rules/*.md

shell_tests += tests/cli/map-lint.sh tests/cli/mistakes.sh tests/cli/rules.sh
