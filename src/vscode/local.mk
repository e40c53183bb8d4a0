## The VS Code extension. It needs Node.js 20 and npm, so nothing here is built by default.
vsix = trigmap-$(VERSION).vsix

.PHONY: vsix check-vscode
vsix:
	$(SHELL) $(srcdir)/src/vscode/build.sh _vscode package $(VERSION) $(vsix)

CLEANFILES += $(vsix)
mostlyclean-local:
	rm -rf _vscode

check_PROGRAMS += tests/vscode/game
tests_vscode_game_LDADD = libcore.la

## make check-vscode [CODE_SERVER=program] [CHROMIUM=program] drives it in a real VS Code.
CODE_SERVER = code-server
check-vscode: vsix $(bin_PROGRAMS) tests/vscode/game$(EXEEXT) docs/examples/toll-server$(EXEEXT)
	CODE_SERVER="$$(command -v '$(CODE_SERVER)')" VSIX='$(abs_builddir)/$(vsix)' top_srcdir='$(abs_top_srcdir)' \
		top_builddir='$(abs_top_builddir)' node --test-reporter=tap _vscode/tests/drive.js
