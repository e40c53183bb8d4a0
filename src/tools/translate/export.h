/* Writes a map's texts as a table for translators, or brings such a table up to date. */
#pragma once

#include "load/load.h"
#include "load/table/translations.h"

typedef struct TmExport {
    const TmTranslations *table;  /* one of the load's, all of whose rows and columns are kept; or NULL */
    const char *const *languages; /* to add, ended by NULL. A new table without any gets those that the map has. */
    const char *path;             /* whose ending chooses the form of a new table */
} TmExport;

/* The bytes of the file. The load has no errors. */
GBytes *tm_export_texts(TmLoad *load, const TmExport *export);
