if LUA_MODULE
## The tests that need only the module and an interpreter.
lua_module_tests = tests/lua/module.sh tests/skynet/protocol.sh tests/skynet/cluster.sh
shell_tests += $(lua_module_tests)
endif

if HAVE_LUA
unit_tests += tests/lua/threads tests/lua/memory
lua_test_libs = libsupport.a libluamodule.la libtrigmap.la $(LUA_LIBS) $(GLIB_LIBS) $(CHECK_LIBS)

tests_lua_threads_CPPFLAGS = $(AM_CPPFLAGS) $(LUA_CFLAGS)
tests_lua_threads_LDFLAGS = -pthread
tests_lua_threads_LDADD = $(lua_test_libs)

tests_lua_memory_CPPFLAGS = $(AM_CPPFLAGS) $(LUA_CFLAGS)
tests_lua_memory_LDADD = $(lua_test_libs)
endif
