check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = tests/support/main.c tests/support/suite.c tests/support/suite.h
EXTRA_DIST += tests/support/tap.sh

unit_tests += tests/unit/embedded
nodist_tests_unit_embedded_SOURCES = tests/unit/sample-embedded.c
tests_unit_embedded_SOURCES = tests/unit/embedded.c
CLEANFILES += tests/unit/sample-embedded.c
tests/unit/sample-embedded.c: schema/builtin.xml src/embed.sh
	$(embed) tm_sample_files schema/builtin.xml src/embed.sh
