/* Makes elements from stretches of a source, for the parser and for the mender. */
#ifndef TM_LOAD_XML_BUILDER_H
#define TM_LOAD_XML_BUILDER_H

#include "load/load.h"

/* libxml2 compares each attribute of a tag with every other, so their number has to be bounded. */
enum { TM_MOST_ATTRIBUTES = 1000 };

typedef struct TmBuilder {
    TmArena *arena;
    TmDiagnostics *diagnostics;
    TmSource *source;
    uint64_t nesting_limit;
    TmAttribute *attributes; /* of the tag being read */
    uint32_t attribute_count, attribute_room;
    GString *scratch;
    struct {
        const char *name;
        uint32_t length;
    } recent[256]; /* by hash, so that most elements share their names */
} TmBuilder;

void tm_builder_init(TmBuilder *builder, TmLoad *load, TmSource *source);
void tm_builder_clear(TmBuilder *builder);

/* The name that stands from start to end, in NFC. */
const char *tm_build_name(TmBuilder *builder, uint32_t start, uint32_t end);
/* Adds an attribute to the tag being read. It needs its four offsets. */
void tm_build_attribute(TmBuilder *builder, const TmAttribute *written);
/* An element with the attributes that were added since the last one. It ends where its start tag does. */
TmElement *tm_build_element(TmBuilder *builder, uint32_t start, uint32_t name_start, uint32_t name_end, uint32_t end);
/* Sets the text of an element whose children and end are known. */
void tm_build_text(TmBuilder *builder, TmElement *element);

void tm_report_nesting(TmBuilder *builder, const TmElement *element);
void tm_report_attributes(TmBuilder *builder, uint32_t tag_start);

/* Whether elements of this name hold words for people, where any character may be meant. */
bool tm_holds_prose(const char *name);

/* The root of a source; NULL, with an error, if nothing can be made of it. */
TmElement *tm_parse(TmLoad *load, TmSource *source);

#endif
