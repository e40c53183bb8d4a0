check_LIBRARIES += tests/proof/libproof.a
tests_proof_libproof_a_SOURCES = tests/proof/play.c tests/proof/play.h
tests_proof_libproof_a_SOURCES += tests/proof/generate.c tests/proof/generate.h

unit_tests += tests/proof/generated
tests_proof_generated_LDADD = tests/proof/libproof.a libsandbox.la libcore.la

unit_tests += tests/proof/growth
tests_proof_growth_LDADD = libsupport.a tests/proof/libproof.a libsandbox.la libcore.la $(CHECK_LIBS)

## LIBRARY_SEEDS=50 plays it with more seeds.
shell_tests += tests/proof/library.sh

## CK_RUN_CASE=runaways runs one file's tests.
unit_tests += tests/proof/limits
tests_proof_limits_SOURCES = tests/proof/fixture.c tests/proof/fixture.h tests/proof/load-limits.c \
	tests/proof/run-limits.c tests/proof/runaways.c tests/proof/endurance.c tests/proof/collector.c
tests_proof_limits_LDADD = libsupport.a tests/proof/libproof.a libsandbox.la libcore.la $(CHECK_LIBS)

## Builds with other compilers and flags go under _builds. They work from a copy of the sources, since autoconf can't
## build outside a tree that is itself configured.
in_other_builds = top_srcdir='$(abs_top_srcdir)' MAKE='$(MAKE)' $(SHELL)
.PHONY: builds-source proof coverage
builds-source:
	$(MKDIR_P) _builds
	$(MAKE) $(AM_MAKEFLAGS) distdir distdir=_builds/source

## make proof [SEEDS=5000] [JOBS=2]
SEEDS = 5000
proof: builds-source
	$(in_other_builds) $(srcdir)/tests/proof/proof.sh $(SEEDS) $(JOBS)

coverage: builds-source
	$(in_other_builds) $(srcdir)/tests/proof/coverage.sh
