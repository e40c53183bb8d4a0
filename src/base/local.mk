libcore_la_SOURCES += src/base/angles.c
libcore_la_SOURCES += src/base/arena.c src/base/arena.h
libcore_la_SOURCES += src/base/diagnostics.c src/base/diagnostics.h
libcore_la_SOURCES += src/base/fixed.c src/base/fixed.h
libcore_la_SOURCES += src/base/geometry.c src/base/geometry.h
libcore_la_SOURCES += src/base/limits.c src/base/limits.h
libcore_la_SOURCES += src/base/names.c src/base/names.h
libcore_la_SOURCES += src/base/random.c src/base/random.h
libcore_la_SOURCES += src/base/region.c
libcore_la_SOURCES += src/base/slab.c src/base/slab.h
libcore_la_SOURCES += src/base/source.c src/base/source.h
libcore_la_SOURCES += src/base/value.c src/base/value.h
libcore_la_SOURCES += src/base/version.c
libcore_la_SOURCES += src/base/wide.h
unit_tests += tests/base/base tests/base/fixed tests/base/geometry tests/base/random
libcore_la_SOURCES += src/base/digest.h
unit_tests += tests/base/space tests/base/wheel
libcore_la_SOURCES += src/base/memory.c
libcore_la_SOURCES += src/base/memory.h
libcore_la_SOURCES += src/base/space-boxes.c
libcore_la_SOURCES += src/base/space-circles.c
libcore_la_SOURCES += src/base/space-marks.h
libcore_la_SOURCES += src/base/space-parts.c
libcore_la_SOURCES += src/base/space-parts.h
libcore_la_SOURCES += src/base/space-points.c
libcore_la_SOURCES += src/base/space.h
libcore_la_SOURCES += src/base/wheel.c
libcore_la_SOURCES += src/base/wheel.h
libcore_la_SOURCES += src/base/paths.c src/base/paths.h src/base/platform.h
if WINDOWS
libcore_la_SOURCES += src/base/platform-windows.c
else
libcore_la_SOURCES += src/base/platform-posix.c
endif
unit_tests += tests/base/platform
libcore_la_SOURCES += src/base/replace.c src/base/replace.h
libcore_la_SOURCES += src/base/chunks.c src/base/chunks.h src/base/sparse.c src/base/sparse.h
unit_tests += tests/base/memory
