libcore_la_SOURCES += \
	src/load/table/csv.c src/load/table/csv.h \
	src/load/table/guard.c src/load/table/guard.h \
	src/load/table/numbers.c src/load/table/numbers.h \
	src/load/table/table.c src/load/table/table.h \
	src/load/table/translations.c src/load/table/translations.h

unit_tests += tests/load/table/tables
shell_tests += tests/load/table/commands.sh
