libcore_la_SOURCES += \
	src/load/xml/builder.c src/load/xml/builder.h \
	src/load/xml/decode.c src/load/xml/decode.h \
	src/load/xml/element.c src/load/xml/element.h src/load/xml/markup.c src/load/xml/markup.h \
	src/load/xml/files.c src/load/xml/files.h \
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

unit_tests += tests/load/xml/read tests/load/xml/recovery
