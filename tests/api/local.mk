## Linked against the shared library, so it can reach only what a game can. CK_RUN_CASE=orders runs one file's tests.
unit_tests += tests/api/api
tests_api_api_SOURCES = \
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
	tests/api/requests.c \
	tests/api/vocabulary.c \
	tests/api/worlds.c \
	tests/api/wrong_calls.c
tests_api_api_LDADD = libsupport.a libtrigmap.la $(GLIB_LIBS) $(CHECK_LIBS)
