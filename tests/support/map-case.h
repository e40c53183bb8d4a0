/* A test map: a file that states its own result in comments. docs/building.md lists the marks. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct MapSetup {
    const char *commands; /* the folder that holds map-lint and map-run */
    const char *folder;   /* where they run; a map's path starts here */
    char **variants;      /* sets of map-run flags, none of which may change what a map prints */
} MapSetup;

/* Whether the file is a test, and not merely included by one. */
bool map_is_case(const char *path, const char *text);

/* NULL if the map does what it states, else what went wrong. The caller frees it. */
char *map_check_case(const MapSetup *setup, const char *path, const char *text);
