## libsandbox_la_SOURCES += src/sandbox/NAME.c
## include_HEADERS += src/sandbox/trigmap-sandbox.h
## unit_tests += tests/unit/NAME
