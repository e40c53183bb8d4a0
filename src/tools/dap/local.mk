libtools_la_SOURCES += \
	src/tools/dap/debuggee.c \
	src/tools/dap/debuggee.h \
	src/tools/dap/history.c \
	src/tools/dap/history.h \
	src/tools/dap/player.c \
	src/tools/dap/player.h
