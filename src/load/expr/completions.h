/* Answers an editor's request for completions. Each function does nothing unless the name is the request's. */
#pragma once

#include "load/expr/scope.h"

void tm_complete_names(const TmScope *scope, const char *name, unsigned as, const TmType *wanted);
void tm_complete_members(const TmScope *scope, const char *name, const void *members, size_t count);
void tm_complete_fields(const TmScope *scope, const char *name, TmKind holder);
void tm_complete_behavior_fields(const TmScope *scope, const char *name, const TmBehavior *behavior);
void tm_complete_labels(const TmScope *scope, const TmSyntax *item, const TmType *key);
/* Whether it was the request's. */
bool tm_complete_shared_params(const TmScope *scope, const char *name, const TmListener *listeners);

/* Whether a field of units can be read from a unit type too. The others belong to one unit alone. */
static inline bool tm_unit_types_have(const TmVariable *field) {
    return field->offset > TM_UNIT_OWNER && field->offset != TM_UNIT_LIFE && field->offset != TM_UNIT_LIFE_PERCENT;
}
