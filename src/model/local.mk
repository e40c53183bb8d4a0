libcore_la_SOURCES += src/model/decl.h
libcore_la_SOURCES += src/model/map.c src/model/map.h
libcore_la_SOURCES += src/model/pure.c src/model/pure.h
libcore_la_SOURCES += src/model/tree.h
libcore_la_SOURCES += src/model/types.c
libcore_la_SOURCES += src/model/values.c src/model/values.h
libcore_la_SOURCES += src/model/graph.c src/model/graph.h
libcore_la_SOURCES += src/model/walk.c src/model/walk.h
