libcore_la_SOURCES += \
	src/load/lower/actions.c src/load/lower/actions.h \
	src/load/lower/builder.c src/load/lower/builder.h \
	src/load/lower/expressions.c src/load/lower/expressions.h \
	src/load/lower/forms.c src/load/lower/forms.h \
	src/load/lower/groups.c src/load/lower/groups.h \
	src/load/lower/limits.c src/load/lower/limits.h \
	src/load/lower/lower.c src/load/lower/lower.h \
	src/load/lower/members.c src/load/lower/members.h \
	src/load/lower/places.c src/load/lower/places.h \
	src/load/lower/plans.c src/load/lower/plans.h \
	src/load/lower/sharing.c src/load/lower/sharing.h \
	src/load/lower/statements.c src/load/lower/statements.h \
	src/load/lower/tests.c src/load/lower/tests.h \
	src/load/lower/texts.c src/load/lower/texts.h \
	src/load/lower/waits.c src/load/lower/waits.h
