libcore_la_SOURCES += \
	src/load/xml/builder.c src/load/xml/builder.h \
	src/load/xml/decode.c src/load/xml/decode.h \
	src/load/xml/element.c src/load/xml/element.h src/load/xml/markup.c src/load/xml/markup.h \
	src/load/xml/files.c src/load/xml/files.h \
	src/load/xml/namespaces.c src/load/xml/namespaces.h \
	src/load/xml/nesting.c src/load/xml/nesting.h \
	src/load/xml/parse.c src/load/xml/parse.h \
	src/load/xml/read.c \
	src/load/xml/recovery.c src/load/xml/recovery.h \
	src/load/xml/scanner.c src/load/xml/scanner.h

## What <include library=""/> finds. maps/local.mk lists library_files.
nodist_libcore_la_SOURCES += maps/library-embedded.c
CLEANFILES += maps/library-embedded.c
maps/library-embedded.c: $(library_files) maps/local.mk src/embed.sh
	$(embed) tm_library_files $(library_files)

## The libraries that saves of version 1 were made with. They are data for opening those saves, and never change.
libraries_1 = \
	src/load/xml/libraries-1/coward.xml \
	src/load/xml/libraries-1/escort.xml \
	src/load/xml/libraries-1/guard.xml \
	src/load/xml/libraries-1/kiter.xml \
	src/load/xml/libraries-1/pack.xml \
	src/load/xml/libraries-1/patroller.xml \
	src/load/xml/libraries-1/respawner.xml \
	src/load/xml/libraries-1/wanderer.xml \
	src/load/xml/libraries-1/wave_spawner.xml
EXTRA_DIST += $(libraries_1)
nodist_libcore_la_SOURCES += src/load/xml/libraries-1-embedded.c
CLEANFILES += src/load/xml/libraries-1-embedded.c
src/load/xml/libraries-1-embedded.c: $(libraries_1) src/embed.sh
	$(embed) tm_library_1_files $(libraries_1)

unit_tests += tests/load/xml/namespaces tests/load/xml/read tests/load/xml/recovery
