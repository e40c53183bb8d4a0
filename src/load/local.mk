## libcore_la_SOURCES += src/load/NAME.c src/load/NAME.h
## unit_tests += tests/unit/NAME
