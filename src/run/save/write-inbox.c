/* Writes the facts and commands that wait. */
#include "run/save/write-inbox.h"

#include "run/api/facts.h"
#include "run/engine/orders.h"
#include "run/save/put.h"
#include "run/save/write-names.h"
#include "run/save/write-values.h"

static void write_orders(TmWriter *writer, const TmFact *fact, const TmSlot *values) {
    const TmMap *map = writer->world->map;
    tm_write_value(writer, tm_simple_type(map, TM_TEXT), values);
    for (const TmSlot *at = values + 1; at < values + fact->width;) {
        const TmEntry *entry = tm_map_get(map, TRIGMAP_ORDERS, at->i);
        tm_put_decl(writer, TRIGMAP_ORDERS, at->i);
        tm_write_members(writer, tm_members(writer->outline, &entry->decl), at + 1);
        at += 1 + entry->params.width;
    }
}

static void write_values(TmWriter *writer, const TmFact *fact, const TmSlot *values) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    const TmOutline *outline = writer->outline;
    if (form->payload == TM_ORDER_BLOCK) {
        write_orders(writer, fact, values);
    } else if (form->payload == TM_TICKET) {
        tm_write_unit(writer, (uint32_t)values->i);
    } else if (form->payload == TM_ARGUMENTS) {
        TmNames params = *tm_members(outline, tm_fact_decl(writer->world, fact));
        params.count = tm_fact_params(writer->world, fact).count;
        tm_write_members(writer, &params, values);
    } else if (form->payload == TM_VARIABLE_VALUE) {
        tm_write_value(writer, outline->decls[form->id.category]->at[fact->id].type, values);
    }
    for (const struct TmFactValue *value = form->values; value->what != NULL; value++) {
        const TmType *type = tm_simple_type(writer->world->map, value->kind);
        tm_write_value(writer, type, values);
        values += type->width;
    }
    for (uint32_t i = 1; form->payload == TM_WITH_POINTS && i < fact->width;
         i += TM_POINT_WIDTH, values += TM_POINT_WIDTH)
        tm_write_value(writer, tm_simple_type(writer->world->map, TM_POINT), values);
}

static void write_fact(TmWriter *writer, TmFact *fact) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];

    tm_put_line(writer, form->word);
    if (form->id.what != NULL && form->id.category == TRIGMAP_PLAYERS)
        tm_put_number(writer, fact->id);
    else if (form->id.what != NULL)
        tm_put_decl(writer, form->id.category, fact->id);
    if (tm_fact_subject_kind(writer->world, fact) == TM_UNIT)
        tm_write_unit(writer, fact->subject);
    else if (form->subject != TM_OF_NOTHING)
        tm_put_number(writer, fact->subject);
    if (form->mode.what != NULL)
        tm_put_number(writer, fact->mode);
    write_values(writer, fact, tm_fact_values(fact));
    tm_put_close(writer);
}

void tm_write_inbox(TmWriter *writer) {
    const TmSlotBuffer *facts = &writer->world->inbox.waiting;
    tm_put_line(writer, "inbox");
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        TmFact *fact = tm_fact_at(facts, at);
        if (tm_fact_forms[fact->kind].payload != TM_TICKET ||
            tm_ticket_is_good(writer->world, (trigmap_ticket)tm_fact_values(fact)->i))
            write_fact(writer, fact);
    }
    tm_put_close(writer);
}
