libtools_la_SOURCES += src/cli/common/common.h src/cli/common/command.c src/cli/common/loading.c \
	src/cli/common/render.c src/cli/common/replace.c src/cli/common/replace.h
