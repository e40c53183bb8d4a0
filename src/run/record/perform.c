/* Does again what a line says that the host did. All of it is checked, as the host's own calls are. */
#include "run/record/perform.h"

#include "run/api/inputs.h"
#include "run/record/journal.h"
#include "run/record/values.h"
#include "run/save/arrival.h"
#include "run/store/exchange.h"

#include <string.h>

/* A line being done. Each function below reads the rest of it, and makes its call only if all of it was good. */
typedef struct RecordedCall {
    TmItems *line;
    TmWorld *world;
    TmFactKind kind;
    trigmap_value subject;
    const void *decl;
    trigmap_id id;
    int mode;
} RecordedCall;

static trigmap_value simple(RecordedCall *call, TmKind kind) {
    return tm_item_value(call->line, call->world, tm_simple_type(call->world->map, kind));
}

static trigmap_unit unit(RecordedCall *call) {
    return simple(call, TM_UNIT).as.unit;
}

static bool is_good(RecordedCall *call) {
    return tm_item_finish(call->line);
}

static trigmap_ticket ticket(RecordedCall *call, bool stopping) {
    int64_t place = 0;
    tm_unit_place(call->world, unit(call), &place);
    trigmap_ticket found = tm_ticket_of(call->world, place, stopping);
    if (found == 0 && place != 0)
        tm_item_problem(call->line, "the unit has no order going on");
    return found;
}

static trigmap_status spawn(RecordedCall *call) {
    TmWorld *world = call->world;
    const char *word = tm_item_word(call->line);
    int64_t key = tm_unit_key(word);
    TmMention *mention = key < 0 ? tm_mention(world->journal, key) : NULL;
    const char *name = tm_arena_strndup(call->line->arena, word, strcspn(word, "@"));
    const TmDecl *type = tm_item_name(call->line, world, TRIGMAP_UNIT_TYPES, name);
    trigmap_id owner = simple(call, TM_PLAYER).as.id;
    trigmap_point at = simple(call, TM_POINT).as.point;
    uint64_t id = tm_item_count(call->line, 10);
    bool kept = tm_item_is(call->line, "kept");
    if (mention == NULL)
        tm_item_problem(call->line, "'%s' has no alias", word);
    if (mention == NULL || !is_good(call))
        return TRIGMAP_OK;
    world->journal->last_alias = (uint64_t)-key;
    trigmap_status status = trigmap_unit_spawned(world, type->id, owner, at, id, &mention->handle);
    /* While it waits in the inbox, it may come up in a call, which names it by that alias. */
    if (status == TRIGMAP_OK && world->callbacks == 0) {
        world->journal->last_alias--;
        tm_give_alias(world, (uint32_t)mention->handle);
    }
    return status == TRIGMAP_OK && kept ? trigmap_unit_keep(world, mention->handle, true) : status;
}

static trigmap_status give_orders(RecordedCall *call) {
    const char *name = tm_item_text(call->line);
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(trigmap_new_order));
    while (tm_item_peek(call->line) != '\0') {
        const TmEntry *entry = tm_item_name(call->line, call->world, TRIGMAP_ORDERS, tm_item_word(call->line));
        if (entry != NULL) {
            trigmap_new_order order = {entry->decl.id, tm_item_args(call->line, call->world, &entry->params),
                                       entry->params.count};
            g_array_append_val(orders, order);
        }
    }
    trigmap_status status = TRIGMAP_OK;
    if (is_good(call)) {
        status = trigmap_give_orders(call->world, call->subject.as.unit, (trigmap_order_mode)call->mode, name,
                                     (const trigmap_new_order *)(void *)orders->data, orders->len);
    }
    g_array_unref(orders);
    return status;
}

static trigmap_status walk(RecordedCall *call) {
    trigmap_value given = simple(call, TM_REAL);
    double speed = given.kind == TRIGMAP_INT ? (double)given.as.integer : given.as.real;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(trigmap_point));
    while (call->line->problem == NULL && tm_item_peek(call->line) != '\0') {
        trigmap_point point = simple(call, TM_POINT).as.point;
        g_array_append_val(points, point);
    }
    return is_good(call) ? trigmap_unit_walks(call->world, call->subject.as.unit,
                                              (const trigmap_point *)(void *)points->data, points->len, speed)
                         : TRIGMAP_OK;
}

static void read_head(RecordedCall *call) {
    const TmFactForm *form = &tm_fact_forms[call->kind];
    const char *const *modes = form->mode.words;
    if (form->subject == TM_OF_UNIT || form->subject == TM_OF_PLAYER)
        call->subject = simple(call, form->subject == TM_OF_UNIT ? TM_UNIT : TM_PLAYER);
    if (form->id.category == TRIGMAP_PLAYERS)
        call->id = simple(call, TM_PLAYER).as.id;
    else if (form->id.what != NULL)
        call->decl = tm_item_name(call->line, call->world, form->id.category, tm_item_word(call->line));
    if (call->decl != NULL) {
        call->id = ((const TmDecl *)call->decl)->id;
        if (form->subject == TM_OF_HOLDER)
            call->subject = simple(call, ((const TmBehavior *)call->decl)->of_player ? TM_PLAYER : TM_UNIT);
    }
    while (modes[call->mode] != NULL && !tm_item_is(call->line, modes[call->mode]))
        call->mode++;
    if (call->mode > 0 && modes[call->mode] == NULL)
        tm_item_problem(call->line, "a word such as '%s' is missing", modes[0]);
}

static trigmap_status report_fact(RecordedCall *call) {
    const TmFactForm *form = &tm_fact_forms[call->kind];
    /* The subject of a spawn isn't there yet. */
    if (call->kind == TM_FACT_SPAWNED)
        return spawn(call);
    read_head(call);
    if (call->line->problem != NULL)
        return TRIGMAP_OK;
    if (form->payload == TM_ORDER_BLOCK)
        return give_orders(call);
    if (form->payload == TM_WITH_POINTS)
        return walk(call);

    trigmap_value values[TM_MOST_FACT_VALUES];
    TmFactArgs args = {.subject = call->subject, .id = call->id, .mode = call->mode, .values = values};
    if (form->payload == TM_ARGUMENTS) {
        TmVariables params = tm_fact_params(call->world, &(TmFact){.kind = (uint16_t)call->kind, .id = call->id});
        args.values = tm_item_args(call->line, call->world, &params);
        args.count = params.count;
    } else if (form->payload == TM_VARIABLE_VALUE) {
        g_assert(call->decl != NULL);
        values[0] = tm_item_value(call->line, call->world, ((const TmVariable *)call->decl)->type);
    } else if (form->payload == TM_TICKET) {
        values[0] = trigmap_int_value((int64_t)ticket(call, false));
    }
    for (size_t i = 0; form->values[i].what != NULL; i++)
        values[i] = simple(call, form->values[i].kind);
    return is_good(call) ? tm_send_fact(call->world, call->kind, &args) : TRIGMAP_OK;
}

static trigmap_status add_player(RecordedCall *call) {
    const char *name = tm_item_text(call->line);
    return is_good(call) ? trigmap_add_player(call->world, name, &call->id) : TRIGMAP_OK;
}

static trigmap_status import_player(RecordedCall *call) {
    TmWorld *world = call->world;
    const char *encoded = tm_item_text(call->line);
    int64_t elapsed = tm_item_int(call->line);
    bool has_place = tm_item_peek(call->line) != '\0';
    TmSlot place[TM_POINT_WIDTH];
    trigmap_status status =
        has_place ? tm_import_point(world, "the place", simple(call, TM_POINT).as.point, place) : TRIGMAP_OK;
    if (status != TRIGMAP_OK || !is_good(call))
        return status;
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(encoded, &size);
    trigmap_save *save = trigmap_save_from_bytes(bytes, size, NULL);
    TmDiagnostics *errors = tm_diagnostics_new();
    TmArrival *arrival = tm_arrival_new(world, save, MIN(elapsed, TRIGMAP_TIME_MAX), has_place ? place : NULL, errors);
    if (arrival == NULL || !tm_admit(world, arrival, errors))
        status = tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s", trigmap_diagnostics_get(errors, 0)->message);
    g_clear_pointer(&arrival, tm_arrival_release);
    trigmap_diagnostics_free(errors);
    trigmap_save_free(save);
    return status;
}

static trigmap_status report_error(RecordedCall *call) {
    const char *message = tm_item_text(call->line);
    return is_good(call) ? trigmap_report_error(call->world, message) : TRIGMAP_OK;
}

static trigmap_status set_id(RecordedCall *call) {
    trigmap_unit marked = unit(call);
    uint64_t id = tm_item_count(call->line, 10);
    return is_good(call) ? trigmap_unit_set_id(call->world, marked, id) : TRIGMAP_OK;
}

static trigmap_status keep(RecordedCall *call) {
    trigmap_unit kept = unit(call);
    return is_good(call) ? trigmap_unit_keep(call->world, kept, call->mode != 0) : TRIGMAP_OK;
}

static trigmap_status store_progress(RecordedCall *call) {
    trigmap_ticket order = ticket(call, call->mode != 0);
    int64_t progress = tm_item_int(call->line);
    return is_good(call) ? trigmap_order_progress(call->world, order, progress) : TRIGMAP_OK;
}

typedef trigmap_status (*PerformFn)(RecordedCall *call);

/* NULL for an unknown word. */
static PerformFn find(const char *word, RecordedCall *call) {
    static const struct {
        const char *word;
        PerformFn perform;
        int mode;
    } others[] = {{"add_player", add_player, 0},
                  {"import_player", import_player, 0},
                  {"error", report_error, 0},
                  {"id", set_id, 0},
                  {"keep", keep, 1},
                  {"release", keep, 0},
                  {"progress", store_progress, 0},
                  {"stopped_at", store_progress, 1}};
    for (int kind = 0; kind < TM_FACT_KIND_COUNT; kind++) {
        if (strcmp(word, tm_fact_forms[kind].word) == 0) {
            call->kind = (TmFactKind)kind;
            return report_fact;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (strcmp(word, others[i].word) == 0) {
            call->mode = others[i].mode;
            return others[i].perform;
        }
    }
    return NULL;
}

bool tm_is_recorded_call(const char *word) {
    return find(word, &(RecordedCall){0}) != NULL;
}

void tm_perform(TmItems *line, TmWorld *world) {
    RecordedCall call = {.line = line, .world = world};
    PerformFn perform = find(tm_item_word(line), &call);
    if (perform == NULL)
        tm_item_problem(line, "the game is not called here");
    else if (perform(&call) != TRIGMAP_OK)
        tm_item_problem(line, "%s", trigmap_world_error(world));
}
