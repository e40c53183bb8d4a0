/* Reads who the players are, and then each one's fields, goals and behaviors. */
#include "run/save/read-players.h"

#include "run/engine/side-changes.h"
#include "run/save/behaves.h"
#include "run/save/match-names.h"
#include "run/save/read-fields.h"
#include "run/save/read-names.h"
#include "run/save/read-triggers.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/objectives.h"
#include "run/store/players.h"
#include "run/store/stack.h"

#include <string.h>

static void refuse_namesake(TmReader *reader, const char *name) {
    if (!reader->carries)
        tm_reject(reader, "two players have one name");
    if (reader->failed)
        return;
    tm_help(tm_file_error(reader->errors, reader->path, "map-changed", "two of the save's players would be '%s'", name),
            "rename the player to something that no other has");
    tm_stop_reading(reader);
}

void tm_add_player_range(TmReader *reader, uint32_t id, uint32_t count) {
    g_array_append_vals(reader->players, &(TmPlayerRange){reader->player_count + 1, id}, 1);
    reader->player_count += count;
}

static void restore_removed(TmReader *reader) {
    TmWorld *world = reader->world;
    uint32_t count = (uint32_t)tm_scan_number(reader, 1, TM_LAST_PLAYER_ID - world->players.last_id);
    if (!reader->failed) {
        tm_add_player_range(reader, world->players.last_id + 1, count);
        tm_skip_player_ids(world, count);
    }
    tm_scan_close(reader);
}

/* The map's players come first, so a rename goes to one of those and not to a namesake that the host has added. A
 * player that the map no longer declares stays, like one that the host added. */
static void restore_name(TmReader *reader, bool *is_taken) {
    const char *name = tm_scan_string(reader);
    uint32_t id = tm_find_saved_name(reader, TRIGMAP_PLAYERS, name);
    if (!tm_require(reader, *name != '\0', "a player has no name"))
        return;
    if (id != 0 && !is_taken[id]) {
        is_taken[id] = true;
    } else if (tm_player_named(reader->world, name) != 0) {
        refuse_namesake(reader, name);
    } else {
        id = (uint32_t)tm_player_add(reader->world, name, NULL);
        tm_within_limits(reader, id != 0);
    }
    tm_add_player_range(reader, id, 1);
}

void tm_restore_player_names(TmReader *reader) {
    TmWorld *world = reader->world;
    uint32_t declared = tm_map_count(world->map, TRIGMAP_PLAYERS);
    for (uint32_t id = 1; id <= declared && !reader->failed; id++) {
        const TmPlayerDecl *player = tm_map_get(world->map, TRIGMAP_PLAYERS, id);
        tm_within_limits(reader, tm_player_add(world, player->decl.name, &player->initial_setup) != 0);
    }
    bool *is_taken = TM_NEW_ARRAY(&reader->arena, bool, (size_t)declared + 1);
    tm_scan_expect(reader, "players");
    while (tm_scan_more(reader))
        if (tm_scan_open(reader, "removed"))
            restore_removed(reader);
        else
            restore_name(reader, is_taken);
    tm_scan_close(reader);
}

/* A goal that is only brought back is no new end for the world. */
static TmGoal *give_goal(TmReader *reader, uint32_t id, uint8_t status, TmSlot text) {
    TmWorld *world = reader->world;
    TmObjective *objective = &world->objectives[id];
    TmObjective before = *objective;
    TmGoal *goal = tm_give_goal(world, reader->holder.id, id, status, text);
    objective->latest_end = before.latest_end;
    if (objective->active == 0)
        tm_set_objective(world, id, before.active > 0 ? before.latest_end : before.status);
    tm_within_limits(reader, goal != NULL);
    return goal;
}

static void restore_goal(TmReader *reader) {
    const TmDecl *objective = tm_scan_decl(reader, TRIGMAP_OBJECTIVES);
    if (objective == NULL) {
        tm_drop(reader, "a player's objective '%s'", reader->name);
        tm_scan_leave(reader);
        return;
    }
    uint8_t status = (uint8_t)tm_scan_number(reader, TRIGMAP_OBJECTIVE_ACTIVE, TRIGMAP_OBJECTIVE_FAILED);
    TmSlot text = {0};
    tm_scan_text(reader, &text);
    TmGoal *goal = give_goal(reader, objective->id, status, text);
    if (goal != NULL) {
        goal->done = tm_scan_any(reader);
        goal->total = tm_scan_any(reader);
    }
    tm_scan_close(reader);
}

/* Version 1 has one status for all, so those who are present get it. */
static void share_objectives(TmReader *reader) {
    const TmWorld *world = reader->world;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_OBJECTIVES) && !reader->failed; id++)
        if (world->objectives[id].status != TRIGMAP_OBJECTIVE_UNKNOWN)
            give_goal(reader, id, world->objectives[id].status, (TmSlot){0});
}

/* Whether it is present or defeated is this world's to say, and so are the sides of the map's own players. */
static bool travels(const TmWorld *world, int64_t player, const TmVariable *field) {
    if (field->offset == TM_PLAYER_TEAM || field->offset == TM_PLAYER_NEUTRAL)
        return player > tm_map_count(world->map, TRIGMAP_PLAYERS);
    return field->offset != TM_PLAYER_PRESENT && field->offset != TM_PLAYER_DEFEATED;
}

/* Others may watch a traveller's fields. */
static void change_fields(TmWorld *world, int64_t player, const TmSlot *slots) {
    const TmVariables *fields = &world->map->player_fields;
    for (uint32_t i = 0; i < fields->count; i++) {
        const TmVariable *field = fields->at[i];
        const TmSlot *value = slots + field->offset;
        if (travels(world, player, field) &&
            memcmp(value, tm_player(world, player)->fields + field->offset, field->type->width * sizeof(TmSlot)) != 0)
            tm_change_player_field(world, player, field, value);
    }
}

static void restore_fields(TmReader *reader, int64_t player) {
    TmWorld *world = reader->world;
    TmSlot *fields = tm_player(world, player)->fields;
    TmSlot *read = tm_stack_push(world, world->map->player_fields.width);
    TmInitialValues initial = tm_player_initial_values(world, (uint32_t)player);
    tm_copy_slots(read, fields, world->map->player_fields.width);
    tm_restore_members(reader, reader->outline->decls[TRIGMAP_PLAYER_FIELDS], read, TM_OWNED);
    tm_follow_initial_values(reader, &initial, read);
    if (reader->travel == NULL) {
        tm_copy_slots(fields, read, world->map->player_fields.width);
        tm_set_presence(world, player, read[TM_PLAYER_PRESENT].i != 0);
    } else if (!reader->failed) {
        change_fields(world, player, read);
    }
    tm_stack_pop(world, read);
}

void tm_restore_player(TmReader *reader) {
    int64_t player = tm_scan_player(reader, false);
    if (!tm_require(reader, tm_player_exists(reader->world, player), "a player that isn't there has fields"))
        return;
    reader->holder = (TmHolder){.id = (uint32_t)player, .is_player = true};
    restore_fields(reader, player);
    if (reader->version == 1 && tm_player(reader->world, player)->fields[TM_PLAYER_PRESENT].i != 0)
        share_objectives(reader);
    while (tm_scan_open(reader, "goal"))
        restore_goal(reader);
    tm_restore_instances(reader);
    if (reader->travel == NULL)
        tm_compare_behaves(reader);
    reader->holder = (TmHolder){0};
    tm_scan_close(reader);
}
