/* Reads which fields of a unit or player have left their initial values. In an edited map, the others get the new ones.
 */
#include "run/save/read-fields.h"

#include "run/engine/host.h"
#include "run/save/read-names.h"
#include "run/store/ownership.h"

/* Fills the reader's `changed`. */
static void scan_changed(TmReader *reader, const TmNames *fields) {
    g_array_set_size(reader->changed, 0);
    g_array_set_size(reader->changed, fields->count + 1);
    if (tm_scan_open(reader, "changed")) {
        while (tm_scan_more(reader))
            g_array_index(reader->changed, bool, tm_scan_id(reader, fields, false)) = true;
        tm_scan_close(reader);
    }
}

const TmSlot *tm_followed_value(const TmReader *reader, const TmInitialValues *initial, const TmVariable *field,
                                TmSlot *scratch) {
    const trigmap_host *host = reader->world->host;
    /* What a traveller has is its own, even if that is what it began with. Only a unit's built-in numbers are its
     * type's. */
    if (reader->travel != NULL && (initial->of_type == NULL || field->decl.origin != TRIGMAP_BUILT_IN))
        return NULL;
    /* A field that the host has bound is the host's to change. */
    bool is_bound = (initial->of_type != NULL ? host->unit_fields : host->player_fields)[field->decl.id].call != NULL;
    return reader->carries && !is_bound && !g_array_index(reader->changed, bool, field->decl.id)
               ? tm_initial_value_of(initial, field, scratch)
               : NULL;
}

void tm_follow_initial_values(TmReader *reader, const TmInitialValues *initial, TmSlot *slots) {
    TmWorld *world = reader->world;
    bool of_unit = initial->of_type != NULL;
    const TmNames *names = reader->outline->decls[of_unit ? TRIGMAP_UNIT_FIELDS : TRIGMAP_PLAYER_FIELDS];

    scan_changed(reader, names);
    for (uint32_t i = 0; reader->carries && i < initial->fields->count && !reader->failed; i++) {
        const TmVariable *field = initial->fields->at[i];
        TmSlot scratch;
        const TmSlot *first = tm_followed_value(reader, initial, field, &scratch);
        if (first != NULL && !tm_value_equal(&world->values, field->type, slots + field->offset, first))
            tm_within_limits(reader, tm_assign(world, field->type, slots + field->offset, first));
    }
}
