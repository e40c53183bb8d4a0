/* Reads a cell as a number, a duration or a truth, in the forms that spreadsheets of several locales give them. It owns
 * the choice between a decimal mark and a thousands separator, and never guesses where both are likely. */
#pragma once

#include "base/fixed.h"

/* What a table tells about a number such as 1,200. */
typedef struct TmNotation {
    char delimiter;
    char decimal_mark;           /* that the map has named, or 0 */
    bool has_points, has_commas; /* some number has one that can only be a decimal mark */
} TmNotation;

typedef enum TmCellFault {
    TM_CELL_IS_FINE,
    TM_CELL_MALFORMED,
    TM_CELL_TOO_LARGE,
    TM_CELL_NOT_WHOLE,
    TM_CELL_SHORTENED,   /* 1.23457E+11 */
    TM_CELL_UNSURE_MARK, /* 1,200 */
    TM_CELL_NO_UNIT,
    TM_CELL_UNSURE_CLOCK /* 1:30 */
} TmCellFault;

/* Learns from a cell that is meant as a number or a duration. */
void tm_note_decimal_mark(TmNotation *notation, const char *text);
bool tm_has_decimal_commas(const TmNotation *notation);

TmCellFault tm_parse_int(const TmNotation *notation, const char *text, int64_t *number);
TmCellFault tm_parse_real(const TmNotation *notation, const char *text, TmReal *number);
/* The unit is that of the column, such as "s" or "mm:ss"; or NULL. */
TmCellFault tm_parse_duration(const TmNotation *notation, const char *text, const char *unit, int64_t *milliseconds);
TmCellFault tm_parse_truth(const char *text, int64_t *truth);

bool tm_is_time_unit(const char *word);
/* Whether it is what a spreadsheet shows in place of a value, such as #REF!. */
bool tm_is_spreadsheet_error(const char *text);
