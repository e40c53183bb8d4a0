libcore_la_SOURCES += \
	src/load/shape/attributes.c \
	src/load/shape/generate.h \
	src/load/shape/grammar.c \
	src/load/shape/grammar.h \
	src/load/shape/shape.c \
	src/load/shape/strangers.c \
	src/load/shape/validate.c \
	src/load/shape/walk.h \
	src/load/shape/words.c \
	src/load/shape/words.h \
	src/load/shape/xsd.c \
	src/load/shape/xsd.h

libtools_la_SOURCES += \
	src/load/shape/cwriter.c \
	src/load/shape/cwriter.h \
	src/load/shape/header.c \
	src/load/shape/reference.c

unit_tests += tests/unit/grammar tests/unit/shape tests/unit/validate
shell_tests += tests/schema/generated.sh tests/schema/header.sh
EXTRA_DIST += src/load/shape/generate.sh

## The XSDs and the reference are committed, so that building runs no built program.
.PHONY: generate
generate: map-lint$(EXEEXT)
	$(SHELL) $(srcdir)/src/load/shape/generate.sh ./map-lint$(EXEEXT) $(srcdir)
