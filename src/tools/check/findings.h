/* Checks many files and folders, and owns what is found in them. */
#pragma once

#include "load/load.h"

typedef struct TmCheckOptions {
    const trigmap_load_options *load;
    const char *const *allowed_rules; /* warnings to leave out; ended by NULL, or NULL */
    GBytes *input;                    /* what the path "-" stands for */
} TmCheckOptions;

typedef struct TmFindings {
    GPtrArray *diagnostics;     /* of TmDiagnostic: what to report, each once */
    GPtrArray *folder_messages; /* one for each folder that can't be read, or has no map */
    bool has_errors;
    bool unreadable;    /* a file or a folder that was named couldn't be checked */
    GPtrArray *checked; /* what keeps the diagnostics alive */
} TmFindings;

/* The paths end with NULL. */
TmFindings tm_find_faults(const char *const *paths, const TmCheckOptions *options);
void tm_findings_clear(TmFindings *findings);
