## libcore_la_SOURCES += src/base/NAME.c src/base/NAME.h
## unit_tests += tests/unit/NAME
