/* Writes a unit's modified fields. */
#include "run/save/write-modifiers.h"

#include "run/engine/modifiers.h"
#include "run/save/put.h"
#include "run/save/write-names.h"
#include "run/save/write-values.h"

#include <string.h>

void tm_write_lifetime(TmWriter *writer, const TmLink *lasts) {
    if (lasts == NULL)
        return;
    const TmInstance *giver = tm_key_address(lasts->key);
    tm_put_open(writer, "lasts");
    tm_put_number(writer, (int64_t)(lasts->key.topic >> 8));
    tm_put_number(writer, giver != NULL ? (int64_t)giver->serial : 0);
    tm_put_close(writer);
}

static void write_modifier(TmWriter *writer, const TmModifier *modifier) {
    tm_put_line(writer, "modifier");
    tm_put_text(writer, modifier->name, strlen(modifier->name));
    tm_put_number(writer, (int64_t)modifier->serial);
    tm_put_number(writer, modifier->by);
    tm_put_number(writer, modifier->times);
    tm_write_alarm(writer, &modifier->alarm);
    tm_write_lifetime(writer, modifier->lasts);
    tm_put_close(writer);
}

void tm_write_modified_fields(TmWriter *writer, uint32_t place) {
    for (const TmLink *link = tm_modified_fields(writer->world, place); link != NULL; link = link->next) {
        const TmModifiedField *modified = link->owner;
        tm_put_line(writer, "modified");
        tm_put_decl(writer, TRIGMAP_UNIT_FIELDS, modified->field->decl.id);
        tm_put_number(writer, modified->base);
        for (uint32_t i = 0; i < modified->told_count && !tm_is_hashing(writer); i++)
            tm_put_number(writer, modified->told[i]);
        for (const TmModifier *modifier = modified->first; modifier != NULL; modifier = modifier->next)
            write_modifier(writer, modifier);
        tm_put_close(writer);
    }
}
