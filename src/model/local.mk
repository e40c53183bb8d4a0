libcore_la_SOURCES += \
	src/model/builtins.c src/model/builtins.h \
	src/model/calendar.c src/model/calendar.h \
	src/model/catalog.c src/model/catalog.h \
	src/model/decl.h \
	src/model/distances.h \
	src/model/fingerprint.c src/model/fingerprint.h \
	src/model/graph.c src/model/graph.h \
	src/model/map.c src/model/map.h \
	src/model/nodes.h \
	src/model/operations.c src/model/operations.h \
	src/model/outline.c src/model/outline.h \
	src/model/plurals.c src/model/plurals.h \
	src/model/presets.h \
	src/model/pure.c src/model/pure.h \
	src/model/sketch.c src/model/sketch.h \
	src/model/statements.c src/model/statements.h \
	src/model/tests.h \
	src/model/texts.c src/model/texts.h \
	src/model/tree.h \
	src/model/types.c \
	src/model/values.c src/model/values.h \
	src/model/walk.c src/model/walk.h

unit_tests += tests/model/catalog tests/model/model
