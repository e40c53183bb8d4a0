## libcore_la_SOURCES += src/model/NAME.c src/model/NAME.h
## unit_tests += tests/unit/NAME
