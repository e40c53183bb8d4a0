libcore_la_SOURCES += \
	src/load/read/builder.c src/load/read/builder.h \
	src/load/read/decode.c src/load/read/decode.h \
	src/load/read/files.c src/load/read/files.h \
	src/load/read/mend.c src/load/read/mend.h \
	src/load/read/mend_characters.c src/load/read/mend_nesting.c src/load/read/mend_tags.c \
	src/load/read/parse.c src/load/read/read.c

## What <include library=""/> finds. maps/local.mk lists library_files.
nodist_libcore_la_SOURCES += maps/library-embedded.c
CLEANFILES += maps/library-embedded.c
maps/library-embedded.c: $(library_files) maps/local.mk src/embed.sh
	$(embed) tm_library_files $(library_files)

unit_tests += tests/unit/mend tests/unit/read
