check_PROGRAMS += docs/examples/toll-server
docs_examples_toll_server_LDADD = libtrigmap.la

unit_tests += tests/debug/live
tests_debug_live_LDADD = libsupport.a libtrigmap.la $(GLIB_LIBS) $(CHECK_LIBS)

shell_tests += tests/debug/sessions.sh tests/tools/why/monsters.sh
