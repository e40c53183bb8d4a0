## Each target takes its main() from libreplay.a, unless it is linked with libFuzzer.
check_LIBRARIES += tests/fuzz/libreplay.a
tests_fuzz_libreplay_a_SOURCES = tests/fuzz/replay.c tests/fuzz/target.c tests/fuzz/target.h
fuzz_libs = tests/fuzz/libreplay.a tests/proof/libproof.a libsandbox.la libcore.la

check_PROGRAMS += tests/fuzz/loader tests/fuzz/expression tests/fuzz/calls tests/fuzz/save
tests_fuzz_loader_SOURCES = tests/fuzz/loader.c tests/fuzz/splice.c
tests_fuzz_save_SOURCES = tests/fuzz/save.c tests/fuzz/splice.c
tests_fuzz_save_LDADD = $(fuzz_libs)
tests_fuzz_calls_SOURCES = tests/fuzz/calls.c tests/fuzz/puppet.h tests/fuzz/puppet-calls.c tests/fuzz/puppet-values.c
tests_fuzz_calls_LDADD = $(fuzz_libs)
tests_fuzz_loader_LDADD = $(fuzz_libs)
tests_fuzz_expression_LDADD = $(fuzz_libs)
shell_tests += tests/fuzz/replay.sh

## make fuzz [TARGETS="loader ..."] [FUZZ_SECONDS=600]
TARGETS = loader expression calls save
FUZZ_SECONDS = 600
.PHONY: fuzz
fuzz: builds-source
	$(in_other_builds) $(srcdir)/tests/fuzz/fuzz.sh $(FUZZ_SECONDS) $(TARGETS)
