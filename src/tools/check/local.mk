libtools_la_SOURCES += \
	src/tools/check/findings.c \
	src/tools/check/findings.h \
	src/tools/check/formats.c \
	src/tools/check/formats.h
