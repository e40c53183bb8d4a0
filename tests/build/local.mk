shell_tests += tests/build/autogen.sh tests/build/completion.sh tests/build/headers.sh tests/build/layers.sh \
	tests/build/run-maps.sh tests/build/symbols.sh

## Run after a deliberate change to a public header, and commit the difference.
.PHONY: update-symbols
update-symbols:
	cd $(srcdir) && $(SHELL) tests/build/declared.sh src/trigmap.h src/debug/trigmap-debug.h >tests/build/trigmap.symbols
	cd $(srcdir) && $(SHELL) tests/build/declared.sh src/sandbox/trigmap-sandbox.h >tests/build/trigmap-sandbox.symbols
