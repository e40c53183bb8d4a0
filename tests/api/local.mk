## Linked against the shared library, so it can reach only what a game can. CK_RUN_CASE=orders runs one file's tests.
unit_tests += tests/api/api
tests_api_api_SOURCES = \
	tests/api/abi.c \
	tests/api/commands.c \
	tests/api/facts.c \
	tests/api/fixture.c \
	tests/api/fixture.h \
	tests/api/inbox.c \
	tests/api/loading.c \
	tests/api/map.c \
	tests/api/order_model.c \
	tests/api/orders.c \
	tests/api/reading.c \
	tests/api/recorded.c \
	tests/api/recorded.h \
	tests/api/replay.c \
	tests/api/requests.c \
	tests/api/saves.c \
	tests/api/saves_edited.c \
	tests/api/vocabulary.c \
	tests/api/worlds.c \
	tests/api/wrong_calls.c
tests_api_api_LDADD = libsupport.a libtrigmap.la $(GLIB_LIBS) $(CHECK_LIBS)

## The example game, as it stands: only its worlds are made by a function of the test's, which records them.
unit_tests += tests/api/replay_example
tests_api_replay_example_SOURCES = tests/api/replay_example.c tests/api/recorded.c docs/examples/game.c
tests_api_replay_example_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/docs/examples -Dtrigmap_world_new=recorded_world_new
tests_api_replay_example_LDADD = $(tests_api_api_LDADD) -lm
