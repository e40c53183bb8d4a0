/* Reads a unit's modified fields, and ties what lasts to its giver. */
#include "run/save/read-modifiers.h"

#include "model/presets.h"
#include "run/engine/modifiers.h"
#include "run/save/match-names.h"
#include "run/save/read-fields.h"
#include "run/save/read-names.h"
#include "run/save/read-subscriptions.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/heap.h"
#include "run/store/links.h"

void tm_restore_lifetime(TmReader *reader, TmTopic topic, uint64_t serial, void *given, TmLink **lasts) {
    if (reader->version == 1 || !tm_scan_open(reader, "lasts"))
        return;
    uint64_t lifetime = (uint64_t)tm_scan_number(reader, 0, TM_LASTS_BEHAVIOR);
    tm_add_pending_link(reader, (TmPendingLink){.serial = serial,
                                                .lasts = lasts,
                                                .given = given,
                                                .key = tm_key(topic, tm_scan_serial(reader), lifetime)});
    tm_scan_close(reader);
}

/* What has lost its giver to an edit ends with the next advance. */
void tm_join_givers(TmReader *reader) {
    g_autoptr(GHashTable) givers = NULL;
    for (guint i = 0; i < reader->pending_links->len; i++) {
        const TmPendingLink *pending = &g_array_index(reader->pending_links, TmPendingLink, i);
        if (pending->lasts == NULL)
            continue;
        if (givers == NULL) {
            givers = g_hash_table_new(g_int64_hash, g_int64_equal);
            for (guint k = 0; k < reader->instances->len; k++) {
                TmInstance *instance = reader->instances->pdata[k];
                if (!instance->unit_gone)
                    g_hash_table_insert(givers, &instance->serial, instance);
            }
        }
        const TmInstance *giver = g_hash_table_lookup(givers, &pending->key.object);
        tm_require(reader, giver != NULL || reader->adapts, "something lasts for a behavior that isn't there");
        tm_link(reader->world, (TmKey){(uintptr_t)giver, pending->key.topic}, pending->given, pending->lasts);
    }
}

static int64_t scan_amount(TmReader *reader, const TmVariable *field) {
    const TmNames *fields = reader->outline->decls[TRIGMAP_UNIT_FIELDS];
    TmSlot amount = {0};
    tm_restore_member(reader, fields, tm_match(reader, fields)->from[field->decl.id], &amount, TM_OWNED);
    return amount.i;
}

static void restore_modifier(TmReader *reader, TmModifiedField *modified) {
    TmModifier *modifier = tm_modifier_new(reader->world, modified, tm_scan_string(reader));
    modifier->serial = tm_scan_serial(reader);
    modifier->by = scan_amount(reader, modified->field);
    modifier->times = tm_scan_any(reader);
    tm_restore_alarm(reader, &modifier->alarm);
    tm_restore_lifetime(reader, TM_GIVER_OF_MODIFIER, modifier->serial, modifier, &modifier->lasts);
    tm_scan_close(reader);
}

static bool can_have_modifiers(const TmVariable *field) {
    TmKind kind = field->type->kind;
    return (kind == TM_INT || kind == TM_REAL || kind == TM_DURATION) && field->offset != TM_UNIT_LIFE &&
           field->offset != TM_UNIT_LIFE_PERCENT;
}

static void restore_field(TmReader *reader, uint32_t place, const TmVariable *field, const TmInitialValues *initial) {
    TmWorld *world = reader->world;
    TmSlot *value = tm_unit(world, place)->fields + field->offset;
    TmSlot scratch;
    const TmSlot *edited = tm_followed_value(reader, initial, field, &scratch);
    int64_t base = scan_amount(reader, field);
    base = edited != NULL ? edited->i : base;
    /* Without a <modify> of it, the map sets the field by a path that knows nothing of bases. */
    if (!field->modified) {
        tm_drop(reader, "the modifiers of '%s', which the map no longer modifies", field->decl.name);
        value->i = base;
        tm_scan_leave(reader);
        return;
    }
    TmModifiedField *modified = tm_modified_new(world, place, field);
    modified->base = base;
    while (modified->told_count < TM_MOST_TOLD && tm_scan_more(reader) && tm_scan_peek(reader) != '(')
        modified->told[modified->told_count++] = scan_amount(reader, field);
    while (tm_within_limits(reader, tm_has_room(world, sizeof(TmModifier))) && tm_scan_open(reader, "modifier"))
        restore_modifier(reader, modified);
    tm_require(reader, modified->first != NULL, "a modified field has no modifier");
    value->i = edited != NULL ? tm_modified_value(modified) : value->i;
    tm_scan_close(reader);
}

void tm_restore_modified_fields(TmReader *reader, uint32_t place, const TmInitialValues *initial) {
    while (tm_scan_open(reader, "modified")) {
        const TmVariable *field = tm_scan_decl(reader, TRIGMAP_UNIT_FIELDS);
        if (field == NULL)
            tm_scan_leave(reader);
        else if (tm_require(reader, can_have_modifiers(field) && tm_find_modified(reader->world, place, field) == NULL,
                            "a field can't be modified so"))
            restore_field(reader, place, field, initial);
    }
    TmSlot *most = tm_unit(reader->world, place)->fields + TM_UNIT_MAX_LIFE;
    most->i = MAX(most->i, 0);
}
