## Everything in this folder is distributed and installed. These files are compiled into the library too.
schema_files = schema/builtin.xml schema/skeleton.xml
nodist_libcore_la_SOURCES += schema/embedded.c
CLEANFILES += schema/embedded.c
schema/embedded.c: $(schema_files) src/embed.sh
	$(embed) tm_schema_files $(schema_files)
