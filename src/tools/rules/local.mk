libtools_la_SOURCES += \
	src/tools/rules/allow.c \
	src/tools/rules/allow.h \
	src/tools/rules/rules.c \
	src/tools/rules/rules.h

## The folder is a prerequisite too, so that a page that is added or removed counts as a change.
nodist_libtools_la_SOURCES += src/tools/rules/rules-embedded.c
CLEANFILES += src/tools/rules/rules-embedded.c
src/tools/rules/rules-embedded.c: $(srcdir)/docs/rules $(srcdir)/docs/rules/*.md src/embed.sh
	$(embed) tm_rule_files $(srcdir)/docs/rules/*.md
