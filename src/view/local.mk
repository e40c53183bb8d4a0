## libtools_la_SOURCES += src/view/NAME.c src/view/NAME.h
## unit_tests += tests/unit/NAME
