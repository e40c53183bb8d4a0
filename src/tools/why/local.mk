libtools_la_SOURCES += \
	src/tools/why/why.c \
	src/tools/why/why.h \
	src/tools/why/wording.c \
	src/tools/why/wording.h

shell_tests += tests/tools/why/monsters.sh
