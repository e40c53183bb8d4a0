/* Finds an element's parts, and where they stand in its source. */
#include "load/xml/element.h"

#include "base/names.h"
#include "load/xml/markup.h"

#include <string.h>

const TmAttribute *tm_attribute(const TmElement *element, const char *name) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const TmAttribute *attribute = &element->attributes[i];
        if (attribute->name == name || tm_same_name(attribute->name, name))
            return attribute;
    }
    return NULL;
}

TmElement *tm_child(const TmElement *element, const char *name) {
    for (TmElement *child = element->children; child; child = child->next)
        if (tm_same_name(child->name, name))
            return child;
    return NULL;
}

TmSpan tm_element_name_span(const TmElement *element) {
    return (TmSpan){element->source, element->name_start, element->name_end};
}

TmSpan tm_element_tag_span(const TmElement *element) {
    return (TmSpan){element->source, element->start, element->tag_end};
}

TmSpan tm_element_span(const TmElement *element) {
    return (TmSpan){element->source, element->start, element->end};
}

TmSpan tm_attribute_name_span(const TmElement *element, const TmAttribute *attribute) {
    return (TmSpan){element->source, attribute->name_start, attribute->name_end};
}

/* Collects the source of the pieces that hold the bytes from start to end. */
typedef struct SpanSearch {
    size_t start, end;
    size_t passed;
    TmSpan span;
} SpanSearch;

/* False once no later piece can matter. */
static bool extend_span(SpanSearch *search, const TmPiece *piece) {
    if (search->passed <= search->start)
        search->span.start = search->span.end = piece->start;
    if (search->passed >= search->end)
        return false;
    search->passed += piece->length;
    search->span.end = piece->end;
    if (search->passed <= search->start)
        search->span.start = piece->end;
    return true;
}

TmSpan tm_value_span(const TmElement *element, const TmAttribute *attribute, size_t start, size_t end) {
    uint32_t at = attribute->value_start;
    if (!attribute->checkpoints) {
        size_t length = attribute->value_end - at;
        return (TmSpan){element->source, at + (uint32_t)MIN(start, length), at + (uint32_t)MIN(end, length)};
    }
    const TmValueCheckpoints *checkpoints = attribute->checkpoints;
    const TmValueCheckpoint *nearest = &checkpoints->items[MIN(start / TM_CHECKPOINT_BYTES, checkpoints->count - 1)];
    at = nearest->at;
    SpanSearch search = {.start = start, .end = end, .passed = nearest->passed, .span = {element->source, at, at}};
    while (at < attribute->value_end) {
        TmPiece piece = tm_value_piece(element->source->text, at);
        if (!extend_span(&search, &piece))
            break;
        at = piece.end;
    }
    return search.span;
}

TmSpan tm_text_span(const TmElement *element, size_t start, size_t end) {
    uint32_t first = element->text ? element->text_start : element->tag_end;
    SpanSearch search = {.start = start, .end = end, .span = {element->source, first, first}};
    TmTextWalk walk = tm_text_walk(element);
    TmPiece piece;
    while (tm_text_next(&walk, &piece))
        if (piece.start >= first && !extend_span(&search, &piece))
            break;
    return search.span;
}
