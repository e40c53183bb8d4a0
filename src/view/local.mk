libtools_la_SOURCES += src/view/diagram.c src/view/diagram.h src/view/entries.c src/view/flow.c src/view/ground.c \
	src/view/history.c src/view/json.c src/view/json.h src/view/layout.c src/view/links.c src/view/page.c \
	src/view/phases.c src/view/prose.c src/view/sentence.c src/view/sentence.h src/view/timeline.c \
	src/view/timeline.h src/view/tracks.c src/view/view.c src/view/view.h
unit_tests += tests/unit/flows

## The scripts become one, in this order.
page_files = src/view/page/page.html src/view/page/style.css src/view/page/basics.js src/view/page/words.js \
	src/view/page/list.js src/view/page/diagram.js src/view/page/game.js src/view/page/entries.js \
	src/view/page/ground.js src/view/page/history.js src/view/page/player.js src/view/page/main.js
EXTRA_DIST += $(page_files) src/view/page/data.d.ts src/view/page/tsconfig.json src/view/page/eslint.json
nodist_libtools_la_SOURCES += src/view/page-embedded.c
CLEANFILES += src/view/page-embedded.c
src/view/page-embedded.c: $(page_files) src/embed.sh
	$(embed) tm_page_files $(page_files)
