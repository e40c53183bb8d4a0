libtools_la_SOURCES += \
	src/tools/translate/check.c src/tools/translate/check.h \
	src/tools/translate/export.c src/tools/translate/export.h \
	src/tools/translate/sources.c src/tools/translate/sources.h

shell_tests += tests/tools/translate/translate.sh
