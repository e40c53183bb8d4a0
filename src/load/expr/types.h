/* Reads the names of types, and holds lists, tables and records to their limits. */
#pragma once

#include "load/expr/scope.h"

const TmType *tm_read_type_in(const TmScope *scope, const TmElement *element, const char *name);

static inline const TmType *tm_read_type(const TmScope *scope, const TmElement *element) {
    return tm_read_type_in(scope, element, "type");
}

void tm_lay_out_record(TmChecker *checker, TmSymbol *symbol);
/* Broken, with a report, if it would be nested too deeply. */
const TmType *tm_list_of(const TmScope *scope, const TmType *element, TmSpan span);
/* NULL if the preset has no such option. */
TmOption *tm_find_option(const TmScope *scope, const TmType *preset, const char *name);
