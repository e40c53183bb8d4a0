/* <unit_types file="">: a unit type for each row of a table. Each row gets a made-up <unit_type> element with its name,
 * doc and behaviors, so that it is declared like any other, while its fields and tags are read from the cells. */
#pragma once

#include "load/expr/scope.h"

/* The elements for the rows, linked by `next`. */
const TmElement *tm_unit_type_rows(TmChecker *checker, const TmElement *element);
bool tm_is_unit_type_row(const TmElement *element);

/* The scope is that of a row's unit type. Adds the declarations of its tags, each once. */
void tm_read_row_tags(const TmScope *scope, GPtrArray *tags);
/* The values of its cells that aren't empty. */
TmInitialValue *tm_read_row_values(TmScope *scope);
