/* What players read: the wordings of a <text>, and the names of a unit type. Either is known by its declaration's name,
 * and has a list of TmWording with one for each language. */
#pragma once

#include "load/expr/scope.h"

/* Reads each <translations>, and gives its rows to their texts and unit types. */
void tm_link_translations(TmChecker *checker);
/* The scope is the text's, with its parameters. */
void tm_read_wordings(TmScope *scope, TmRoutine *text);
/* Comes before any value is worked out, since a template may show the type. */
void tm_read_type_names(TmScope *scope, TmUnitType *type);
