libcore_la_SOURCES += src/load/load.c src/load/load.h src/load/probe.h

include src/load/xml/local.mk
include src/load/grammar/local.mk
include src/load/check/local.mk
include src/load/lower/local.mk
