libcore_la_SOURCES += \
	src/run/engine/activations.c src/run/engine/activations.h \
	src/run/engine/approaches.c src/run/engine/approaches.h \
	src/run/engine/behaviors.c src/run/engine/behaviors.h \
	src/run/engine/cascade.c src/run/engine/cascade.h \
	src/run/engine/dispatch.c src/run/engine/dispatch.h \
	src/run/engine/filters.c src/run/engine/filters.h \
	src/run/engine/host-calls.c src/run/engine/host-calls.h \
	src/run/engine/host.h \
	src/run/engine/interpret.c src/run/engine/interpret.h \
	src/run/engine/list-nodes.c src/run/engine/list-nodes.h \
	src/run/engine/listeners.c src/run/engine/listeners.h \
	src/run/engine/operations.c src/run/engine/operations.h \
	src/run/engine/orders.c src/run/engine/orders.h \
	src/run/engine/player-nodes.c src/run/engine/player-nodes.h \
	src/run/engine/runaways.c src/run/engine/runaways.h \
	src/run/engine/runs.c src/run/engine/runs.h \
	src/run/engine/start.c src/run/engine/start.h \
	src/run/engine/subscriptions.c src/run/engine/subscriptions.h \
	src/run/engine/timers.c src/run/engine/timers.h \
	src/run/engine/trace-nodes.c src/run/engine/trace-nodes.h \
	src/run/engine/triggers.c src/run/engine/triggers.h \
	src/run/engine/unit-requests.c src/run/engine/unit-requests.h \
	src/run/engine/units.c src/run/engine/units.h \
	src/run/engine/waits.c src/run/engine/waits.h \
	src/run/engine/watches.c src/run/engine/watches.h
