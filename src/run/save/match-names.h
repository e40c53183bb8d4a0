/* Which of the map's declarations each of the save's names means. */
#pragma once

#include "run/save/pair-statements.h"

/* The declaration has a `was` that is newer than the save. */
void tm_note_rename(TmReader *reader, const TmDecl *decl);
/* The map's id for one of the save's names, whatever its signature; or 0. */
uint32_t tm_find_saved_name(TmReader *reader, trigmap_category category, const char *name);
/* Whether a value that was saved with this signature can be read as one of this type, and if so whether by widening. */
bool tm_type_fits(const TmReader *reader, const char *signature, const TmType *type, bool *widens);
/* For tm_match(). */
TmMatch *tm_match_table(TmReader *reader, const TmNames *table);

/* Each table is matched when it is first needed. */
static inline TmMatch *tm_match(TmReader *reader, const TmNames *table) {
    TmMatch *match = reader->matches[table->number];
    return G_LIKELY(match != NULL) ? match : tm_match_table(reader, table);
}

/* What the save says of a declaration, or NULL. */
static inline TmSavedName *tm_saved_entry(TmReader *reader, const TmDecl *decl) {
    const TmMatch *match = tm_match(reader, reader->outline->decls[decl->category]);
    return match->from[decl->id] != 0 ? &match->entries[match->from[decl->id]] : NULL;
}

/* Of a trigger or an action. */
static inline TmPairing *tm_pairing(TmReader *reader, const TmDecl *owner) {
    return tm_match(reader, tm_members(reader->outline, owner))->pairing;
}
