libcli_la_SOURCES += \
	src/cli/common/command.c \
	src/cli/common/command.h \
	src/cli/common/loading.h \
	src/cli/common/render.h \
	src/cli/common/loading.c \
	src/cli/common/numbers.c \
	src/cli/common/numbers.h \
	src/cli/common/outputs.c \
	src/cli/common/outputs.h \
	src/cli/common/render.c \
	src/cli/common/scenario.c \
	src/cli/common/scenario.h
shell_tests += tests/cli/outputs.sh
