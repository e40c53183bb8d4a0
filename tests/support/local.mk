check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = tests/support/main.c tests/support/suite.c tests/support/suite.h

## Each test map must print the same with each of these sets of map-run flags. Commas separate the sets.
MAP_VARIANTS = --tick 33ms, --reload-every 50ms

check_PROGRAMS += tests/support/run-maps
tests_support_run_maps_SOURCES = tests/support/run-maps.c tests/support/map-case.c tests/support/map-case.h
tests_support_run_maps_LDADD = $(GLIB_LIBS) -lm
shell_tests += tests/support/maps.sh

## make check-maps [MAPS="FILE-OR-FOLDER ..."] shows only the maps that fail.
.PHONY: check-maps
check-maps: tests/support/run-maps$(EXEEXT) $(bin_PROGRAMS)
	@$(AM_TESTS_ENVIRONMENT) MAPS='$(MAPS)' $(SHELL) $(srcdir)/tests/support/maps.sh | $(AWK) ' \
		/^ok / { passed++; next } /^not ok / { failed++ } !/^1\.\./ { print } \
		END { printf "%d passed, %d failed\n", passed, failed; exit failed || !passed }'

unit_tests += tests/base/embed
nodist_tests_base_embed_SOURCES = tests/base/sample-embedded.c
tests_base_embed_SOURCES = tests/base/embed.c
CLEANFILES += tests/base/sample-embedded.c
tests/base/sample-embedded.c: schema/builtin.xml src/embed.sh
	$(embed) tm_sample_files schema/builtin.xml src/embed.sh
