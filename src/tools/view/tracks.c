/* Samples a world's units and variables, and keeps only what changes. */
#include "tools/view/tracks.h"
#include "tools/view/cards.h"
#include "tools/view/digests.h"
#include "tools/view/prose.h"

#include "run/debug/debug.h"

#include <math.h>

/* A sample looks at every unit, so samples are a millisecond apart for each so many units. */
enum { UNITS_PER_MILLISECOND = 40 };
/* After a rest this long, a unit that has moved is taken to have stood until the last moment. */
enum { REST_MS = 250, LAST_MOMENT_MS = 50 };
/* A card is looked at whenever the trace names its unit or player. Of the others, a sample looks at about so many. */
enum { CARDS_IN_SAMPLE = 200 };
enum { MOST_ORDERS_SHOWN = 12 };
#define PLACE_TOLERANCE 0.02
#define PLACES_PER_UNIT 100.0

enum { TYPE, POSITION, OWNER, LIFE, MAX_LIFE, HIDDEN, PAUSED, FIELD_COUNT };
typedef enum Presence { GONE, SHOWN, UNSEEN, STILL } Presence;

typedef struct Waypoint {
    trigmap_time time;
    double at[2];
} Waypoint;

typedef struct UnitState {
    trigmap_time time;
    double life, max_life;
    Presence presence;
    uint32_t owner, orders;
    int type; /* its entry, or -1 */
} UnitState;

typedef struct Track {
    trigmap_unit unit;
    uint32_t number, name;
    int type; /* the entry of the one that it began with, or -1 */
    GArray *path, *states;
    double slowest[2], fastest[2]; /* the speeds at which the path's last leg stays near all that it replaced */
    uint64_t orders_digest;
    uint32_t sample; /* the latest that saw it */
    bool touched, is_kept;
    TmCard card;
} Track;

typedef struct PlayerTrack {
    char *name; /* empty if it was removed before it could be seen */
    bool touched, is_kept;
    TmCard card;
} PlayerTrack;

typedef struct VariableChange {
    trigmap_time time;
    uint32_t text;
} VariableChange;

/* One of the map's variables, or a property of one player. */
typedef struct TrackedVariable {
    trigmap_id id;
    trigmap_id player; /* or 0 */
    bool removed;      /* its player has been */
    uint64_t digest;
    GArray *changes;
} TrackedVariable;

struct TmTracks {
    GPtrArray *units;
    GHashTable *by_handle;
    GHashTable *by_holder; /* the latest that the map's values hold as this number */
    GPtrArray *living;     /* the tracks of the latest sample */
    GPtrArray *touched;    /* those that the trace has named since the last look */
    trigmap_id fields[FIELD_COUNT];
    GArray *players; /* by id - 1 */
    GArray *variables;
    trigmap_time sampled;
    uint32_t samples;
};

static void free_track(void *item) {
    Track *track = item;
    g_array_unref(track->path);
    g_array_unref(track->states);
    tm_card_clear(&track->card);
    g_free(track);
}

static void clear_player(void *player) {
    g_free(((PlayerTrack *)player)->name);
    tm_card_clear(&((PlayerTrack *)player)->card);
}

static void clear_variable(void *variable) {
    g_array_unref(((TrackedVariable *)variable)->changes);
}

static void add_variable(TmTracks *tracks, trigmap_id id, trigmap_id player) {
    TrackedVariable variable = {
        .id = id, .player = player, .changes = g_array_new(FALSE, FALSE, sizeof(VariableChange))};
    g_array_append_val(tracks->variables, variable);
}

static trigmap_category category_of(const TrackedVariable *variable) {
    return variable->player != 0 ? TRIGMAP_PLAYER_FIELDS : TRIGMAP_VARIABLES;
}

TmTracks *tm_tracks_new(const TmMap *map) {
    static const char *const names[FIELD_COUNT] = {"type", "position", "owner", "life", "max_life", "hidden", "paused"};
    TmTracks *tracks = g_new0(TmTracks, 1);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        tracks->fields[i] = ((const TmDecl *)tm_map_built_in(map, TRIGMAP_UNIT_FIELDS, names[i]))->id;
    tracks->units = g_ptr_array_new_with_free_func(free_track);
    tracks->by_handle = g_hash_table_new(g_int64_hash, g_int64_equal);
    tracks->by_holder = g_hash_table_new(NULL, NULL);
    tracks->living = g_ptr_array_new();
    tracks->touched = g_ptr_array_new();
    tracks->players = g_array_new(FALSE, FALSE, sizeof(PlayerTrack));
    g_array_set_clear_func(tracks->players, clear_player);
    tracks->variables = g_array_new(FALSE, FALSE, sizeof(TrackedVariable));
    g_array_set_clear_func(tracks->variables, clear_variable);
    for (trigmap_id id = 1; id <= tm_map_count(map, TRIGMAP_VARIABLES); id++)
        add_variable(tracks, id, 0);
    return tracks;
}

void tm_tracks_free(TmTracks *tracks) {
    g_array_unref(tracks->variables);
    g_array_unref(tracks->players);
    g_ptr_array_unref(tracks->touched);
    g_ptr_array_unref(tracks->living);
    g_hash_table_unref(tracks->by_holder);
    g_hash_table_unref(tracks->by_handle);
    g_ptr_array_unref(tracks->units);
    g_free(tracks);
}

/* Whether this sample looks at the card of this one of so many. */
static bool is_cards_turn(const TmTracks *tracks, guint number, guint count) {
    return (number + tracks->samples) % (1 + count / CARDS_IN_SAMPLE) == 0;
}

/* == Players and variables == */

static void add_new_players(TmTimeline *timeline, trigmap_world *world) {
    for (trigmap_id player = timeline->tracks->players->len + 1; player <= trigmap_player_count(world); player++) {
        /* One that was removed before it could be seen still has its place, since ids index the names. */
        const char *name = trigmap_player_name(world, player);
        PlayerTrack track = {.name = g_strdup(name != NULL ? name : ""),
                             .touched = true,
                             .is_kept = name != NULL && tm_timeline_keeps(timeline, name)};
        g_array_append_val(timeline->tracks->players, track);
        for (trigmap_id id = 1; name != NULL && id <= tm_map_count(timeline->view->map, TRIGMAP_PLAYER_FIELDS); id++)
            if (tm_view_entry_by_id(timeline->view, TRIGMAP_PLAYER_FIELDS, id) >= 0)
                add_variable(timeline->tracks, id, player);
    }
}

void tm_track_touch_player(TmTimeline *timeline, trigmap_world *world, trigmap_id player) {
    if (player == 0)
        return;
    add_new_players(timeline, world);
    g_array_index(timeline->tracks->players, PlayerTrack, player - 1).touched = true;
}

bool tm_player_is_kept(const TmTimeline *timeline, trigmap_id player) {
    const GArray *players = timeline->tracks->players;
    return player != 0 && player <= players->len && g_array_index(players, PlayerTrack, player - 1).is_kept;
}

static void sample_players(TmTimeline *timeline, trigmap_world *world) {
    add_new_players(timeline, world);
    GArray *players = timeline->tracks->players;
    for (guint i = 0; i < players->len; i++) {
        PlayerTrack *player = &g_array_index(players, PlayerTrack, i);
        if (player->touched || is_cards_turn(timeline->tracks, i, players->len))
            tm_card_look_at_player(timeline, world, &player->card, i + 1);
        player->touched = false;
    }
}

static void sample_variables(TmTimeline *timeline, trigmap_world *world) {
    for (guint i = 0; i < timeline->tracks->variables->len; i++) {
        TrackedVariable *variable = &g_array_index(timeline->tracks->variables, TrackedVariable, i);
        trigmap_value value;
        if (variable->removed)
            continue;
        if (variable->player != 0 && trigmap_player_name(world, variable->player) == NULL) {
            variable->removed = true;
            VariableChange change = {tm_game_now(world),
                                     tm_texts_add(timeline->texts, tm_words("(removed)", "（已移除）"))};
            g_array_append_val(variable->changes, change);
            continue;
        }
        if ((variable->player != 0 ? trigmap_get_player_field(world, variable->player, variable->id, &value)
                                   : trigmap_get_variable(world, variable->id, &value)) != TRIGMAP_OK)
            continue;
        uint64_t digest = tm_digest_value(0, &value);
        if (variable->changes->len > 0 && digest == variable->digest)
            continue;
        variable->digest = digest;
        const trigmap_info *info = trigmap_map_info(timeline->view->map, category_of(variable), variable->id);
        g_autofree char *text = tm_format_briefly(world, info->type, value);
        const TmVariable *declared = tm_map_get(timeline->view->map, category_of(variable), variable->id);
        TmSentence said = tm_say_formatted(tm_timeline_scratch_view(timeline), declared->type, text);
        VariableChange change = {tm_game_now(world), tm_texts_add(timeline->texts, said)};
        g_array_append_val(variable->changes, change);
    }
}

/* == Units == */

static trigmap_value field_of(const TmTimeline *timeline, trigmap_world *world, const Track *track, int field) {
    trigmap_value value = {0};
    trigmap_get_field(world, track->unit, timeline->tracks->fields[field], &value);
    return value;
}

static Track *track_of(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit) {
    Track *track = g_hash_table_lookup(timeline->tracks->by_handle, &unit);
    if (track != NULL)
        return track;
    const char *name = trigmap_unit_name(world, unit);
    track = g_new0(Track, 1);
    track->unit = unit;
    track->number = timeline->tracks->units->len;
    track->name = tm_timeline_text(timeline, name != NULL ? name : "?");
    track->type = tm_view_entry_by_id(timeline->view, TRIGMAP_UNIT_TYPES, field_of(timeline, world, track, TYPE).as.id);
    track->path = g_array_new(FALSE, FALSE, sizeof(Waypoint));
    track->states = g_array_new(FALSE, FALSE, sizeof(UnitState));
    track->touched = true;
    track->is_kept = name != NULL && tm_timeline_keeps(timeline, name);
    g_ptr_array_add(timeline->tracks->units, track);
    g_hash_table_insert(timeline->tracks->by_holder, GUINT_TO_POINTER(tm_debug_unit(unit)), track);
    g_hash_table_insert(timeline->tracks->by_handle, &track->unit, track);
    return track;
}

int tm_track_touch(TmTimeline *timeline, trigmap_world *world, trigmap_unit unit) {
    if (unit == 0)
        return -1;
    Track *track = track_of(timeline, world, unit);
    if (!track->touched)
        g_ptr_array_add(timeline->tracks->touched, track);
    track->touched = true;
    return (int)track->number;
}

int tm_track_of_holder(const TmTimeline *timeline, int64_t unit) {
    const Track *track = g_hash_table_lookup(timeline->tracks->by_holder, GUINT_TO_POINTER(unit));
    return track != NULL ? (int)track->number : -1;
}

size_t tm_track_count(const TmTimeline *timeline) {
    return timeline->tracks->units->len;
}

bool tm_track_is_kept(const TmTimeline *timeline, int track) {
    return track >= 0 && ((const Track *)timeline->tracks->units->pdata[track])->is_kept;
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
    bool rested = now - timeline->watched > REST_MS || track->sample + 1 != timeline->tracks->samples;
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
    uint64_t digest = tm_digest_value(0, &orders);
    if (digest == track->orders_digest)
        return;
    track->orders_digest = digest;
    TmView *scratch_view = tm_timeline_scratch_view(timeline);
    GArray *lines = tm_sentence_list_new();
    for (size_t i = 0; i < MIN(orders.as.list.count, MOST_ORDERS_SHOWN); i++) {
        const trigmap_value *order = orders.as.list.items[i].as.list.items;
        const TmEntry *entry = tm_map_get(scratch_view->map, TRIGMAP_ORDERS, order->as.integer);
        tm_sentence_list_add(lines, tm_say_occurrence(scratch_view, world, entry, order + 1));
    }
    if (orders.as.list.count > MOST_ORDERS_SHOWN)
        tm_sentence_list_add(lines, tm_words("…", "…"));
    state->orders = tm_texts_add(timeline->texts, tm_join(scratch_view, lines, tm_words("\n", "\n")));
}

static UnitState last_state(const Track *track) {
    return track->states->len > 0 ? g_array_index(track->states, UnitState, track->states->len - 1)
                                  : (UnitState){.type = track->type};
}

static void add_state(Track *track, UnitState state, trigmap_time time) {
    UnitState last = last_state(track);
    state.time = time;
    if (state.presence != last.presence || state.life != last.life || state.max_life != last.max_life ||
        state.owner != last.owner || state.type != last.type || state.orders != last.orders)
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
    if (track->touched || is_cards_turn(timeline->tracks, track->number, timeline->tracks->units->len))
        tm_card_look_at_unit(timeline, world, &track->card, track->unit);
    track->touched = false;
    add_state(track, state, tm_game_now(world));
}

static void note_gone(Track *track, trigmap_time time) {
    add_state(track, (UnitState){.owner = last_state(track).owner, .type = last_state(track).type, .presence = GONE},
              time);
    track->orders_digest = 0;
}

/* So that a unit's life, card and orders agree with the trace between samples. One that is new or back has no place
 * yet, and waits for the next sample. */
static void sample_touched(TmTimeline *timeline, trigmap_world *world) {
    for (guint i = 0; i < timeline->tracks->touched->len; i++) {
        Track *track = timeline->tracks->touched->pdata[i];
        if (last_state(track).presence == GONE)
            continue;
        if (trigmap_unit_alive(world, track->unit))
            sample_state(timeline, world, track);
        else
            note_gone(track, tm_game_now(world));
    }
}

static void sample_units(TmTimeline *timeline, trigmap_world *world) {
    g_autoptr(GPtrArray) before = timeline->tracks->living;
    timeline->tracks->living = g_ptr_array_sized_new(before->len);
    trigmap_value units = trigmap_list_value(NULL, 0);
    trigmap_units(world, &units);
    for (size_t i = 0; i < units.as.list.count; i++) {
        Track *track = track_of(timeline, world, units.as.list.items[i].as.unit);
        sample_place(timeline, world, track);
        sample_state(timeline, world, track);
        track->sample = timeline->tracks->samples;
        g_ptr_array_add(timeline->tracks->living, track);
    }
    for (guint i = 0; i < before->len; i++) {
        Track *track = before->pdata[i];
        if (track->sample != timeline->tracks->samples)
            note_gone(track, tm_game_now(world));
    }
}

void tm_timeline_watch(TmTimeline *timeline, trigmap_world *world, trigmap_time next) {
    trigmap_time now = tm_game_now(world);
    trigmap_time period = timeline->tracks->living->len / UNITS_PER_MILLISECOND;
    if (!timeline->has_watched)
        timeline->start = now;
    timeline->has_watched = true;
    if (now - timeline->tracks->sampled >= period || next - now >= MIN(period, REST_MS)) {
        timeline->tracks->samples++;
        timeline->tracks->sampled = now;
        sample_units(timeline, world);
        sample_players(timeline, world);
        sample_variables(timeline, world);
    } else {
        sample_touched(timeline, world);
    }
    g_ptr_array_set_size(timeline->tracks->touched, 0);
    timeline->watched = now;
}

/* == The page == */

static json_t *track_json(const TmTimeline *timeline, const Track *track, TmTexts *page_texts) {
    json_t *object = tm_json_object("name", json_integer(tm_page_text(timeline, page_texts, track->name)), "type",
                                    json_integer(track->type), NULL);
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
        json_array_append_new(states, json_integer(tm_page_text(timeline, page_texts, state->orders)));
        json_array_append_new(states, json_integer(state->type));
    }
    return object;
}

static json_t *variable_json(const TmTimeline *timeline, const TrackedVariable *variable, TmTexts *page_texts) {
    json_t *changes = json_array();
    for (guint i = 0; i < variable->changes->len; i++) {
        const VariableChange *change = &g_array_index(variable->changes, VariableChange, i);
        json_array_append_new(changes, json_integer(change->time));
        json_array_append_new(changes, json_integer(tm_page_text(timeline, page_texts, change->text)));
    }
    int entry = tm_view_entry_by_id(timeline->view, category_of(variable), variable->id);
    return tm_json_object("entry", json_integer(entry), "player", json_integer(variable->player), "changes", changes,
                          NULL);
}

/* Takes the members of a unit's or player's object, and adds its card to them. */
static void write_holder(GString *out, const TmTimeline *timeline, json_t *members, const TmCard *card,
                         TmTexts *page_texts) {
    g_string_append(out, out->str[out->len - 1] == '[' ? "{" : ",{");
    tm_json_extend(out, members);
    tm_write_card(out, timeline, card, page_texts);
    g_string_append_c(out, '}');
}

void tm_write_tracks(GString *out, const TmTimeline *timeline, TmTexts *page_texts) {
    const GArray *players = timeline->tracks->players;
    tm_json_open_array(out, "players");
    for (guint i = 0; i < players->len; i++)
        tm_json_add_item(out, tm_json_text(g_array_index(players, PlayerTrack, i).name));
    g_string_append_c(out, ']');
    tm_json_open_array(out, "playerCards");
    for (guint i = 0; i < players->len; i++)
        write_holder(out, timeline, json_object(), &g_array_index(players, PlayerTrack, i).card, page_texts);
    g_string_append_c(out, ']');
    tm_json_open_array(out, "units");
    for (guint i = 0; i < timeline->tracks->units->len; i++) {
        const Track *track = timeline->tracks->units->pdata[i];
        write_holder(out, timeline, track_json(timeline, track, page_texts), &track->card, page_texts);
    }
    g_string_append_c(out, ']');
    tm_json_open_array(out, "variables");
    for (guint i = 0; i < timeline->tracks->variables->len; i++)
        tm_json_add_item(
            out, variable_json(timeline, &g_array_index(timeline->tracks->variables, TrackedVariable, i), page_texts));
    g_string_append_c(out, ']');
}
