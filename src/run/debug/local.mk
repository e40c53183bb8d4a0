## No game calls this yet, so it is built with the tools and not into the library.
libtools_la_SOURCES += \
	src/run/debug/arrange.c \
	src/run/debug/debug.h \
	src/run/debug/explainer.c \
	src/run/debug/holders.c \
	src/run/debug/inspect.c \
	src/run/debug/inspect.h \
	src/run/debug/parts.c \
	src/run/debug/parts.h \
	src/run/debug/stepper.c \
	src/run/debug/stepper.h \
	src/run/debug/stubs.c
