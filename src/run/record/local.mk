libcore_la_SOURCES += \
	src/run/record/journal.c src/run/record/journal.h \
	src/run/record/perform.c src/run/record/perform.h \
	src/run/record/prescan.c src/run/record/prescan.h \
	src/run/record/recorder.c src/run/record/recorder.h \
	src/run/record/recover.c \
	src/run/record/replay.c src/run/record/replay.h \
	src/run/record/scan.c src/run/record/scan.h \
	src/run/record/slices.c src/run/record/slices.h \
	src/run/record/values.c src/run/record/values.h \
	src/run/record/words.c src/run/record/words.h
