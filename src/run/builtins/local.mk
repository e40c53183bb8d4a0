libcore_la_SOURCES += \
	src/run/builtins/behaviors.c \
	src/run/builtins/lists.c \
	src/run/builtins/natives.c src/run/builtins/natives.h \
	src/run/builtins/objectives.c \
	src/run/builtins/players.c \
	src/run/builtins/queries.c \
	src/run/builtins/timers.c \
	src/run/builtins/triggers.c \
	src/run/builtins/units.c \
	src/run/builtins/values.c
