## libtools_la_SOURCES += src/cli/common/NAME.c src/cli/common/NAME.h
## unit_tests += tests/unit/NAME
