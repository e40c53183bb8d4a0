check_PROGRAMS += docs/examples/smallest docs/examples/play docs/examples/dungeons

docs_examples_smallest_LDADD = libtrigmap.la

docs_examples_play_SOURCES = docs/examples/play.c docs/examples/game.c docs/examples/game.h
docs_examples_play_LDADD = libtrigmap.la -lm

docs_examples_dungeons_SOURCES = docs/examples/dungeons.c docs/examples/game.c docs/examples/game.h
docs_examples_dungeons_LDADD = libtrigmap.la $(GLIB_LIBS) -lm

shell_tests += tests/docs/hosts.sh tests/build/ffi.sh

## docs/api.md is committed, so that it can be read without a build; tests/docs/hosts.sh fails if it is stale.
.PHONY: api-reference
api-reference:
	$(AWK) -f $(srcdir)/docs/api.awk $(srcdir)/src/trigmap.h >api.md.new
	mv api.md.new $(srcdir)/docs/api.md
