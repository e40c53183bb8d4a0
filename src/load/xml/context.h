/* What is asked of one load, and what each pass hands on to the next. */
#pragma once

#include "base/diagnostics.h"
#include "base/embedded.h"
#include "load/xml/element.h"
#include "model/map.h"

typedef enum TmFileKind { TM_MAP_FILE, TM_LIBRARY_FILE, TM_VOCABULARY_FILE, TM_TESTS_FILE } TmFileKind;
#define TM_FILE_KIND_COUNT 4

typedef struct TmRequest {
    const char *path;
    const void *bytes; /* of the main file, or NULL to read it */
    size_t size;
    const trigmap_load_options *options; /* or NULL */
    bool any_kind;                       /* the main file needn't be a map */
    bool or_tests;                       /* it may be a tests file */
    bool keep_uses;                      /* fill the map's list of uses, and the load's of what is declared */
    bool keep_docs;  /* read all the engine's own <doc>s, for a reference or an editor; else only those of entries */
    bool explain;    /* mark the parts of conditions, filters and watches in the graphs */
    bool only_check; /* no world will be made of it, so it needs graphs only if they could be too large */
    const TmEmbeddedFile *libraries; /* in place of the engine's own, or NULL */
    const TmMap *original;           /* a map whose files are taken as it read them, or NULL */
    struct TmCompletionQuery *query; /* for the checker to answer, or NULL */
} TmRequest;

/* Something with a name of its own, from a global to a loop's counter. */
typedef struct TmDeclared {
    const TmDecl *decl;
    const TmElement *element;
} TmDeclared;

/* One load, from start to end. */
typedef struct TmLoad {
    TmRequest request;
    trigmap_load_options options;
    trigmap_limits limits;
    TmDiagnostics *diagnostics;
    TmMap *map;
    TmArena arena; /* for the elements, and all else that the map doesn't keep */

    /* From the reader: */
    TmFileKind kind;
    TmElement *root;         /* of the main file; NULL if it couldn't be read */
    TmElement *tested;       /* the root of a tests file's map, or NULL */
    TmElement *built_in;     /* the root of the built-in vocabulary */
    GPtrArray *vocabularies; /* the roots of the game's, each once */
    GPtrArray *documents;    /* the roots of all files but the built-in vocabulary, each once */
    GPtrArray *declarations; /* the children of the map and its libraries in file order, without <include> and <use> */
    GHashTable *table_sources; /* the TmSource that each element with a table names, if that could be read */
    bool files_missing;        /* a file couldn't be read or parsed, so an unknown name may only follow from that */

    /* From the shape check: */
    struct TmGrammar *grammar;

    /* From the checker: */
    GArray *declared; /* of TmDeclared; empty unless the request keeps uses */
    struct TmTable *tables;
    struct TmTranslations *translations; /* in file order */
} TmLoad;
