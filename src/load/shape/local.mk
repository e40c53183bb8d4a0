## libcore_la_SOURCES += src/load/shape/NAME.c src/load/shape/NAME.h
## unit_tests += tests/unit/NAME
