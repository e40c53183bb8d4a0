/* Writes the facts and commands that wait. */
#include "run/save/writer.h"

#include "run/orders.h"

static void write_orders(TmWriter *writer, const TmFact *fact, const TmSlot *values) {
    const TmMap *map = writer->world->map;
    tm_write_value(writer, tm_simple_type(map, TM_TEXT), values);
    for (const TmSlot *at = values + 1; at < values + fact->width;) {
        const TmEntry *entry = tm_map_get(map, TRIGMAP_ORDERS, at->i);
        tm_put_number(writer, at->i);
        tm_write_members(writer, tm_members(writer->outline, &entry->decl), at + 1);
        at += 1 + entry->params.width;
    }
}

static void write_values(TmWriter *writer, const TmFact *fact, const TmSlot *values) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    const TmOutline *outline = writer->outline;
    if (fact->kind == TM_FACT_ORDERS) {
        write_orders(writer, fact, values);
    } else if (fact->kind == TM_FACT_ORDER_ENDED) {
        tm_write_unit(writer, (uint32_t)values->i);
    } else if (fact->kind == TM_FACT_EVENT) {
        tm_write_members(writer, outline->members[TRIGMAP_EVENTS][fact->id], values);
    } else if (fact->kind == TM_FACT_ATTACH) {
        TmNames params = *outline->members[TRIGMAP_BEHAVIORS][fact->id];
        params.count = ((const TmBehavior *)tm_map_get(writer->world->map, TRIGMAP_BEHAVIORS, fact->id))->param_count;
        tm_write_members(writer, &params, values);
    } else if (fact->kind == TM_FACT_CHANGED || fact->kind == TM_FACT_PLAYER_CHANGED || fact->kind == TM_FACT_SET) {
        tm_write_value(writer, outline->decls[form->named]->at[fact->id].type, values);
    }
    for (const TmKind *kind = form->values; *kind != TM_BROKEN; kind++) {
        const TmType *type = tm_simple_type(writer->world->map, *kind);
        tm_write_value(writer, type, values);
        values += type->width;
    }
}

static void write_fact(TmWriter *writer, TmFact *fact) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    const TmBehavior *behavior =
        form->subject == TM_OF_HOLDER ? tm_map_get(writer->world->map, TRIGMAP_BEHAVIORS, fact->id) : NULL;
    tm_put_line(writer, form->word);
    if (form->named != TRIGMAP_TERRAINS)
        tm_put_number(writer, fact->id);
    if (form->subject == TM_OF_UNIT || (behavior != NULL && !behavior->of_player))
        tm_write_unit(writer, fact->subject);
    else if (form->subject != TM_OF_NOTHING)
        tm_put_number(writer, fact->subject);
    if (form->last_mode != 0)
        tm_put_number(writer, fact->mode);
    write_values(writer, fact, tm_fact_values(fact));
    tm_put_close(writer);
}

void tm_write_inbox(TmWriter *writer) {
    const TmTape *facts = &writer->world->inbox.waiting;
    tm_put_line(writer, "inbox");
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        TmFact *fact = tm_fact_at(facts, at);
        if (fact->kind != TM_FACT_ORDER_ENDED ||
            tm_ticket_is_good(writer->world, (trigmap_ticket)tm_fact_values(fact)->i))
            write_fact(writer, fact);
    }
    tm_put_close(writer);
}
