/* The loader's passes: read, shape, check, lower. */
#ifndef TM_LOAD_LOAD_H
#define TM_LOAD_LOAD_H

#include "base/diagnostics.h"
#include "load/xml/element.h"
#include "model/map.h"

typedef enum TmFileKind { TM_MAP_FILE, TM_LIBRARY_FILE, TM_VOCABULARY_FILE, TM_TESTS_FILE } TmFileKind;
#define TM_FILE_KIND_COUNT 4

/* The name of the element that a file of this kind starts with. */
const char *tm_root_name(TmFileKind kind);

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
    struct TmProbe *probe; /* for the checker to answer, or NULL */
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
    bool files_missing;      /* a file couldn't be read or parsed, so an unknown name may only follow from that */

    /* From the shape check: */
    struct TmGrammar *grammar;

    /* From the checker: */
    GArray *declared; /* of TmDeclared; empty unless the request keeps uses */
} TmLoad;

/* Runs every pass that the errors so far allow. The result always has its diagnostics, sorted, and a map, which is
 * whole only if there is no error. */
TmLoad *tm_load(const TmRequest *request);
void tm_load_free(TmLoad *load);

/* Bytes to elements, with the files that they take in. */
void tm_read(TmLoad *load);
/* The root of one of the files in schema/ that are compiled in, such as "builtin.xml". The host's limits don't apply.
 */
TmElement *tm_read_embedded(TmLoad *load, const char *name);
/* Checks that each element and attribute is known and in its place, in our own words. */
void tm_check_shape(TmLoad *load);
/* Names and types: fills the map with declarations and typed trees. */
void tm_check(TmLoad *load);
/* The gate for a load with no error so far: libxml2 validates each document against the game's XSD. */
void tm_validate(TmLoad *load);
/* Builds the graphs of a map with no error. */
void tm_lower(TmLoad *load);

#endif
