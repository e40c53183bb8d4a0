/* Reads the facts and commands that wait, checking each as its public call does. */
#include "run/save/read-inbox.h"

#include "run/api/facts.h"
#include "run/engine/host.h"
#include "run/save/match-names.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/heap.h"
#include "run/store/instances.h"

#include <string.h>

/* Room at the end of the inbox, which stays where it is until more is added. */
static TmSlot *add_slots(TmReader *reader, size_t width) {
    TmWorld *world = reader->world;
    tm_within_limits(reader, tm_has_room(world, width * sizeof(TmSlot)));
    TmSlot *slots = tm_buffer_add(&world->memory, &world->inbox.waiting, width);
    memset(slots, 0, width * sizeof(TmSlot));
    return slots;
}

static void restore_one(TmReader *reader, const TmType *type) {
    tm_restore_value(reader, type, add_slots(reader, type->width), TM_LOOSE);
}

static void restore_args(TmReader *reader, const TmEntry *entry) {
    TmSlot *args = add_slots(reader, entry->is_answered ? entry->answer.width : entry->params.width);
    tm_fill_members(reader, tm_members(reader->outline, &entry->decl), args);
    tm_restore_members(reader, tm_members(reader->outline, &entry->decl), args, TM_LOOSE);
}

static void restore_orders(TmReader *reader) {
    restore_one(reader, tm_simple_type(reader->world->map, TM_TEXT));
    while (tm_scan_more(reader)) {
        const TmEntry *entry = tm_scan_decl(reader, TRIGMAP_ORDERS);
        const TmBinding *binding = entry != NULL ? &reader->world->host->orders[entry->decl.id] : NULL;
        if (binding == NULL || (binding->start == NULL && !binding->is_hold)) {
            tm_drop(reader, "an order '%s' in the inbox", tm_shown_name(reader, reader->name));
            tm_scan_skip(reader);
        } else {
            add_slots(reader, 1)->i = entry->decl.id;
            restore_args(reader, entry);
        }
    }
}

/* The save has the parameters, which are the first few of the behavior's variables. */
static void restore_attachment(TmReader *reader, const TmBehavior *behavior) {
    const TmNames *variables = tm_members(reader->outline, &behavior->decl);
    const TmMatch *match = tm_match(reader, variables);
    TmSlot *args = add_slots(reader, tm_behavior_params(behavior).width);
    for (uint32_t i = 1; i <= behavior->param_count; i++) {
        const TmName *param = &variables->at[i];
        bool has_default = param->value != NULL && param->value->constant != NULL;
        tm_copy_slots(args + param->offset, has_default ? param->value->constant : param->type->zero,
                      param->type->width);
    }
    tm_scan_expect(reader, "");
    for (uint32_t i = 1; i <= match->count && tm_scan_more(reader); i++)
        if (match->to[i] != 0 && match->to[i] <= behavior->param_count)
            tm_restore_member(reader, variables, i, args + variables->at[match->to[i]].offset, TM_LOOSE);
        else
            tm_scan_skip(reader);
    tm_scan_close(reader);
}

static void restore_variable(TmReader *reader, const TmVariable *variable) {
    const TmNames *table = reader->outline->decls[variable->decl.category];
    tm_restore_member(reader, table, tm_match(reader, table)->from[variable->decl.id],
                      add_slots(reader, variable->type->width), TM_LOOSE);
}

/* The unit's orders may come later in the save, so the ticket is made when all is read. */
static void restore_values(TmReader *reader, const TmFact *fact, const void *named) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    g_assert(named != NULL || (form->payload != TM_ARGUMENTS && form->payload != TM_VARIABLE_VALUE));
    if (form->payload == TM_ORDER_BLOCK)
        restore_orders(reader);
    else if (form->payload == TM_TICKET)
        restore_one(reader, tm_simple_type(reader->world->map, TM_UNIT));
    else if (form->payload == TM_ARGUMENTS && form->id.category != TRIGMAP_BEHAVIORS)
        restore_args(reader, named);
    else if (form->payload == TM_ARGUMENTS)
        restore_attachment(reader, named);
    else if (form->payload == TM_VARIABLE_VALUE)
        restore_variable(reader, named);
    for (const struct TmFactValue *value = form->values; value->what != NULL; value++)
        restore_one(reader, tm_simple_type(reader->world->map, value->kind));
    while (form->payload == TM_WITH_POINTS && tm_scan_more(reader))
        restore_one(reader, tm_simple_type(reader->world->map, TM_POINT));
}

static void check_spawn(TmReader *reader, uint32_t place) {
    const TmUnit *unit = tm_unit(reader->world, place);
    tm_require(reader,
               unit->state == TM_RESERVED && !reader->has_spawn[place] &&
                   place > tm_map_count(reader->world->map, TRIGMAP_UNITS),
               "a unit is spawned that isn't awaited");
    reader->has_spawn[place] = true;
}

/* False if the fact is about something that the map no longer has. */
static bool restore_head(TmReader *reader, TmFact *fact, const void **named) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    if (form->id.category == TRIGMAP_PLAYERS) {
        fact->id = (uint32_t)tm_scan_player(reader, false);
    } else if (form->id.what != NULL) {
        *named = tm_scan_decl(reader, form->id.category);
        if (*named == NULL || (form->id.refusal != NULL && form->id.refusal(*named) != NULL))
            return false;
        fact->id = ((const TmDecl *)*named)->id;
    }
    if (form->subject != TM_OF_NOTHING) {
        bool is_player = tm_fact_subject_kind(reader->world, fact) == TM_PLAYER;
        fact->subject = (uint32_t)(is_player ? tm_scan_player(reader, false) : tm_scan_unit(reader));
    }
    fact->mode = form->mode.what != NULL ? (uint16_t)tm_scan_number(reader, 0, tm_fact_mode_count(form) - 1) : 0;
    return (form->subject == TM_OF_NOTHING || fact->subject != 0) && !reader->failed;
}

static void restore_fact(TmReader *reader, TmFactKind kind) {
    TmSlotBuffer *facts = &reader->world->inbox.waiting;
    TmFact fact = {.kind = (uint16_t)kind};
    const void *named = NULL;
    if (!restore_head(reader, &fact, &named)) {
        tm_drop(reader, "a fact '%s' in the inbox, about something that the map doesn't have",
                tm_fact_forms[kind].word);
        tm_scan_leave(reader);
        return;
    }
    if (kind == TM_FACT_SPAWNED)
        check_spawn(reader, fact.subject);
    size_t start = facts->tail;
    add_slots(reader, TM_FACT_HEAD);
    restore_values(reader, &fact, named);
    tm_require(reader, facts->tail - start <= INT32_MAX, "a fact is too long");
    fact.width = (uint32_t)(facts->tail - start - TM_FACT_HEAD);
    *tm_fact_at(facts, start) = fact;
    tm_scan_close(reader);
}

void tm_restore_inbox(TmReader *reader) {
    tm_scan_expect(reader, "inbox");
    while (tm_scan_more(reader)) {
        int kind = 0;
        while (kind < TM_FACT_KIND_COUNT && !tm_scan_open(reader, tm_fact_forms[kind].word))
            kind++;
        if (tm_require(reader, kind < TM_FACT_KIND_COUNT, "a fact should come next"))
            restore_fact(reader, (TmFactKind)kind);
    }
    tm_scan_close(reader);
}

void tm_restore_bank(TmReader *reader) {
    TmSlotBuffer *facts = &reader->world->inbox.waiting;
    tm_scan_expect(reader, "bank");
    while (tm_scan_open(reader, "set")) {
        const TmVariable *variable = tm_scan_decl(reader, TRIGMAP_VARIABLES);
        if (variable == NULL || !variable->in_bank) {
            tm_drop(reader, "the variable '%s', which this map's bank doesn't have with that type", reader->name);
            tm_scan_leave(reader);
            continue;
        }
        size_t start = facts->tail - facts->head;
        add_slots(reader, TM_FACT_HEAD);
        restore_variable(reader, variable);
        *tm_fact_at(facts, facts->head + start) =
            (TmFact){.kind = TM_FACT_SET, .id = variable->decl.id, .width = variable->type->width};
        tm_scan_close(reader);
    }
    tm_scan_close(reader);
}
