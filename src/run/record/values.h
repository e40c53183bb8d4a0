/* The names and values in a recording's lines. */
#pragma once

#include "run/record/scan.h"
#include "run/store/state.h"

/* NULL if the map has none of that name. */
const TmDecl *tm_find_recorded(const TmMap *map, trigmap_category category, const char *word);
/* The same, but that is then a problem. */
const void *tm_item_name(TmItems *scan, const TmWorld *world, trigmap_category category, const char *word);
trigmap_value tm_item_value(TmItems *scan, TmWorld *world, const TmType *type);
/* One for each parameter. */
const trigmap_value *tm_item_args(TmItems *scan, TmWorld *world, const TmVariables *params);
