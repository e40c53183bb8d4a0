/* Writes names, values and facts as a recording has them. scan.c and perform.c read them back. */
#include "run/record/words.h"

#include "model/texts.h"
#include "run/record/journal.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/unit-table.h"

#include <string.h>

static GString *next_item(TmWorld *world) {
    GString *out = world->journal->out;
    if (out->len > 0 && strchr("\n[{=", out->str[out->len - 1]) == NULL)
        g_string_append_c(out, ' ');
    return out;
}

void tm_journal_write_word(TmWorld *world, const char *word) {
    g_string_append(next_item(world), word);
}

void tm_journal_write_int(TmWorld *world, int64_t number) {
    tm_int_format(next_item(world), number);
}

void tm_journal_write_count(TmWorld *world, uint64_t number) {
    g_string_append_printf(next_item(world), "%" G_GUINT64_FORMAT, (guint64)number);
}

void tm_journal_write_text(TmWorld *world, const char *text) {
    GString *out = g_string_append_c(next_item(world), '"');
    for (; *text != '\0'; text++)
        if (*text == '"' || *text == '%' || g_ascii_iscntrl(*text))
            g_string_append_printf(out, "%%%02X", (unsigned)*text);
        else
            g_string_append_c(out, *text);
    g_string_append_c(out, '"');
}

void tm_journal_write_name(TmWorld *world, const TmDecl *decl) {
    GString *out = next_item(world);
    size_t start = out->len;
    tm_decl_format(out, decl);
    if (tm_map_find(world->map, decl->category, out->str + start) != decl)
        g_string_insert(out, (gssize)start, tm_origin_words[decl->origin]);
}

static void put_unit(TmWorld *world, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    if (place <= tm_map_count(world->map, TRIGMAP_UNITS) || unit->serial != 0) {
        tm_format_unit(world, next_item(world), place);
    } else {
        tm_journal_write_name(world, tm_map_get(world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i));
        tm_int_format(g_string_append_c(world->journal->out, '@'), (int64_t)tm_alias_of(world, place));
    }
}

static void put_reals(TmWorld *world, const char *prefix, const TmReal *reals, size_t count) {
    GString *out = g_string_append(next_item(world), prefix);
    for (size_t i = 0; i < count; i++)
        tm_real_format(i > 0 ? g_string_append_c(out, ',') : out, reals[i]);
}

static void put_region(TmWorld *world, const TmRegion *region) {
    if (region->id != 0) {
        tm_journal_write_name(world, tm_map_get(world->map, TRIGMAP_REGIONS, region->id));
    } else if (region->shape_count == 1 && region->shapes->kind == TM_CIRCLE) {
        const TmShape *circle = region->shapes;
        put_reals(world, "circle:", (const TmReal[]){circle->center.x, circle->center.y, circle->radius}, 3);
    } else {
        const TmBox *box = &region->box;
        put_reals(world, "rect:", (const TmReal[]){box->low.x, box->low.y, box->high.x, box->high.y}, 4);
    }
}

static void put_label(TmWorld *world, const char *name) {
    g_string_append_c(g_string_append(next_item(world), name), '=');
}

void tm_journal_write_args(TmWorld *world, const TmVariables *params, const TmSlot *args) {
    tm_journal_write_word(world, "{");
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        put_label(world, param->decl.name);
        if (param->optional && args[param->offset].i == TRIGMAP_NEVER)
            tm_journal_write_word(world, "none");
        else
            tm_journal_write_value(world, param->type, args + param->offset);
    }
    g_string_append_c(world->journal->out, '}');
}

static void put_list(TmWorld *world, const TmType *type, TmList *list) {
    bool is_table = type->kind == TM_TABLE;
    tm_journal_write_word(world, is_table ? "{" : "[");
    for (uint32_t i = 0; i < tm_list_count(list); i++) {
        if (is_table)
            put_label(world, type->key->options[i]->decl.name);
        tm_journal_write_value(world, type->element, tm_list_items(list) + (size_t)i * type->element->width);
    }
    g_string_append_c(world->journal->out, is_table ? '}' : ']');
}

/* One that is declared, or else a unit, a region, or a player whom the host added. */
static void put_thing(TmWorld *world, const TmType *type, const TmSlot *value) {
    trigmap_category category = TRIGMAP_PLAYERS;
    bool is_none = type->kind == TM_REGION ? value->region == NULL : value->i == 0;
    if (is_none || (type->kind == TM_PLAYER && tm_player(world, value->i)->name == NULL))
        tm_journal_write_word(world, "none");
    else if (type->kind == TM_UNIT)
        put_unit(world, value->i);
    else if (type->kind == TM_REGION)
        put_region(world, value->region);
    else if (tm_kind_category(type->kind, &category) && value->i <= tm_map_count(world->map, category))
        tm_journal_write_name(world, tm_map_get(world->map, category, value->i));
    else
        tm_journal_write_text(world, tm_player(world, value->i)->name);
}

void tm_journal_write_value(TmWorld *world, const TmType *type, const TmSlot *value) {
    switch (type->kind) {
    case TM_BOOL:
        tm_journal_write_word(world, value->i != 0 ? "true" : "false");
        break;
    case TM_INT:
    case TM_DURATION:
    case TM_GAME_ID:
        tm_journal_write_int(world, value->i);
        break;
    case TM_REAL:
        put_reals(world, "", &value->i, 1);
        break;
    case TM_TEXT:
        tm_journal_write_text(world, tm_text_in(value->text, world->values.language));
        break;
    case TM_POINT:
        put_reals(world, "", (const TmReal[]){value->xy.x, value->xy.y, value[1].i}, value[1].i != 0 ? 3 : 2);
        break;
    case TM_PRESET:
        tm_journal_write_word(world, value->i < type->option_count ? type->options[value->i]->decl.name : "none");
        break;
    case TM_RECORD:
        tm_journal_write_args(world, &type->fields, value);
        break;
    default:
        if (tm_type_is_list(type))
            put_list(world, type, value->list);
        else
            put_thing(world, type, value);
    }
}

void tm_journal_write_simple(TmWorld *world, TmKind kind, int64_t value) {
    tm_journal_write_value(world, tm_simple_type(world->map, kind), &(TmSlot){.i = value});
}

static void put_spawn(TmWorld *world, int64_t place) {
    const TmUnit *unit = tm_unit(world, place);
    tm_journal_write_simple(world, TM_PLAYER, unit->fields[TM_UNIT_OWNER].i);
    tm_journal_write_value(world, tm_simple_type(world->map, TM_POINT), unit->fields + TM_UNIT_XY);
    tm_journal_write_count(world, unit->host_id);
    if (unit->kept)
        tm_journal_write_word(world, "kept");
}

static void put_orders(TmWorld *world, const TmSlot *values, uint32_t width) {
    tm_journal_write_text(world, tm_text_bytes(values->text));
    for (const TmSlot *at = values + 1; at < values + width;) {
        const TmEntry *entry = tm_map_get(world->map, TRIGMAP_ORDERS, at->i);
        tm_journal_write_name(world, &entry->decl);
        tm_journal_write_args(world, &entry->params, at + 1);
        at += 1 + entry->params.width;
    }
}

static void put_values(TmWorld *world, TmFact *fact) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    const TmSlot *values = tm_fact_values(fact);
    if (fact->kind == TM_FACT_SPAWNED) {
        put_spawn(world, fact->subject);
    } else if (form->payload == TM_ORDER_BLOCK) {
        put_orders(world, values, fact->width);
    } else if (form->payload == TM_ARGUMENTS) {
        TmVariables params = tm_fact_params(world, fact);
        tm_journal_write_args(world, &params, values);
    } else if (form->payload == TM_VARIABLE_VALUE) {
        tm_journal_write_value(world, ((const TmVariable *)tm_fact_decl(world, fact))->type, values);
    } else if (form->payload == TM_TICKET) {
        /* A ticket that is stale now never becomes good again, so the unit alone can stand for a good one. */
        uint32_t unit = (uint32_t)values->i;
        tm_journal_write_simple(world, TM_UNIT,
                                tm_ticket_of(world, unit, false) == (trigmap_ticket)values->i ? unit : 0);
    }
    for (const struct TmFactValue *value = form->values; value->what != NULL; value++) {
        tm_journal_write_value(world, tm_simple_type(world->map, value->kind), values);
        values += tm_simple_type(world->map, value->kind)->width;
    }
    for (uint32_t i = 1; form->payload == TM_WITH_POINTS && i < fact->width;
         i += TM_POINT_WIDTH, values += TM_POINT_WIDTH)
        tm_journal_write_value(world, tm_simple_type(world->map, TM_POINT), values);
}

void tm_journal_write_fact(TmWorld *world, TmFact *fact) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    tm_journal_write_word(world, form->word);
    if (fact->kind == TM_FACT_SPAWNED)
        tm_give_alias(world, fact->subject);
    if (form->subject == TM_OF_UNIT || form->subject == TM_OF_PLAYER)
        tm_journal_write_simple(world, tm_fact_subject_kind(world, fact), fact->subject);
    if (form->id.category == TRIGMAP_PLAYERS)
        tm_journal_write_simple(world, TM_PLAYER, fact->id);
    else if (form->id.what != NULL)
        tm_journal_write_name(world, tm_fact_decl(world, fact));
    if (form->subject == TM_OF_HOLDER)
        tm_journal_write_simple(world, tm_fact_subject_kind(world, fact), fact->subject);
    if (form->mode.what != NULL)
        tm_journal_write_word(world, form->mode.words[fact->mode]);
    put_values(world, fact);
}
