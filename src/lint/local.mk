## libtools_la_SOURCES += src/lint/NAME.c src/lint/NAME.h
## unit_tests += tests/unit/NAME
