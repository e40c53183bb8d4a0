## if HAVE_LUA
## luaexec_LTLIBRARIES = src/lua/trigmap.la
## src_lua_trigmap_la_SOURCES = src/lua/NAME.c
## src_lua_trigmap_la_CPPFLAGS = $(AM_CPPFLAGS) $(LUA_CFLAGS)
## src_lua_trigmap_la_LDFLAGS = -module -avoid-version -shared
## src_lua_trigmap_la_LIBADD = libtrigmap.la
## shell_tests += tests/lua/NAME.sh
## endif
