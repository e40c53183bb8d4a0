/* Builds one source's tree from the scanner's tags, for the parser and for error recovery. It owns the making of names,
 * values and texts, and the limits on nesting, on attributes and on errors. */
#pragma once

#include "load/xml/context.h"
#include "load/xml/scanner.h"

/* As an open element's text, this has the real text gathered when the element is closed. */
#define TM_TEXT_TO_GATHER ""

typedef struct TmTreeBuilder {
    TmLoad *load;
    TmSource *source;
    TmElement *root, *open;
    TmElement *previous; /* the open element's last child */
    uint64_t depth, nesting_limit;
    uint32_t error_count;
    bool stopped;            /* an error was reported after which the file can't be read, so there is no tree */
    bool has_namespaces;     /* an attribute declares a prefix, or has one that needs no declaration */
    TmAttribute *attributes; /* of the tag being read */
    uint32_t attribute_count, attribute_room;
    GString *scratch;
    struct {
        const char *name;
        uint32_t length;
    } recent[256]; /* by hash, so that most elements share their names */
} TmTreeBuilder;

void tm_tree_builder_init(TmTreeBuilder *builder, TmLoad *load, TmSource *source);
void tm_tree_builder_clear(TmTreeBuilder *builder);

/* The name in a span that isn't empty, in NFC. */
const char *tm_build_name(TmTreeBuilder *builder, TmSpan span);
/* Adds an attribute that has a value to the tag being read. */
void tm_build_attribute(TmTreeBuilder *builder, const TmTagAttribute *written);
/* An element with the attributes that were added since the last one. It isn't in the tree yet. */
TmElement *tm_build_element(TmTreeBuilder *builder, const TmTag *tag);
/* Makes it the last child of the open element, or the root, and then the open element itself. */
void tm_open_element(TmTreeBuilder *builder, TmElement *element);
void tm_close_element(TmTreeBuilder *builder, uint32_t end);

/* Stops the builder, with an error, if a tag can't have this many attributes. */
void tm_limit_attributes(TmTreeBuilder *builder, uint32_t tag_start, uint32_t count);
/* Reports a mistake in the source's XML. Too many of them stop the builder. */
TmDiagnostic *tm_xml_error(TmTreeBuilder *builder, uint32_t start, uint32_t end, const char *rule, const char *format,
                           ...) G_GNUC_PRINTF(5, 6);

/* Whether elements of this name hold words for people, where any character may be meant. */
bool tm_holds_prose(const char *name);
