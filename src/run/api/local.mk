libcore_la_SOURCES += \
	src/run/api/advance.c src/run/api/advance.h \
	src/run/api/answers.c \
	src/run/api/facts.c src/run/api/facts.h \
	src/run/api/host.c src/run/api/host.h \
	src/run/api/inbox.c src/run/api/inbox.h \
	src/run/api/inputs.c src/run/api/inputs.h \
	src/run/api/reading.c \
	src/run/api/reports.c \
	src/run/api/world.c src/run/api/world.h
