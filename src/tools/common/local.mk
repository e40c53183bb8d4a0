libtools_la_SOURCES += \
	src/tools/common/clock.c \
	src/tools/common/clock.h \
	src/tools/common/files.c \
	src/tools/common/files.h \
	src/tools/common/json.c \
	src/tools/common/json.h \
	src/tools/common/trace.c \
	src/tools/common/trace.h
