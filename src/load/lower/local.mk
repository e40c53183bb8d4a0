## libcore_la_SOURCES += src/load/lower/NAME.c src/load/lower/NAME.h
## unit_tests += tests/unit/NAME
