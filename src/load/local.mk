libcore_la_SOURCES += src/load/load.c src/load/load.h src/load/xml/context.h src/load/xml/read.h

include src/load/xml/local.mk
include src/load/table/local.mk
include src/load/grammar/local.mk
include src/load/expr/local.mk
include src/load/decl/local.mk
include src/load/lower/local.mk
