check_LIBRARIES += tests/proof/libproof.a
tests_proof_libproof_a_SOURCES = tests/proof/play.c tests/proof/play.h
tests_proof_libproof_a_SOURCES += tests/proof/generate.c tests/proof/generate.h

unit_tests += tests/proof/generated
tests_proof_generated_LDADD = tests/proof/libproof.a libsandbox.la libcore.la
