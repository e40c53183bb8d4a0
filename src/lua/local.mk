if HAVE_LUA_HEADERS
noinst_LTLIBRARIES += libluamodule.la
libluamodule_la_SOURCES = \
	src/lua/callbacks.c \
	src/lua/commands.c \
	src/lua/debug.c \
	src/lua/facts.c \
	src/lua/host.c \
	src/lua/load.c \
	src/lua/map.c \
	src/lua/module.c \
	src/lua/module.h \
	src/lua/moves.c \
	src/lua/names.c \
	src/lua/push.c \
	src/lua/quick.c \
	src/lua/read.c \
	src/lua/record.c \
	src/lua/recover.c \
	src/lua/rows.h \
	src/lua/saves.c \
	src/lua/scope.c \
	src/lua/share.c \
	src/lua/take.c \
	src/lua/take_value.c \
	src/lua/travel.c \
	src/lua/world.c
libluamodule_la_CPPFLAGS = $(AM_CPPFLAGS) $(LUA_CFLAGS)
endif

if LUA_MODULE
luaexec_LTLIBRARIES = src/lua/trigmap.la
src_lua_trigmap_la_SOURCES =
## It takes Lua from the program that loads it: a second copy would corrupt that program's states.
src_lua_trigmap_la_LDFLAGS = -module -avoid-version -shared
src_lua_trigmap_la_LIBADD = libluamodule.la libtrigmap.la
endif
