/* A table that a spreadsheet has saved: which delimiter it has, which row is its header, and which column is which. It
 * knows names, but no types. */
#pragma once

#include "base/diagnostics.h"
#include "load/table/csv.h"
#include "load/table/numbers.h"

/* A column that the reader of a table knows. */
typedef struct TmColumn {
    const char *name;
    const char *other_names[2]; /* that count unless a column has them as its own; or NULL */
    bool is_needed;
    bool is_text;     /* so a cell may well start with '#' */
    bool is_duration; /* so the header may end in a unit without brackets, which "damage_min" doesn't */
    /* From the header: */
    bool is_there;
    uint32_t place;
    TmSpan span;      /* of its name */
    const char *unit; /* what follows the name, as in "gap (s)"; or NULL */
    unsigned faults;  /* that its cells have had so far */
} TmColumn;

typedef struct TmTable {
    TmSource *source;
    TmCsv csv;
    TmNotation notation;
    const TmRow *header; /* NULL if none was found */
    const TmRow **rows;  /* those below it, but for empty ones and comments */
    uint32_t row_count;
    bool is_sound; /* no row or column is in doubt */
    struct TmTable *next;
} TmTable;

typedef struct TmColumns {
    TmColumn *at;
    uint32_t count;
    bool is_open; /* the caller sees to any others */
} TmColumns;

/* Fills in the columns, and reports what is wrong with the table's shape. */
TmTable *tm_read_table(TmArena *arena, TmDiagnostics *diagnostics, TmSource *source, TmColumns columns);

/* Empty if the table lacks the column. */
static inline TmCell tm_cell_in(const TmRow *row, const TmColumn *column) {
    return tm_cell_at(row, column->is_there ? column->place : UINT32_MAX);
}

/* Whether a header that names no known column is that of one for people alone. */
bool tm_is_comment_header(const char *text);

/* Reports a cell that holds #REF! or the like. */
bool tm_check_cell(TmDiagnostics *diagnostics, TmCell cell);
/* Starts each message about a cell of these tables with its row and column, from one of the diagnostics on. */
void tm_name_cells(const TmTable *tables, TmDiagnostics *diagnostics, size_t first);
