## Each target takes its main() from libreplay.a, unless it is linked with libFuzzer.
check_LIBRARIES += tests/fuzz/libreplay.a
tests_fuzz_libreplay_a_SOURCES = tests/fuzz/replay.c tests/fuzz/target.c tests/fuzz/target.h tests/fuzz/puppet.h \
	tests/fuzz/puppet.c tests/fuzz/puppet-calls.c tests/fuzz/puppet-saves.c tests/fuzz/puppet-travel.c \
	tests/fuzz/puppet-values.c
fuzz_libs = tests/fuzz/libreplay.a tests/proof/libproof.a libsandbox.la libcore.la

check_PROGRAMS += tests/fuzz/loader tests/fuzz/expression tests/fuzz/calls tests/fuzz/save tests/fuzz/recording
tests_fuzz_loader_SOURCES = tests/fuzz/loader.c tests/fuzz/splice.c
tests_fuzz_loader_LDADD = $(fuzz_libs)
tests_fuzz_expression_LDADD = $(fuzz_libs)
tests_fuzz_calls_SOURCES = tests/fuzz/calls.c tests/fuzz/preload.c
tests_fuzz_calls_LDADD = $(fuzz_libs)
tests_fuzz_save_SOURCES = tests/fuzz/save.c tests/fuzz/preload.c tests/fuzz/mutate-items.c tests/fuzz/splice.c
tests_fuzz_save_LDADD = $(fuzz_libs)
tests_fuzz_recording_SOURCES = tests/fuzz/recording.c tests/fuzz/preload.c tests/fuzz/splice.c
tests_fuzz_recording_LDADD = $(fuzz_libs)
check_PROGRAMS += tests/fuzz/player
tests_fuzz_player_SOURCES = tests/fuzz/player.c tests/fuzz/preload.c tests/fuzz/mutate-items.c tests/fuzz/splice.c
tests_fuzz_player_LDADD = $(fuzz_libs)
check_PROGRAMS += tests/fuzz/sow
tests_fuzz_sow_LDADD = $(fuzz_libs)
## Only `make fuzz` links this one.
EXTRA_tests_fuzz_loader_SOURCES = tests/fuzz/keep-schema.c
shell_tests += tests/fuzz/replay.sh

## This proof is here because the puppet plays it.
unit_tests += tests/proof/travel
tests_proof_travel_LDADD = $(fuzz_libs)

## make fuzz [TARGETS="loader ..."] [FUZZ_SECONDS=600] [JOBS=2]
TARGETS = loader expression calls save recording player
FUZZ_SECONDS = 600
.PHONY: fuzz
fuzz: builds-source
	$(in_other_builds) $(srcdir)/tests/fuzz/fuzz.sh $(FUZZ_SECONDS) $(JOBS) $(TARGETS)
