libcore_la_SOURCES += \
	src/load/lower/actions.c \
	src/load/lower/builder.c src/load/lower/builder.h \
	src/load/lower/expressions.c \
	src/load/lower/forms.c \
	src/load/lower/places.c \
	src/load/lower/plans.c \
	src/load/lower/program.c \
	src/load/lower/room.c \
	src/load/lower/statements.c \
	src/load/lower/tests.c \
	src/load/lower/waits.c
