/* Samples a world's units and variables, and keeps only what changes. */
#include "tools/view/tracks.h"
#include "tools/view/timeline.h"

#include <math.h>
#include <string.h>

/* A sample looks at every unit, so samples are a millisecond apart for each so many units. */
enum { UNITS_PER_MILLISECOND = 40 };
/* After a rest this long, a unit that has moved is taken to have stood until the last moment. */
enum { REST_MS = 250, LAST_MOMENT_MS = 50 };
enum { MOST_ORDERS_SHOWN = 12 };
#define PLACE_TOLERANCE 0.02
#define PLACES_PER_UNIT 100.0

enum { TYPE, POSITION, OWNER, LIFE, MAX_LIFE, HIDDEN, PAUSED };
typedef enum Presence { GONE, SHOWN, UNSEEN, STILL } Presence;

typedef struct Waypoint {
    trigmap_time time;
    double at[2];
} Waypoint;

typedef struct UnitState {
    trigmap_time time;
    double life, max_life;
    Presence presence;
    uint32_t owner, orders, phases;
    int type; /* its entry, or -1 */
} UnitState;

typedef struct Track {
    trigmap_unit unit;
    uint32_t number, name;
    int type; /* the entry of the one that it began with, or -1 */
    GArray *path, *states;
    double slowest[2], fastest[2]; /* the speeds at which the path's last leg stays near all that it replaced */
    uint64_t orders_print;
    uint32_t sample; /* the latest that saw it */
    bool touched;
} Track;

typedef struct VariableChange {
    trigmap_time time;
    uint32_t text;
} VariableChange;

/* One of the map's variables, or a property of one player. */
typedef struct TrackedVariable {
    trigmap_id id;
    trigmap_id player; /* or 0 */
    bool removed;      /* its player has been */
    uint64_t print;
    GArray *changes;
} TrackedVariable;

static void free_track(void *track) {
    g_array_unref(((Track *)track)->path);
    g_array_unref(((Track *)track)->states);
    g_free(track);
}

static void clear_variable(void *variable) {
    g_array_unref(((TrackedVariable *)variable)->changes);
}

static void add_variable(TmTimeline *timeline, trigmap_id id, trigmap_id player) {
    TrackedVariable variable = {
        .id = id, .player = player, .changes = g_array_new(FALSE, FALSE, sizeof(VariableChange))};
    g_array_append_val(timeline->variables, variable);
}

static trigmap_category category_of(const TrackedVariable *variable) {
    return variable->player != 0 ? TRIGMAP_PLAYER_FIELDS : TRIGMAP_VARIABLES;
}

void tm_tracks_begin(TmTimeline *timeline) {
    static const char *const names[] = {"type", "position", "owner", "life", "max_life", "hidden", "paused"};
    const TmMap *map = timeline->view->map;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        timeline->fields[i] = ((const TmDecl *)tm_map_built_in(map, TRIGMAP_UNIT_FIELDS, names[i]))->id;
    timeline->tracks = g_ptr_array_new_with_free_func(free_track);
    timeline->track_of = g_hash_table_new(g_int64_hash, g_int64_equal);
    timeline->living = g_ptr_array_new();
    timeline->touched = g_ptr_array_new();
    timeline->players = g_ptr_array_new_with_free_func(g_free);
    timeline->variables = g_array_new(FALSE, FALSE, sizeof(TrackedVariable));
    g_array_set_clear_func(timeline->variables, clear_variable);
    for (trigmap_id id = 1; id <= tm_map_count(map, TRIGMAP_VARIABLES); id++)
        add_variable(timeline, id, 0);
}

void tm_tracks_end(TmTimeline *timeline) {
    g_array_unref(timeline->variables);
    g_ptr_array_unref(timeline->players);
    g_ptr_array_unref(timeline->touched);
    g_ptr_array_unref(timeline->living);
    g_hash_table_unref(timeline->track_of);
    g_ptr_array_unref(timeline->tracks);
}

/* == Values == */

static uint64_t mix(uint64_t print, uint64_t more) {
    print = (print ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return print ^ (print >> 32);
}

static uint64_t mix_real(uint64_t print, double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return mix(print, bits);
}

/* A fingerprint tells that a value has changed far sooner than its text does. */
static uint64_t mix_value(uint64_t print, const trigmap_value *value) {
    trigmap_shape shape;
    print = mix(print, value->kind + 1);
    switch (value->kind) {
    case TRIGMAP_NONE:
        return print;
    case TRIGMAP_BOOL:
        return mix(print, value->as.boolean);
    case TRIGMAP_REAL:
        return mix_real(print, value->as.real);
    case TRIGMAP_TEXT:
        for (const char *at = value->as.text; *at != '\0'; at++)
            print = mix(print, (unsigned char)*at);
        return print;
    case TRIGMAP_POINT:
        return mix_real(mix_real(mix_real(print, value->as.point.x), value->as.point.y), value->as.point.z);
    case TRIGMAP_REGION:
        if (value->as.region == NULL || !trigmap_region_shape(value->as.region, 0, &shape))
            return print;
        print = mix(print, 1 + 4 * (uint64_t)trigmap_region_id(value->as.region) + shape.kind);
        return mix_real(mix_real(mix_real(mix_real(print, shape.low.x), shape.low.y), shape.high.x), shape.high.y);
    case TRIGMAP_LIST:
    case TRIGMAP_RECORD:
        for (size_t i = 0; i < value->as.list.count; i++)
            print = mix_value(print, &value->as.list.items[i]);
        return mix(print, value->as.list.count);
    default:
        return mix(print, value->kind >= TRIGMAP_PATH ? value->as.id : (uint64_t)value->as.integer);
    }
}

static void add_new_players(TmTimeline *timeline, trigmap_world *world) {
    for (trigmap_id player = timeline->players->len + 1; player <= trigmap_player_count(world); player++) {
        /* One that was removed before it could be seen still has its place, since ids index the names. */
        const char *name = trigmap_player_name(world, player);
        g_ptr_array_add(timeline->players, g_strdup(name != NULL ? name : ""));
        for (trigmap_id id = 1; name != NULL && id <= tm_map_count(timeline->view->map, TRIGMAP_PLAYER_FIELDS); id++)
            if (tm_view_entry_by_id(timeline->view, TRIGMAP_PLAYER_FIELDS, id) >= 0)
                add_variable(timeline, id, player);
    }
}

static void sample_variables(TmTimeline *timeline, trigmap_world *world) {
    for (guint i = 0; i < timeline->variables->len; i++) {
        TrackedVariable *variable = &g_array_index(timeline->variables, TrackedVariable, i);
        trigmap_value value;
        if (variable->removed)
            continue;
        if (variable->player != 0 && trigmap_player_name(world, variable->player) == NULL) {
            variable->removed = true;
            VariableChange change = {tm_game_now(world),
                                     tm_timeline_sentence(timeline, tm_words("(removed)", "（已移除）"))};
            g_array_append_val(variable->changes, change);
            continue;
        }
        if ((variable->player != 0 ? trigmap_get_player_field(world, variable->player, variable->id, &value)
                                   : trigmap_get_variable(world, variable->id, &value)) != TRIGMAP_OK)
            continue;
        uint64_t print = mix_value(0, &value);
        if (variable->changes->len > 0 && print == variable->print)
            continue;
        variable->print = print;
        const trigmap_info *info = trigmap_map_info(timeline->view->map, category_of(variable), variable->id);
        g_autofree char *text = tm_format_briefly(world, info->type, value);
        VariableChange change = {tm_game_now(world), tm_timeline_text(timeline, text)};
        g_array_append_val(variable->changes, change);
    }
}

/* == Units == */

static trigmap_value field_of(const TmTimeline *timeline, trigmap_world *world, const Track *track, int field) {
    trigmap_value value = {0};
    trigmap_get_field(world, track->unit, timeline->fields[field], &value);
    return value;
}

static Track *track_of(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit) {
    Track *track = g_hash_table_lookup(timeline->track_of, &unit);
    if (track != NULL)
        return track;
    const char *name = trigmap_unit_name(world, unit);
    track = g_new0(Track, 1);
    track->unit = unit;
    track->number = timeline->tracks->len;
    track->name = tm_timeline_text(timeline, name != NULL ? name : "?");
    track->type = tm_view_entry_by_id(timeline->view, TRIGMAP_UNIT_TYPES, field_of(timeline, world, track, TYPE).as.id);
    track->path = g_array_new(FALSE, FALSE, sizeof(Waypoint));
    track->states = g_array_new(FALSE, FALSE, sizeof(UnitState));
    track->touched = true;
    g_ptr_array_add(timeline->tracks, track);
    g_hash_table_insert(timeline->track_of, &track->unit, track);
    return track;
}

int tm_track_touch(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit) {
    if (unit == 0)
        return -1;
    Track *track = track_of(timeline, world, unit);
    if (!track->touched)
        g_ptr_array_add(timeline->touched, track);
    track->touched = true;
    return (int)track->number;
}

/* Whether the path's last leg may end at this waypoint instead. */
static bool extends_leg(const Track *track, const Waypoint *next) {
    if (track->path->len < 2)
        return false;
    const Waypoint *start = &g_array_index(track->path, Waypoint, track->path->len - 2);
    for (int axis = 0; axis < 2; axis++) {
        double speed = (next->at[axis] - start->at[axis]) / (double)MAX(next->time - start->time, 1);
        if (speed < track->slowest[axis] || speed > track->fastest[axis])
            return false;
    }
    return true;
}

static void add_waypoint(Track *track, Waypoint next) {
    bool extends = extends_leg(track, &next);
    g_array_set_size(track->path, track->path->len + !extends);
    Waypoint *last = &g_array_index(track->path, Waypoint, track->path->len - 1);
    *last = next;
    for (int axis = 0; axis < 2 && track->path->len >= 2; axis++) {
        double time = (double)MAX(next.time - last[-1].time, 1);
        double way = next.at[axis] - last[-1].at[axis];
        track->slowest[axis] = MAX(extends ? track->slowest[axis] : -HUGE_VAL, (way - PLACE_TOLERANCE) / time);
        track->fastest[axis] = MIN(extends ? track->fastest[axis] : HUGE_VAL, (way + PLACE_TOLERANCE) / time);
    }
}

static void sample_place(TmTimeline *timeline, trigmap_world *world, Track *track) {
    trigmap_time now = tm_game_now(world);
    bool rested = now - timeline->watched > REST_MS || track->sample + 1 != timeline->samples;
    if (rested && track->path->len > 0) {
        Waypoint stood = g_array_index(track->path, Waypoint, track->path->len - 1);
        stood.time = MAX(stood.time, now - LAST_MOMENT_MS);
        add_waypoint(track, stood);
    }
    trigmap_point at = field_of(timeline, world, track, POSITION).as.point;
    add_waypoint(track, (Waypoint){now, {at.x, at.y}});
}

static void sample_orders(TmTimeline *timeline, trigmap_world *world, Track *track, UnitState *state) {
    trigmap_value orders;
    if (trigmap_unit_orders(world, track->unit, &orders) != TRIGMAP_OK)
        return;
    uint64_t print = mix_value(0, &orders);
    if (print == track->orders_print)
        return;
    track->orders_print = print;
    TmView *scratch_view = tm_timeline_scratch_view(timeline);
    GArray *lines = tm_sentence_list_new();
    for (size_t i = 0; i < MIN(orders.as.list.count, MOST_ORDERS_SHOWN); i++) {
        const trigmap_value *order = orders.as.list.items[i].as.list.items;
        const TmEntry *entry = tm_map_get(scratch_view->map, TRIGMAP_ORDERS, order->as.integer);
        tm_sentence_list_add(lines, tm_say_occurrence(scratch_view, world, entry, order + 1));
    }
    if (orders.as.list.count > MOST_ORDERS_SHOWN)
        tm_sentence_list_add(lines, tm_words("…", "…"));
    state->orders = tm_timeline_sentence(timeline, tm_join(scratch_view, lines, tm_words("\n", "\n")));
}

/* The entries of the phases that it is in, with spaces between. */
static uint32_t sample_phases(TmTimeline *timeline, trigmap_world *world, const Track *track) {
    g_autoptr(GString) entries = g_string_new(NULL);
    for (trigmap_id behavior = 1; behavior <= tm_map_count(timeline->view->map, TRIGMAP_BEHAVIORS); behavior++) {
        trigmap_id phase = trigmap_unit_phase(world, track->unit, behavior);
        if (phase != 0)
            g_string_append_printf(entries, "%s%d", entries->len > 0 ? " " : "",
                                   tm_view_entry_by_id(timeline->view, TRIGMAP_PHASES, phase));
    }
    return tm_timeline_text(timeline, entries->str);
}

static UnitState last_state(const Track *track) {
    return track->states->len > 0 ? g_array_index(track->states, UnitState, track->states->len - 1)
                                  : (UnitState){.type = track->type};
}

static void add_state(Track *track, UnitState state, trigmap_time time) {
    UnitState last = last_state(track);
    state.time = time;
    if (state.presence != last.presence || state.life != last.life || state.max_life != last.max_life ||
        state.owner != last.owner || state.type != last.type || state.orders != last.orders ||
        state.phases != last.phases)
        g_array_append_val(track->states, state);
}

static void sample_state(TmTimeline *timeline, trigmap_world *world, Track *track) {
    UnitState state = last_state(track);
    state.life = field_of(timeline, world, track, LIFE).as.real;
    state.max_life = field_of(timeline, world, track, MAX_LIFE).as.real;
    state.owner = field_of(timeline, world, track, OWNER).as.id;
    state.type = tm_view_entry_by_id(timeline->view, TRIGMAP_UNIT_TYPES, field_of(timeline, world, track, TYPE).as.id);
    state.presence = field_of(timeline, world, track, HIDDEN).as.boolean   ? UNSEEN
                     : field_of(timeline, world, track, PAUSED).as.boolean ? STILL
                                                                           : SHOWN;
    sample_orders(timeline, world, track, &state);
    if (track->touched)
        state.phases = sample_phases(timeline, world, track);
    track->touched = false;
    add_state(track, state, tm_game_now(world));
}

static void note_gone(Track *track, trigmap_time time) {
    add_state(track, (UnitState){.owner = last_state(track).owner, .type = last_state(track).type, .presence = GONE},
              time);
    track->orders_print = 0;
}

/* So that a unit's life, phase and orders agree with the trace between samples. One that is new or back has no place
 * yet, and waits for the next sample. */
static void sample_touched(TmTimeline *timeline, trigmap_world *world) {
    for (guint i = 0; i < timeline->touched->len; i++) {
        Track *track = timeline->touched->pdata[i];
        if (last_state(track).presence == GONE)
            continue;
        if (trigmap_unit_alive(world, track->unit))
            sample_state(timeline, world, track);
        else
            note_gone(track, tm_game_now(world));
    }
}

static void sample_units(TmTimeline *timeline, trigmap_world *world) {
    g_autoptr(GPtrArray) before = timeline->living;
    timeline->living = g_ptr_array_sized_new(before->len);
    trigmap_value units = trigmap_list_value(NULL, 0);
    trigmap_units(world, &units);
    for (size_t i = 0; i < units.as.list.count; i++) {
        Track *track = track_of(timeline, world, units.as.list.items[i].as.unit);
        sample_place(timeline, world, track);
        sample_state(timeline, world, track);
        track->sample = timeline->samples;
        g_ptr_array_add(timeline->living, track);
    }
    for (guint i = 0; i < before->len; i++) {
        Track *track = before->pdata[i];
        if (track->sample != timeline->samples)
            note_gone(track, tm_game_now(world));
    }
}

void tm_timeline_watch(TmTimeline *timeline, trigmap_world *world, trigmap_time next) {
    trigmap_time now = tm_game_now(world);
    trigmap_time period = timeline->living->len / UNITS_PER_MILLISECOND;
    if (timeline->samples == 0)
        timeline->start = now;
    if (now - timeline->sampled >= period || next - now >= MIN(period, REST_MS)) {
        timeline->samples++;
        timeline->sampled = now;
        sample_units(timeline, world);
        add_new_players(timeline, world);
        sample_variables(timeline, world);
    } else {
        sample_touched(timeline, world);
    }
    g_ptr_array_set_size(timeline->touched, 0);
    timeline->watched = now;
}

/* == The page == */

static json_t *track_json(const Track *track, TmKeptTexts *kept) {
    json_t *object =
        tm_json_object("name", json_integer(tm_texts_keep(kept, track->name)), "type", json_integer(track->type), NULL);
    json_t *path = tm_json_array_in(object, "path");
    for (guint i = 0; i < track->path->len; i++) {
        const Waypoint *waypoint = &g_array_index(track->path, Waypoint, i);
        json_array_append_new(path, json_integer(waypoint->time));
        for (int axis = 0; axis < 2; axis++)
            json_array_append_new(path, tm_json_real(round(waypoint->at[axis] * PLACES_PER_UNIT) / PLACES_PER_UNIT));
    }
    json_t *states = tm_json_array_in(object, "states");
    for (guint i = 0; i < track->states->len; i++) {
        const UnitState *state = &g_array_index(track->states, UnitState, i);
        json_array_append_new(states, json_integer(state->time));
        json_array_append_new(states, json_integer(state->presence));
        json_array_append_new(states, json_integer(state->owner));
        json_array_append_new(states, tm_json_real(state->life));
        json_array_append_new(states, tm_json_real(state->max_life));
        json_array_append_new(states, json_integer(tm_texts_keep(kept, state->orders)));
        json_array_append_new(states, json_integer(tm_texts_keep(kept, state->phases)));
        json_array_append_new(states, json_integer(state->type));
    }
    return object;
}

static json_t *variable_json(const TmTimeline *timeline, const TrackedVariable *variable, TmKeptTexts *kept) {
    json_t *changes = json_array();
    for (guint i = 0; i < variable->changes->len; i++) {
        const VariableChange *change = &g_array_index(variable->changes, VariableChange, i);
        json_array_append_new(changes, json_integer(change->time));
        json_array_append_new(changes, json_integer(tm_texts_keep(kept, change->text)));
    }
    int entry = tm_view_entry_by_id(timeline->view, category_of(variable), variable->id);
    return tm_json_object("entry", json_integer(entry), "player", json_integer(variable->player), "changes", changes,
                          NULL);
}

void tm_write_tracks(GString *out, const TmTimeline *timeline, TmKeptTexts *kept) {
    tm_json_open_array(out, "players");
    for (guint i = 0; i < timeline->players->len; i++)
        tm_json_add_item(out, tm_json_text(timeline->players->pdata[i]));
    g_string_append_c(out, ']');
    tm_json_open_array(out, "units");
    for (guint i = 0; i < timeline->tracks->len; i++)
        tm_json_add_item(out, track_json(timeline->tracks->pdata[i], kept));
    g_string_append_c(out, ']');
    tm_json_open_array(out, "variables");
    for (guint i = 0; i < timeline->variables->len; i++)
        tm_json_add_item(out, variable_json(timeline, &g_array_index(timeline->variables, TrackedVariable, i), kept));
    g_string_append_c(out, ']');
}
