## libcore_la_SOURCES += src/run/NAME.c src/run/NAME.h
## unit_tests += tests/unit/NAME
