libcore_la_SOURCES += \
	src/load/decl/cells.c src/load/decl/cells.h \
	src/load/decl/decl.c src/load/decl/decl.h \
	src/load/decl/declare.c src/load/decl/declare.h \
	src/load/decl/entries.c src/load/decl/entries.h \
	src/load/decl/extends.c src/load/decl/extends.h \
	src/load/decl/filters.c src/load/decl/filters.h \
	src/load/decl/geometry.c src/load/decl/geometry.h \
	src/load/decl/initial.c src/load/decl/initial.h \
	src/load/decl/listener.c src/load/decl/listener.h \
	src/load/decl/places.c src/load/decl/places.h \
	src/load/decl/resolve.c src/load/decl/resolve.h \
	src/load/decl/routine-actions.c src/load/decl/routine-actions.h \
	src/load/decl/start.c src/load/decl/start.h \
	src/load/decl/statement.c src/load/decl/statement.h \
	src/load/decl/table-constants.c src/load/decl/table-constants.h \
	src/load/decl/table-types.c src/load/decl/table-types.h \
	src/load/decl/tests.c src/load/decl/tests.h \
	src/load/decl/texts.c src/load/decl/texts.h \
	src/load/decl/trigger.c src/load/decl/trigger.h \
	src/load/decl/unit-actions.c src/load/decl/unit-actions.h

unit_tests += tests/load/decl/check
