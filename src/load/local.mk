libcore_la_SOURCES += src/load/element.c src/load/element.h src/load/load.c src/load/load.h src/load/probe.h \
	src/load/markup.c src/load/markup.h
