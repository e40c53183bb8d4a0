libcore_la_SOURCES += \
	src/run/store/allowance.h \
	src/run/store/budget.c src/run/store/budget.h \
	src/run/store/causes.c src/run/store/causes.h \
	src/run/store/changes.c src/run/store/changes.h \
	src/run/store/clearance.c src/run/store/clearance.h \
	src/run/store/clocks.c src/run/store/clocks.h \
	src/run/store/collect.c src/run/store/collect.h \
	src/run/store/errors.c src/run/store/errors.h \
	src/run/store/exchange.c src/run/store/exchange.h \
	src/run/store/faults.c src/run/store/faults.h \
	src/run/store/group-order.c src/run/store/group-order.h \
	src/run/store/group-spaces.c src/run/store/group-spaces.h \
	src/run/store/groups.c src/run/store/groups.h \
	src/run/store/heap.c src/run/store/heap.h \
	src/run/store/id-set.c src/run/store/id-set.h \
	src/run/store/index.c src/run/store/index.h \
	src/run/store/instances.c src/run/store/instances.h \
	src/run/store/journal-hooks.h \
	src/run/store/labels.c src/run/store/labels.h \
	src/run/store/ledger.c src/run/store/ledger.h \
	src/run/store/links.c src/run/store/links.h \
	src/run/store/list-cache.c src/run/store/list-cache.h \
	src/run/store/long-lists.c src/run/store/long-lists.h \
	src/run/store/mark.c src/run/store/mark.h \
	src/run/store/match.c src/run/store/match.h \
	src/run/store/objectives.c src/run/store/objectives.h \
	src/run/store/own-reads.h \
	src/run/store/ownership.c src/run/store/ownership.h \
	src/run/store/players.c src/run/store/players.h \
	src/run/store/prefetch.c src/run/store/prefetch.h \
	src/run/store/profile.c src/run/store/profile.h \
	src/run/store/query-groups.c src/run/store/query-groups.h \
	src/run/store/queue.c src/run/store/queue.h \
	src/run/store/ranges.c src/run/store/ranges.h \
	src/run/store/regions.c src/run/store/regions.h \
	src/run/store/routes.c src/run/store/routes.h \
	src/run/store/shade.c src/run/store/shade.h \
	src/run/store/sides.c src/run/store/sides.h \
	src/run/store/slack.c src/run/store/slack.h \
	src/run/store/stack.c src/run/store/stack.h \
	src/run/store/state.h \
	src/run/store/subscription.h \
	src/run/store/trace.c src/run/store/trace.h \
	src/run/store/twins.c src/run/store/twins.h \
	src/run/store/unit-index.c src/run/store/unit-index.h \
	src/run/store/unit-table.c src/run/store/unit-table.h \
	src/run/store/view-parts.c src/run/store/view-parts.h \
	src/run/store/views.c src/run/store/views.h \
	src/run/store/walks.c src/run/store/walks.h
