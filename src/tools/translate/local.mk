libtools_la_SOURCES += \
	src/tools/translate/check.c src/tools/translate/check.h \
	src/tools/translate/sources.c src/tools/translate/sources.h
