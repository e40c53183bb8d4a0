map_lint_SOURCES += src/cli/lsp/analysis.c src/cli/lsp/complete.c src/cli/lsp/cursor.c src/cli/lsp/cursor.h \
	src/cli/lsp/describe.c src/cli/lsp/diagnostics.c src/cli/lsp/lsp.h src/cli/lsp/positions.c \
	src/cli/lsp/references.c src/cli/lsp/server.c src/cli/lsp/server.h src/cli/lsp/tags.c src/cli/lsp/tags.h \
	src/cli/lsp/wire.c src/cli/lsp/wire.h src/cli/lsp/workspace.c
