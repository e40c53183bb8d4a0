## What is installed and distributed beside the programs and libraries. Data files are found, so that none is forgotten.

pkgconfig_DATA = trigmap.pc trigmap-sandbox.pc
cmakedir = $(libdir)/cmake/trigmap
cmake_DATA = trigmap-config.cmake trigmap-config-version.cmake
completiondir = $(datadir)/bash-completion/completions

if SEAL_ARCHIVES
## Leaves only the public names global in the static libraries, so that ours can't clash with a game's.
all-local: .libs/sealed
.libs/sealed: libtrigmap.la libtrigmap-sandbox.la
	$(AM_V_GEN)set -e; for library in .libs/libtrigmap .libs/libtrigmap-sandbox; do \
		test -n "$$($(AR) t $$library.a)" || continue; \
		$(CC) $(PARTIAL_LINK_FLAGS) $$library.a -o $$library.o; \
		$(OBJCOPY) --localize-hidden $$library.o; \
		rm -f $$library.new; $(AR) crs $$library.new $$library.o; mv $$library.new $$library.a; \
	done; touch $@
endif

## Prints a line for each data file: its path in the source tree, a space, and where it is installed.
list_data = (cd $(srcdir) && \
	find schema maps -type f \( -name '*.xml' -o -name '*.csv' -o -name '*.xsd' -o -name '*.md' \) | \
		while read -r file; do echo "$$file $(pkgdatadir)/$$file"; done; \
	(cd docs && find * -type f $(only_sources) ! -name local.mk ! -name '*.awk' ! -name '*.1') | \
		while read -r file; do echo "docs/$$file $(docdir)/$$file"; done; \
	find docs -type f -name '*.1' | \
		while read -r file; do echo "$$file $(mandir)/man1/$$(basename "$$file")"; done; \
	for command in $(bin_PROGRAMS) ''; do \
		test -z "$$command" || echo "src/cli/completion.bash $(completiondir)/$$command"; done)

install-data-local:
	@$(list_data) | while read -r file target; do \
		echo " $(INSTALL_DATA) $$file '$(DESTDIR)$$target'"; \
		$(MKDIR_P) "$(DESTDIR)$${target%/*}" && $(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$$target" || exit 1; \
	done

uninstall-local:
	$(AM_V_at)$(list_data) | while read -r file target; do rm -f "$(DESTDIR)$$target" || exit 1; done
	$(AM_V_at)find "$(DESTDIR)$(pkgdatadir)" "$(DESTDIR)$(docdir)" -depth -type d -exec rmdir {} + 2>/dev/null || true

## Tests for find that leave out what a build in the source tree makes. A program has no dot in its name.
only_sources = -name '*.*' ! -path '*/.*' ! -name '*.[oa]' ! -name '*.l[oa]' ! -name '*.log' ! -name '*.trs' \
	! -path '*/node_modules/*' ! -name 'embedded.c' ! -name '*-embedded.c' ! -name '*~'

## The cross build starts afresh, with none of this build's settings.
.PHONY: windows
windows: builds-source
	env -u MAKEFLAGS $(SHELL) _builds/source/src/ports/windows/build.sh

dist-hook:
	$(AM_V_at)(cd $(srcdir) && find src schema maps tests docs *.md -type f $(only_sources)) | \
	while read -r file; do \
		test -f "$(distdir)/$$file" || \
		{ $(MKDIR_P) "$(distdir)/$$(dirname "$$file")" && cp -p "$(srcdir)/$$file" "$(distdir)/$$file"; } || exit 1; \
	done
