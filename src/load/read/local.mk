## libcore_la_SOURCES += src/load/read/NAME.c src/load/read/NAME.h
## unit_tests += tests/unit/NAME
