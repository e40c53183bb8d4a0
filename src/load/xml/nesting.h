/* The part of error recovery that pairs start tags with end tags. It owns the messages for those that don't pair. */
#pragma once

#include "load/xml/builder.h"

/* A tag, or the text between two tags. */
typedef struct TmXmlItem {
    TmTag tag;          /* of text, only its whole span counts */
    const char *name;   /* NULL for text */
    TmElement *element; /* NULL for text and for an end tag */
} TmXmlItem;

/* Builds the tree of a whole file's items. */
void tm_pair_tags(TmTreeBuilder *builder, const TmXmlItem *items, size_t count);
