libtools_la_SOURCES += \
	src/tools/generate/cwriter.c \
	src/tools/generate/cwriter.h \
	src/tools/generate/generate.h \
	src/tools/generate/header.c \
	src/tools/generate/reference.c

shell_tests += tests/tools/generate/generated.sh tests/tools/generate/header.sh
EXTRA_DIST += src/tools/generate/generate.sh

## The XSDs and the reference are committed, so that building runs no built program.
.PHONY: generate
generate: map-lint$(EXEEXT)
	$(SHELL) $(srcdir)/src/tools/generate/generate.sh ./map-lint$(EXEEXT) $(srcdir)
