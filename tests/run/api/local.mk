## Linked against the shared library, so it can reach only what a game can. CK_RUN_CASE=orders runs one file's tests.
unit_tests += tests/run/api/api
tests_run_api_api_SOURCES = \
	tests/run/api/abi.c \
	tests/run/api/allowance.c \
	tests/run/api/answers.c \
	tests/run/api/commands.c \
	tests/run/api/facts.c \
	tests/run/api/fixture.c \
	tests/run/api/fixture.h \
	tests/run/api/inbox.c \
	tests/run/api/loading.c \
	tests/run/api/map.c \
	tests/run/api/modifiers.c \
	tests/run/api/order_model.c \
	tests/run/api/orders.c \
	tests/run/api/reading.c \
	tests/run/api/recorded.c \
	tests/run/api/recorded.h \
	tests/run/api/recovery.c \
	tests/run/api/replay.c \
	tests/run/api/requests.c \
	tests/run/api/saves.c \
	tests/run/api/saves_edited.c \
	tests/run/api/travel.c \
	tests/run/api/vocabulary.c \
	tests/run/api/walks.c \
	tests/run/api/worlds.c \
	tests/run/api/wrong_calls.c
tests_run_api_api_LDADD = libsupport.a libtrigmap.la $(GLIB_LIBS) $(CHECK_LIBS) -lm

## The example game, as it stands: only its worlds are made by a function of the test's, which records them.
unit_tests += tests/run/api/replay_example
tests_run_api_replay_example_SOURCES = tests/run/api/replay_example.c tests/run/api/recorded.c docs/examples/game.c
tests_run_api_replay_example_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/docs/examples -Dtrigmap_world_new=recorded_world_new
tests_run_api_replay_example_LDADD = $(tests_run_api_api_LDADD)
