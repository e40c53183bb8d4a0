## libcore_la_SOURCES += src/run/NAME.c src/run/NAME.h
## unit_tests += tests/unit/NAME
libcore_la_SOURCES += src/run/wheel.c src/run/wheel.h
libcore_la_SOURCES += src/run/space.h src/run/space-parts.c src/run/space-parts.h
libcore_la_SOURCES += src/run/space-boxes.c src/run/space-circles.c src/run/space-points.c
unit_tests += tests/unit/space tests/unit/wheel
