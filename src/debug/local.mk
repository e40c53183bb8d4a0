## The debugger is a part of the library, since a game may turn it on.
include_HEADERS += src/debug/trigmap-debug.h
libcore_la_LIBADD += $(JSON_LIBS)
libcore_la_SOURCES += \
	src/debug/adapter.c \
	src/debug/adapter.h \
	src/debug/breakpoints.c \
	src/debug/breakpoints.h \
	src/debug/compile.c \
	src/debug/compile.h \
	src/debug/console.c \
	src/debug/console.h \
	src/debug/control.c \
	src/debug/control.h \
	src/debug/files.c \
	src/debug/files.h \
	src/debug/following.c \
	src/debug/following.h \
	src/debug/formula.c \
	src/debug/formula.h \
	src/debug/hits.c \
	src/debug/hits.h \
	src/debug/items.c \
	src/debug/items.h \
	src/debug/json.c \
	src/debug/json.h \
	src/debug/live.c \
	src/debug/symbols.c \
	src/debug/symbols.h \
	src/debug/views.c \
	src/debug/views.h \
	src/debug/why.c \
	src/debug/why.h \
	src/debug/wire.c \
	src/debug/wire.h \
	src/debug/wording.c \
	src/debug/wording.h
