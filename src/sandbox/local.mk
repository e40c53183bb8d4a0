include_HEADERS += src/sandbox/trigmap-sandbox.h
libsandbox_la_SOURCES += src/sandbox/actors.c src/sandbox/blob.c src/sandbox/combat.c src/sandbox/ground.c \
	src/sandbox/ground.h src/sandbox/orders.c src/sandbox/plane.c src/sandbox/plane.h src/sandbox/requests.c \
	src/sandbox/route.c src/sandbox/route.h src/sandbox/sandbox.c src/sandbox/sandbox.h src/sandbox/search.c \
	src/sandbox/search.h src/sandbox/tiles.c src/sandbox/tiles.h src/sandbox/turn.c
unit_tests += tests/sandbox/pathfinding tests/sandbox/sandbox
