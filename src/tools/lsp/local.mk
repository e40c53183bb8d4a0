libtools_la_SOURCES += \
	src/tools/lsp/analysis.c src/tools/lsp/analysis.h \
	src/tools/lsp/capabilities.c src/tools/lsp/capabilities.h \
	src/tools/lsp/complete.c src/tools/lsp/complete.h \
	src/tools/lsp/cursor.c src/tools/lsp/cursor.h \
	src/tools/lsp/describe.c src/tools/lsp/describe.h \
	src/tools/lsp/diagnostics.c src/tools/lsp/diagnostics.h \
	src/tools/lsp/input.c src/tools/lsp/input.h \
	src/tools/lsp/offers.c src/tools/lsp/offers.h \
	src/tools/lsp/positions.c src/tools/lsp/positions.h \
	src/tools/lsp/prune.c src/tools/lsp/prune.h \
	src/tools/lsp/references.c src/tools/lsp/references.h \
	src/tools/lsp/server.c src/tools/lsp/server.h \
	src/tools/lsp/tags.c src/tools/lsp/tags.h \
	src/tools/lsp/tokens.c src/tools/lsp/tokens.h \
	src/tools/lsp/uri.c src/tools/lsp/uri.h \
	src/tools/lsp/watch.c src/tools/lsp/watch.h \
	src/tools/lsp/wire.c src/tools/lsp/wire.h \
	src/tools/lsp/workspace.c src/tools/lsp/workspace.h \
	src/tools/lsp/request.h

lsp_client = tests/tools/lsp/client.c tests/tools/lsp/client.h
unit_tests += tests/tools/lsp/protocol tests/tools/lsp/completion tests/tools/lsp/references tests/tools/lsp/files \
	tests/tools/lsp/uri
tests_tools_lsp_protocol_SOURCES = tests/tools/lsp/protocol.c $(lsp_client)
tests_tools_lsp_completion_SOURCES = tests/tools/lsp/completion.c $(lsp_client)
tests_tools_lsp_references_SOURCES = tests/tools/lsp/references.c $(lsp_client)
tests_tools_lsp_files_SOURCES = tests/tools/lsp/files.c $(lsp_client)
shell_tests += tests/tools/lsp/editors.sh

## Measures the server in a large map. It needs Node.js.
.PHONY: bench-lsp
bench-lsp: map-lint$(EXEEXT)
	node $(srcdir)/tests/tools/lsp/measure.js ./map-lint$(EXEEXT)
