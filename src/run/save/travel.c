/* The public calls on players that travel, and on banks. */
#include "base/limits.h"
#include "run/api/advance.h"
#include "run/api/inputs.h"
#include "run/api/world.h"
#include "run/save/read-travel.h"
#include "run/save/save.h"
#include "run/save/write-travel.h"
#include "run/store/exchange.h"

static trigmap_status check_moment(TmWorld *world, const char *verb) {
    if (world->advancing || world->inbox.in_batch)
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "nothing can be %s inside a %s", verb,
                         world->advancing ? "callback" : "batch");
    return TRIGMAP_OK;
}

/* What the host has reported so far comes first. A replay's world takes no advance but its own. */
static void do_what_waits(TmWorld *world) {
    if (!world->reporting && trigmap_next_due(world) <= trigmap_now(world))
        tm_advance(world, world->now, NULL);
}

static bool prepare_export(TmWorld *world) {
    if (world == NULL || check_moment(world, "exported") != TRIGMAP_OK)
        return false;
    do_what_waits(world);
    return tm_may_save(world, "exported") == TRIGMAP_OK;
}

trigmap_save *trigmap_export_player(trigmap_world *world, trigmap_id player, const trigmap_export_options *options) {
    trigmap_export_options full;
    if (world == NULL || tm_import_player(world, "the player", player, false) != TRIGMAP_OK)
        return NULL;
    if (!tm_options_copy(&full, sizeof full, options)) {
        tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the options have a wrong size: start from their _INIT macro");
        return NULL;
    }
    if (!prepare_export(world))
        return NULL;
    GString *bytes = tm_save_begin(TM_PLAYER_SAVE);
    return tm_save_finish(world, bytes, tm_write_traveller(world, player, full.units, bytes), full.blob,
                          full.blob_size);
}

trigmap_save *trigmap_export_bank(trigmap_world *world) {
    if (!prepare_export(world))
        return NULL;
    GString *bytes = tm_save_begin(TM_BANK_SAVE);
    return tm_save_finish(world, bytes, tm_write_bank(world, bytes), NULL, 0);
}

static bool is_accepted(const TmWorld *world, trigmap_status status, TmDiagnostics *errors) {
    if (status != TRIGMAP_OK)
        tm_file_error(errors, "", "wrong-call", "%s", world != NULL ? trigmap_world_error(world) : "there is no world");
    return status == TRIGMAP_OK;
}

static bool may_import(TmWorld *world, TmDiagnostics *errors) {
    trigmap_status status = tm_may_change(world);
    return is_accepted(world, status == TRIGMAP_OK ? check_moment(world, "imported") : status, errors);
}

static trigmap_status check_options(TmWorld *world, const trigmap_import_options *given, trigmap_import_options *full,
                                    TmSlot *place) {
    if (!tm_options_copy(full, sizeof *full, given))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the options have a wrong size: start from their _INIT macro");
    if (full->elapsed != NULL && (*full->elapsed < 0 || *full->elapsed > TRIGMAP_TIME_MAX))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the elapsed time is negative, or past TRIGMAP_TIME_MAX");
    return full->at != NULL ? tm_import_point(world, "the place", *full->at, place) : TRIGMAP_OK;
}

static trigmap_value lend_units(TmWorld *world, const GArray *handles) {
    trigmap_value *items = TM_NEW_ARRAY(&world->lent, trigmap_value, handles->len);
    for (guint i = 0; i < handles->len; i++)
        items[i] = trigmap_unit_value(g_array_index(handles, trigmap_unit, i));
    return trigmap_list_value(items, handles->len);
}

trigmap_id trigmap_import_player(trigmap_world *world, const trigmap_save *save, const trigmap_import_options *options,
                                 trigmap_value *units, trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    trigmap_import_options full;
    TmSlot place[TM_POINT_WIDTH];
    TmArrival *arrival = NULL;
    trigmap_id player = 0;
    if (may_import(world, errors) && is_accepted(world, check_options(world, options, &full, place), errors))
        arrival = tm_arrival_new(world, save, full.elapsed != NULL ? *full.elapsed : -1, full.at != NULL ? place : NULL,
                                 errors);
    if (arrival != NULL)
        do_what_waits(world);
    if (arrival != NULL && tm_admit(world, arrival, errors)) {
        tm_advance(world, world->now, NULL);
        player = arrival->player;
        if (units != NULL)
            *units = lend_units(world, arrival->units);
        trigmap_diagnostics_free(errors);
        errors = g_steal_pointer(&arrival->report);
    }
    g_clear_pointer(&arrival, tm_arrival_release);
    tm_hand_over(errors, diagnostics);
    return player;
}

bool trigmap_import_bank(trigmap_world *world, const trigmap_save *save, trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    TmSaveText text;
    bool is_read =
        may_import(world, errors) &&
        is_accepted(world,
                    world->stage == TM_OVER ? tm_refuse(world, TRIGMAP_ERROR_STATE, "the game is over") : TRIGMAP_OK,
                    errors) &&
        tm_save_text(save, TM_BANK_SAVE, &text, errors) && tm_read_bank(world, &text, errors);
    tm_hand_over(errors, diagnostics);
    return is_read;
}

trigmap_status trigmap_remove_player(trigmap_world *world, trigmap_id player) {
    trigmap_status status = tm_may_change(world);
    status = status == TRIGMAP_OK ? check_moment(world, "removed") : status;
    status = status == TRIGMAP_OK ? tm_import_player(world, "the player", player, false) : status;
    if (status != TRIGMAP_OK)
        return status;
    if (player <= tm_map_count(world->map, TRIGMAP_PLAYERS))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "'%s' is one of the map's players, which stay",
                         tm_player(world, player)->name);
    do_what_waits(world);
    /* Two facts, so that the triggers of its leaving find it whole. */
    if (tm_player(world, player)->fields[TM_PLAYER_PRESENT].i != 0)
        status = trigmap_player_left(world, player);
    if (status == TRIGMAP_OK)
        status = tm_send_fact(world, TM_FACT_PLAYER_REMOVED,
                              &(TmFactArgs){.subject = trigmap_id_value(TRIGMAP_PLAYER, player)});
    if (status == TRIGMAP_OK)
        status = tm_advance(world, world->now, NULL);
    return status == TRIGMAP_OK && tm_player_exists(world, player)
               ? tm_refuse(world, TRIGMAP_ERROR_STATE, "the game is over")
               : status;
}
