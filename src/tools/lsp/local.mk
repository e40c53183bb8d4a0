libtools_la_SOURCES += src/tools/lsp/analysis.c src/tools/lsp/complete.c src/tools/lsp/cursor.c src/tools/lsp/cursor.h \
	src/tools/lsp/describe.c src/tools/lsp/diagnostics.c src/tools/lsp/positions.c \
	src/tools/lsp/references.c src/tools/lsp/server.c src/tools/lsp/server.h src/tools/lsp/tags.c src/tools/lsp/tags.h \
	src/tools/lsp/wire.c src/tools/lsp/wire.h src/tools/lsp/workspace.c

libtools_la_SOURCES += src/tools/lsp/analysis.h src/tools/lsp/complete.h src/tools/lsp/describe.h \
	src/tools/lsp/diagnostics.h src/tools/lsp/positions.h src/tools/lsp/references.h src/tools/lsp/request.h \
	src/tools/lsp/workspace.h

lsp_client = tests/tools/lsp/client.c tests/tools/lsp/client.h
unit_tests += tests/tools/lsp/protocol tests/tools/lsp/completion tests/tools/lsp/references
tests_tools_lsp_protocol_SOURCES = tests/tools/lsp/protocol.c $(lsp_client)
tests_tools_lsp_completion_SOURCES = tests/tools/lsp/completion.c $(lsp_client)
tests_tools_lsp_references_SOURCES = tests/tools/lsp/references.c $(lsp_client)
shell_tests += tests/tools/lsp/editors.sh
