/* Gives a table's cells their types. A cell is one plain value, or a list of them, and never an expression. */
#pragma once

#include "load/expr/scope.h"
#include "load/table/table.h"

/* The table that an element names. NULL if the file couldn't be read, which has been reported. */
TmTable *tm_table_of(const TmScope *scope, const TmElement *element, TmColumns columns);
/* Adds it to those of the load. */
void tm_keep_table(TmLoad *load, TmTable *table);

/* Whether one cell can hold a value of the type. */
bool tm_fits_in_cell(const TmType *type);
/* Learns the table's decimal mark from a column. All columns come before any cell. */
void tm_survey_column(TmTable *table, const TmColumn *column, const TmType *type);
/* A constant, or else broken. An empty cell is the type's zero. */
TmExpr *tm_read_cell(TmScope *scope, const TmTable *table, TmColumn *column, TmCell cell, const TmType *type);
/* Adds each name in a cell to an array of TmCell. */
void tm_read_cell_names(const TmScope *scope, TmCell cell, GArray *names);
