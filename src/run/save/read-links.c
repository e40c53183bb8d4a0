/* Reads what each watch last read. */
#include "run/save/read-links.h"

#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/links.h"
#include "run/store/subscription.h"
#include "run/store/unit-index.h"

/* One link as it is being read. */
typedef struct Link {
    TmReader *reader;
    TmSubscription *watch;
    int detail;    /* from its form */
    bool *is_gone; /* it names what an edit has taken away, which can't change again */
} Link;

static void join(const Link *link, TmKey key) {
    if (!link->reader->failed && !*link->is_gone)
        tm_link(link->reader->world, key, link->watch, &link->watch->links);
}

static uint32_t scan_known(const Link *link, const TmNames *table) {
    uint32_t number = tm_scan_id(link->reader, table, false);
    *link->is_gone = number == 0;
    tm_require(link->reader, number != 0 || link->reader->adapts, "a watch has read what the map doesn't have");
    return number;
}

static uint32_t scan_slot(const Link *link, trigmap_category category) {
    const TmNames *table = link->reader->outline->decls[category];
    return table->at[scan_known(link, table)].offset;
}

static void read_variable(const Link *link) {
    join(link, tm_key(TM_ON_GLOBAL, scan_slot(link, TRIGMAP_VARIABLES), 0));
}

static void read_behavior(const Link *link) {
    TmReader *reader = link->reader;
    uint32_t id = scan_known(link, reader->outline->decls[TRIGMAP_BEHAVIORS]);
    if (id == 0)
        return;
    const TmBehavior *behavior = tm_map_get(reader->world->map, TRIGMAP_BEHAVIORS, id);
    int64_t holder = behavior->of_player ? tm_scan_player(reader, false) : tm_scan_unit(reader);
    const TmNames *variables = tm_members(reader->outline, &behavior->decl);
    uint32_t variable = tm_scan_id(reader, variables, true);
    const TmInstance *instance = tm_find_instance(reader->world, holder, behavior);
    if (instance != NULL) {
        join(link,
             tm_key_at(TM_ON_INSTANCE, instance,
                       variable != 0 ? TM_INSTANCE_VARIABLES + variables->at[variable].offset : TM_INSTANCE_PHASE));
    }
}

static void read_unit(const Link *link) {
    uint64_t unit = (uint64_t)tm_scan_unit(link->reader);
    join(link,
         tm_key((TmTopic)link->detail, unit, link->detail == TM_ON_UNIT ? scan_slot(link, TRIGMAP_UNIT_FIELDS) : 0));
}

static void read_player(const Link *link) {
    uint64_t player = (uint64_t)tm_scan_player(link->reader, true);
    join(link, tm_key((TmTopic)link->detail, player,
                      link->detail == TM_ON_PLAYER ? scan_slot(link, TRIGMAP_PLAYER_FIELDS) : 1));
}

static void read_group(const Link *link) {
    const TmList *group = g_hash_table_lookup(link->reader->groups, tm_scan_key(link->reader));
    if (group != NULL)
        join(link, tm_key_at(TM_ON_GROUP, group, 0));
}

static void read_unit_index(const Link *link) {
    TmReader *reader = link->reader;
    TmKind kind = (TmKind)link->detail;
    int64_t id = 0;
    if (kind == TM_PLAYER)
        id = tm_scan_player(reader, false);
    else if (kind == TM_NONE)
        tm_scan_number(reader, 0, 0);
    else
        id = scan_known(link, reader->outline->decls[kind == TM_TAG ? TRIGMAP_TAGS : TRIGMAP_UNIT_TYPES]);
    if (*link->is_gone || (kind == TM_PLAYER && !tm_player_exists(reader->world, id)))
        return;
    const TmList *unit_index = reader->failed ? NULL : tm_unit_index(reader->world, kind, id);
    if (tm_within_limits(reader, unit_index != NULL))
        join(link, tm_key_at(TM_ON_GROUP, unit_index, 0));
}

static void read_region(const Link *link) {
    const TmRegion *region = tm_restore_region(link->reader);
    if (region != NULL)
        join(link, tm_key_at(TM_ON_REGION, region, 0));
}

/* A behavior's trigger or timer is that of the watch's own instance. */
static void read_switch(const Link *link) {
    TmReader *reader = link->reader;
    trigmap_category category = link->detail == TM_ON_TRIGGER ? TRIGMAP_TRIGGERS : TRIGMAP_TIMERS;
    uint32_t id = tm_scan_id(reader, reader->outline->decls[category], true);
    bool is_own = id != 0 && tm_decl_behavior(tm_map_get(reader->world->map, category, id)) != NULL;
    join(link, tm_key_at((TmTopic)link->detail, is_own ? tm_subscription_instance(link->watch) : NULL, id));
}

static void read_objective(const Link *link) {
    const TmNames *objectives = link->reader->outline->decls[TRIGMAP_OBJECTIVES];
    uint32_t objective = tm_scan_id(link->reader, objectives, true);
    int64_t player = tm_scan_more(link->reader) ? tm_scan_player(link->reader, false) : 0;
    join(link, tm_key(TM_ON_OBJECTIVE, objective, (uint64_t)player));
}

static void read_function(const Link *link) {
    bool is_player = link->detail != 0;
    int64_t about = is_player ? tm_scan_player(link->reader, false) : tm_scan_unit(link->reader);
    join(link, tm_function_key(scan_known(link, link->reader->outline->decls[TRIGMAP_FUNCTIONS]), about, is_player));
}

static void read_topic(const Link *link) {
    join(link, tm_key((TmTopic)link->detail, 0, 0));
    /* Version 1 has one word for both. */
    if (link->reader->version == 1)
        join(link, tm_key(TM_ON_OWNERS, 0, 0));
}

/* Only version 1 has this: a runaway left the watch marked. */
static void read_retest(const Link *link) {
    g_ptr_array_add(link->reader->resumption->marked, link->watch);
}

static const struct {
    const char *word;
    void (*read)(const Link *link);
    int detail;
} forms[] = {
    {"unit", read_unit, TM_ON_UNIT},
    {"variable", read_variable, 0},
    {"behavior", read_behavior, 0},
    {"orders", read_unit, TM_ON_ORDERS},
    {"unit_behaviors", read_unit, TM_ON_BEHAVIORS},
    {"player_behaviors", read_player, TM_ON_BEHAVIORS},
    {"player", read_player, TM_ON_PLAYER},
    {"players", read_topic, TM_ON_PLAYERS},
    {"owners", read_topic, TM_ON_OWNERS},
    {"step", read_topic, TM_ON_STEP},
    {"group", read_group, 0},
    {"all_units", read_unit_index, TM_NONE},
    {"units_of_player", read_unit_index, TM_PLAYER},
    {"units_of_type", read_unit_index, TM_UNIT_TYPE},
    {"units_of_tag", read_unit_index, TM_TAG},
    {"region", read_region, 0},
    {"trigger", read_switch, TM_ON_TRIGGER},
    {"timer", read_switch, TM_ON_TIMER},
    {"objective", read_objective, 0},
    {"function", read_function, 0},
    {"player_function", read_function, 1},
    {"retest", read_retest, 0},
};

static void restore_watch(TmReader *reader, TmSubscription *watch) {
    while (tm_scan_more(reader)) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(forms) && !tm_scan_open(reader, forms[i].word))
            i++;
        if (tm_require(reader, i < G_N_ELEMENTS(forms), "what a watch read should come next")) {
            bool is_gone = false;
            forms[i].read(&(Link){.reader = reader, .watch = watch, .detail = forms[i].detail, .is_gone = &is_gone});
            (is_gone ? tm_scan_leave : tm_scan_close)(reader);
        }
    }
    tm_scan_close(reader);
}

void tm_restore_links(TmReader *reader) {
    tm_scan_expect(reader, "watches");
    reader->is_quiet = reader->adapts;
    while (tm_scan_open(reader, "read")) {
        TmSubscription *watch = g_hash_table_lookup(reader->watches, tm_scan_key(reader));
        /* An edited test may read other things, and finds them when it is next made. */
        if (reader->adapts && (watch == NULL || g_hash_table_contains(reader->stale_watches, watch)))
            tm_scan_leave(reader);
        else if (tm_require(reader, watch != NULL, "there is no such watch"))
            restore_watch(reader, watch);
        tm_within_limits(reader, tm_has_room(reader->world, 0));
    }
    reader->is_quiet = false;
    tm_scan_close(reader);
}
