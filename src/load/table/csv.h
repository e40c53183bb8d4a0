/* Rows and cells, each with its place in the source. Only this module sees libcsv. */
#pragma once

#include "base/arena.h"
#include "base/source.h"

typedef struct TmCell {
    const char *text; /* as the spreadsheet shows it, with LF for line ends and no plain white space round it */
    TmSpan span;      /* of that text, inside any quotes */
} TmCell;

typedef struct TmRow {
    TmCell *cells;
    uint32_t count;  /* with the empty ones at its end */
    uint32_t number; /* as the spreadsheet counts: from 1, whatever line breaks the cells hold */
    TmSpan span;
} TmRow;

typedef struct TmCsv {
    TmRow *rows; /* without the blank ones, of which a sheet may have a million */
    uint32_t count;
    /* Where a cell's quotes are wrong, the rows end. The last is then cut short before that cell. */
    TmSpan fault;
    bool is_unclosed;
} TmCsv;

/* Reads from an offset on, and stops after so many rows. */
TmCsv tm_read_csv(TmArena *arena, TmSource *source, uint32_t start, char delimiter, uint32_t most_rows);
/* Appends a cell, in quotes if any spreadsheet would need them. */
void tm_write_cell(GString *out, const char *text);

/* Past the row's end there are empty cells. */
TmCell tm_cell_at(const TmRow *row, uint32_t place);
/* Where each byte of the cell's text, and its end, stands in the source. */
const uint32_t *tm_cell_offsets(TmArena *arena, TmCell cell);
/* Without white space of any script round it. */
TmCell tm_cell_trimmed(TmArena *arena, TmCell cell);
/* The same for a text, which keeps the ideographic spaces that Chinese indents with. */
TmCell tm_cell_trimmed_as_text(TmArena *arena, TmCell cell);
/* Adds the cell's items to an array of TmCell, trimmed and without empty ones. Each of the separators, which may be of
 * any script, ends an item unless it stands in brackets. */
void tm_cell_split(TmArena *arena, TmCell cell, const char *separators, GArray *items);
