## libcore_la_SOURCES += src/load/check/NAME.c src/load/check/NAME.h
## unit_tests += tests/unit/NAME
