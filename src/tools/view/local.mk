libtools_la_SOURCES += \
	src/tools/view/cards.c src/tools/view/cards.h \
	src/tools/view/diagram.c src/tools/view/diagram.h \
	src/tools/view/digests.c src/tools/view/digests.h \
	src/tools/view/entries.c src/tools/view/entries.h \
	src/tools/view/flow.c \
	src/tools/view/game.c src/tools/view/game.h \
	src/tools/view/ground.c src/tools/view/ground.h \
	src/tools/view/history.c src/tools/view/history.h \
	src/tools/view/layout.c src/tools/view/layout.h \
	src/tools/view/links.c \
	src/tools/view/misses.c src/tools/view/misses.h \
	src/tools/view/notices.c src/tools/view/notices.h \
	src/tools/view/page.c src/tools/view/page.h \
	src/tools/view/phases.c \
	src/tools/view/prose.c src/tools/view/prose.h \
	src/tools/view/quotas.c src/tools/view/quotas.h \
	src/tools/view/reasons.c src/tools/view/reasons.h \
	src/tools/view/remarks.c src/tools/view/remarks.h \
	src/tools/view/sentence.c src/tools/view/sentence.h \
	src/tools/view/terms.c src/tools/view/terms.h \
	src/tools/view/texts.c src/tools/view/texts.h \
	src/tools/view/timeline.c src/tools/view/timeline.h \
	src/tools/view/tracks.c src/tools/view/tracks.h \
	src/tools/view/view.c src/tools/view/view.h
unit_tests += tests/tools/view/flows
check_PROGRAMS += tests/tools/view/server
tests_tools_view_server_LDADD = libtrigmap.la

## The scripts become one, in this order.
page_files = \
	src/tools/view/page/page.html \
	src/tools/view/page/style.css \
	src/tools/view/page/basics.js \
	src/tools/view/page/words.js \
	src/tools/view/page/list.js \
	src/tools/view/page/diagram.js \
	src/tools/view/page/game.js \
	src/tools/view/page/verdicts.js \
	src/tools/view/page/entries.js \
	src/tools/view/page/camera.js \
	src/tools/view/page/ground.js \
	src/tools/view/page/pointer.js \
	src/tools/view/page/story.js \
	src/tools/view/page/card.js \
	src/tools/view/page/player.js \
	src/tools/view/page/address.js \
	src/tools/view/page/main.js
EXTRA_DIST += $(page_files) src/tools/view/page/data.d.ts src/tools/view/page/tsconfig.json src/tools/view/page/eslint.json
nodist_libtools_la_SOURCES += src/tools/view/page-embedded.c
CLEANFILES += src/tools/view/page-embedded.c
src/tools/view/page-embedded.c: $(page_files) src/embed.sh
	$(embed) tm_page_files $(page_files)
