/* Files that the build compiles into the program, with src/embed.sh. */
#pragma once

#include <stddef.h>
#include <string.h>

/* A table of these ends with a NULL name. Its user declares it: extern const TmEmbeddedFile tm_schema_files[]; */
typedef struct TmEmbeddedFile {
    const char *name; /* without its folder */
    const char *text; /* followed by a NUL, which `size` leaves out */
    size_t size;
} TmEmbeddedFile;

/* NULL if the table has no such file. */
static inline const TmEmbeddedFile *tm_embedded_find(const TmEmbeddedFile *table, const char *name) {
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}
