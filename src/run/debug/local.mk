libcore_la_SOURCES += \
	src/run/debug/aside.c \
	src/run/debug/aside.h \
	src/run/debug/attachment.c \
	src/run/debug/attachment.h \
	src/run/debug/contents.c \
	src/run/debug/contents.h \
	src/run/debug/debug.h \
	src/run/debug/explainer.c \
	src/run/debug/holders.c \
	src/run/debug/inspect.c \
	src/run/debug/inspect.h \
	src/run/debug/parts.c \
	src/run/debug/parts.h \
	src/run/debug/stacks.c \
	src/run/debug/stacks.h \
	src/run/debug/tracer.c \
	src/run/debug/tracer.h

## Only the tools test a map or go back in a replay.
libtools_la_SOURCES += \
	src/run/debug/arrange.c \
	src/run/debug/bookmarks.c \
	src/run/debug/bookmarks.h \
	src/run/debug/stepper.c \
	src/run/debug/stepper.h \
	src/run/debug/stubs.c
