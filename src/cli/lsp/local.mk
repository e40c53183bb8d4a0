map_lint_SOURCES += src/cli/lsp/analysis.c src/cli/lsp/complete.c src/cli/lsp/cursor.c src/cli/lsp/cursor.h \
	src/cli/lsp/describe.c src/cli/lsp/diagnostics.c src/cli/lsp/lsp.h src/cli/lsp/positions.c \
	src/cli/lsp/references.c src/cli/lsp/server.c src/cli/lsp/server.h src/cli/lsp/tags.c src/cli/lsp/tags.h \
	src/cli/lsp/wire.c src/cli/lsp/wire.h src/cli/lsp/workspace.c

lsp_client = tests/lsp/client.c tests/lsp/client.h
unit_tests += tests/lsp/protocol tests/lsp/completion tests/lsp/references
tests_lsp_protocol_SOURCES = tests/lsp/protocol.c $(lsp_client)
tests_lsp_completion_SOURCES = tests/lsp/completion.c $(lsp_client)
tests_lsp_references_SOURCES = tests/lsp/references.c $(lsp_client)
shell_tests += tests/lsp/editors.sh
