/* Does again what a line says that the host did. It goes through the public calls, so all of it is checked. */
#include "run/record/scan.h"

#include "run/units.h"

#include <string.h>

/* A line being done. Each function below reads the rest of it, and makes its call only if all of it was good. */
typedef struct Deed {
    TmItems *line;
    TmWorld *world;
    TmFactKind kind;
    trigmap_value subject;
    const void *decl;
    trigmap_id id;
    int mode;
} Deed;

static trigmap_value simple(Deed *deed, TmKind kind) {
    return tm_item_value(deed->line, deed->world, tm_simple_type(deed->world->map, kind));
}

static trigmap_unit unit(Deed *deed) {
    return simple(deed, TM_UNIT).as.unit;
}

static double real(Deed *deed) {
    trigmap_value value = simple(deed, TM_REAL);
    return value.kind == TRIGMAP_INT ? (double)value.as.integer : value.as.real;
}

static bool is_good(Deed *deed) {
    return tm_item_finish(deed->line);
}

static trigmap_ticket ticket(Deed *deed, bool stopping) {
    int64_t place = 0;
    tm_unit_place(deed->world, unit(deed), &place);
    trigmap_ticket found = tm_ticket_of(deed->world, place, stopping);
    if (found == 0 && place != 0)
        tm_item_problem(deed->line, "the unit has no order going on");
    return found;
}

static trigmap_status spawn(Deed *deed) {
    TmWorld *world = deed->world;
    const char *word = tm_item_word(deed->line);
    int64_t key = tm_unit_key(word);
    TmMention *mention = key < 0 ? tm_mention(world->journal, key) : NULL;
    const char *name = tm_arena_strndup(deed->line->arena, word, strcspn(word, "@"));
    const TmDecl *type = tm_item_name(deed->line, world, TRIGMAP_UNIT_TYPES, name);
    trigmap_id owner = simple(deed, TM_PLAYER).as.id;
    trigmap_point at = simple(deed, TM_POINT).as.point;
    uint64_t id = tm_item_count(deed->line, 10);
    bool kept = tm_item_is(deed->line, "kept");
    if (mention == NULL)
        tm_item_problem(deed->line, "'%s' has no alias", word);
    if (mention == NULL || !is_good(deed))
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

static trigmap_status move(Deed *deed) {
    trigmap_point to = simple(deed, TM_POINT).as.point;
    trigmap_status (*report)(trigmap_world *, trigmap_unit, trigmap_point) =
        deed->kind == TM_FACT_REVIVED ? trigmap_unit_revived : trigmap_unit_teleported;
    report = deed->kind == TM_FACT_MOVED ? trigmap_unit_moved : report;
    return is_good(deed) ? report(deed->world, deed->subject.as.unit, to) : TRIGMAP_OK;
}

static trigmap_status pair(Deed *deed) {
    trigmap_unit other = unit(deed);
    double first = real(deed);
    double second = real(deed);
    trigmap_status (*report)(trigmap_world *, trigmap_unit, trigmap_unit, double, double) =
        deed->kind == TM_FACT_DAMAGED ? trigmap_unit_damaged : trigmap_distance_changed;
    return is_good(deed) ? report(deed->world, deed->subject.as.unit, other, first, second) : TRIGMAP_OK;
}

static trigmap_status die(Deed *deed) {
    trigmap_unit source = unit(deed);
    return is_good(deed) ? trigmap_unit_died(deed->world, deed->subject.as.unit, source) : TRIGMAP_OK;
}

static trigmap_status change(Deed *deed) {
    trigmap_value value = tm_item_value(deed->line, deed->world, ((const TmVariable *)deed->decl)->type);
    if (!is_good(deed))
        return TRIGMAP_OK;
    if (deed->kind == TM_FACT_SET)
        return trigmap_set_variable(deed->world, deed->id, value);
    return deed->kind == TM_FACT_CHANGED ? trigmap_unit_changed(deed->world, deed->subject.as.unit, deed->id, value)
                                         : trigmap_player_changed(deed->world, deed->subject.as.id, deed->id, value);
}

static trigmap_status give_orders(Deed *deed) {
    const char *name = tm_item_text(deed->line);
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(trigmap_new_order));
    while (tm_item_peek(deed->line) != '\0') {
        const TmEntry *entry = tm_item_name(deed->line, deed->world, TRIGMAP_ORDERS, tm_item_word(deed->line));
        if (entry != NULL) {
            trigmap_new_order order = {entry->decl.id, tm_item_args(deed->line, deed->world, &entry->params),
                                       entry->params.count};
            g_array_append_val(orders, order);
        }
    }
    trigmap_status status = TRIGMAP_OK;
    if (is_good(deed)) {
        status = trigmap_give_orders(deed->world, deed->subject.as.unit, (trigmap_order_mode)deed->mode, name,
                                     (const trigmap_new_order *)(void *)orders->data, orders->len);
    }
    g_array_unref(orders);
    return status;
}

static trigmap_status call_with_args(Deed *deed) {
    bool is_event = deed->kind == TM_FACT_EVENT;
    TmVariables params = is_event ? ((const TmEntry *)deed->decl)->params : tm_behavior_params(deed->decl);
    const trigmap_value *args = tm_item_args(deed->line, deed->world, &params);
    if (!is_good(deed))
        return TRIGMAP_OK;
    return is_event ? trigmap_raise(deed->world, deed->id, args, params.count)
                    : trigmap_attach(deed->world, deed->subject, deed->id, args, params.count);
}

static trigmap_status end_order(Deed *deed) {
    trigmap_ticket ended = ticket(deed, false);
    return is_good(deed) ? trigmap_order_ended(deed->world, ended, (trigmap_outcome)deed->mode) : TRIGMAP_OK;
}

/* A fact with no values. */
static trigmap_status plain(Deed *deed) {
    TmWorld *world = deed->world;
    if (!is_good(deed))
        return TRIGMAP_OK;
    switch (deed->kind) {
    case TM_FACT_REMOVED:
        return trigmap_unit_removed(world, deed->subject.as.unit);
    case TM_FACT_DETACH:
        return trigmap_detach(world, deed->subject, deed->id);
    case TM_FACT_PRESENT:
        return (deed->mode != 0 ? trigmap_player_joined : trigmap_player_left)(world, deed->subject.as.id);
    case TM_FACT_ALLIANCE:
        return trigmap_set_alliance(world, deed->subject.as.id, deed->id, (trigmap_stance)deed->mode);
    default:
        return (deed->kind == TM_FACT_ENABLE ? trigmap_enable : trigmap_run)(world, deed->id, deed->mode != 0);
    }
}

static void read_head(Deed *deed) {
    const TmFactForm *form = &tm_fact_forms[deed->kind];
    const char *const *modes = tm_mode_words[deed->kind];
    if (form->subject == TM_OF_UNIT || form->subject == TM_OF_PLAYER)
        deed->subject = simple(deed, form->subject == TM_OF_UNIT ? TM_UNIT : TM_PLAYER);
    if (form->named == TRIGMAP_PLAYERS)
        deed->id = simple(deed, TM_PLAYER).as.id;
    else if (form->named != TRIGMAP_TERRAINS)
        deed->decl = tm_item_name(deed->line, deed->world, form->named, tm_item_word(deed->line));
    if (deed->decl != NULL) {
        deed->id = ((const TmDecl *)deed->decl)->id;
        if (form->subject == TM_OF_HOLDER)
            deed->subject = simple(deed, ((const TmBehavior *)deed->decl)->of_player ? TM_PLAYER : TM_UNIT);
    }
    while (modes[deed->mode] != NULL && !tm_item_is(deed->line, modes[deed->mode]))
        deed->mode++;
    if (deed->mode > 0 && modes[deed->mode] == NULL)
        tm_item_problem(deed->line, "a word such as '%s' is missing", modes[0]);
}

static trigmap_status report_fact(Deed *deed) {
    static trigmap_status (*const rests[TM_FACT_KIND_COUNT])(Deed *) = {[TM_FACT_SPAWNED] = spawn,
                                                                        [TM_FACT_MOVED] = move,
                                                                        [TM_FACT_TELEPORTED] = move,
                                                                        [TM_FACT_DAMAGED] = pair,
                                                                        [TM_FACT_DIED] = die,
                                                                        [TM_FACT_REVIVED] = move,
                                                                        [TM_FACT_CHANGED] = change,
                                                                        [TM_FACT_DISTANCE] = pair,
                                                                        [TM_FACT_ORDERS] = give_orders,
                                                                        [TM_FACT_ATTACH] = call_with_args,
                                                                        [TM_FACT_PLAYER_CHANGED] = change,
                                                                        [TM_FACT_ORDER_ENDED] = end_order,
                                                                        [TM_FACT_EVENT] = call_with_args,
                                                                        [TM_FACT_SET] = change};
    /* The subject of a spawn isn't there yet. */
    if (deed->kind != TM_FACT_SPAWNED)
        read_head(deed);
    if (deed->line->problem != NULL)
        return TRIGMAP_OK;
    return rests[deed->kind] != NULL ? rests[deed->kind](deed) : plain(deed);
}

static trigmap_status add_player(Deed *deed) {
    const char *name = tm_item_text(deed->line);
    return is_good(deed) ? trigmap_add_player(deed->world, name, &deed->id) : TRIGMAP_OK;
}

static trigmap_status report_error(Deed *deed) {
    const char *message = tm_item_text(deed->line);
    return is_good(deed) ? trigmap_report_error(deed->world, message) : TRIGMAP_OK;
}

static trigmap_status set_id(Deed *deed) {
    trigmap_unit marked = unit(deed);
    uint64_t id = tm_item_count(deed->line, 10);
    return is_good(deed) ? trigmap_unit_set_id(deed->world, marked, id) : TRIGMAP_OK;
}

static trigmap_status keep(Deed *deed) {
    trigmap_unit kept = unit(deed);
    return is_good(deed) ? trigmap_unit_keep(deed->world, kept, deed->mode != 0) : TRIGMAP_OK;
}

static trigmap_status store_progress(Deed *deed) {
    trigmap_ticket order = ticket(deed, deed->mode != 0);
    int64_t progress = tm_item_int(deed->line);
    return is_good(deed) ? trigmap_order_progress(deed->world, order, progress) : TRIGMAP_OK;
}

typedef trigmap_status (*DeedFn)(Deed *deed);

/* NULL for an unknown word. */
static DeedFn find(const char *word, Deed *deed) {
    static const struct {
        const char *word;
        DeedFn perform;
        int mode;
    } others[] = {{"add_player", add_player, 0},
                  {"error", report_error, 0},
                  {"id", set_id, 0},
                  {"keep", keep, 1},
                  {"release", keep, 0},
                  {"progress", store_progress, 0},
                  {"stopped_at", store_progress, 1}};
    for (int kind = 0; kind < TM_FACT_KIND_COUNT; kind++) {
        if (strcmp(word, tm_fact_forms[kind].word) == 0) {
            deed->kind = (TmFactKind)kind;
            return report_fact;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (strcmp(word, others[i].word) == 0) {
            deed->mode = others[i].mode;
            return others[i].perform;
        }
    }
    return NULL;
}

bool tm_is_deed(const char *word) {
    return find(word, &(Deed){0}) != NULL;
}

void tm_perform(TmItems *line, TmWorld *world) {
    Deed deed = {.line = line, .world = world};
    DeedFn perform = find(tm_item_word(line), &deed);
    if (perform == NULL)
        tm_item_problem(line, "the game is not called here");
    else if (perform(&deed) != TRIGMAP_OK)
        tm_item_problem(line, "%s", trigmap_world_error(world));
}
