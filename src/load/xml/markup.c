/* Resolves references and line ends, one piece of the source at a time. */
#include "load/xml/markup.h"

#include <string.h>

bool tm_is_xml_character(gunichar character) {
    if (character < ' ')
        return tm_is_blank((char)character);
    return g_unichar_validate(character) && character != 0xFFFE && character != 0xFFFF;
}

static uint32_t numeric_reference_length(const char *text, gunichar *character) {
    int base = text[2] == 'x' ? 16 : 10;
    uint32_t at = base == 16 ? 3 : 2;
    gunichar number = 0;
    for (int digit; (digit = g_ascii_xdigit_value(text[at])) >= 0 && digit < base && number <= 0x10FFFF; at++)
        number = number * base + digit;
    *character = number;
    return text[at] == ';' && tm_is_xml_character(number) ? at + 1 : 0;
}

uint32_t tm_reference_length(const char *text, gunichar *character) {
    static const struct {
        const char *written;
        char meant;
    } named[] = {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&apos;", '\''}};
    if (text[1] == '#')
        return numeric_reference_length(text, character);
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (tm_starts_with(text, named[i].written)) {
            *character = (gunichar)named[i].meant;
            return (uint32_t)strlen(named[i].written);
        }
    }
    return 0;
}

static TmPiece piece_at(const char *text, uint32_t at, bool references) {
    TmPiece piece = {.start = at, .end = at + 1, .length = 1, .bytes = {text[at]}};
    gunichar character = 0;
    uint32_t length = references && text[at] == '&' ? tm_reference_length(text + at, &character) : 0;
    if (length) {
        piece.end = at + length;
        piece.length = g_unichar_to_utf8(character, piece.bytes);
    } else if (text[at] == '\r') {
        piece.end += text[at + 1] == '\n';
        piece.bytes[0] = '\n';
    }
    return piece;
}

TmPiece tm_value_piece(const char *text, uint32_t at) {
    /* Only a file with errors has this. Reading it as it was meant lets the rest of the expression be checked. */
    if (text[at] == '&' && text[at + 1] == '&')
        return (TmPiece){.start = at, .end = at + 2, .length = 5, .bytes = " and "};
    TmPiece piece = piece_at(text, at, true);
    if (tm_is_blank(text[at]))
        piece.bytes[0] = ' ';
    return piece;
}

TmTextWalk tm_text_walk(const TmElement *element) {
    return (TmTextWalk){.element = element, .child = element->children, .at = element->tag_end};
}

/* Steps over one thing that holds no character of the text; false if there is none here. */
static bool skip_markup(TmTextWalk *walk) {
    TmSource *source = walk->element->source;
    const char *here = source->text + walk->at;
    if (walk->in_cdata) {
        if (!tm_starts_with(here, "]]>"))
            return false;
        walk->in_cdata = false;
        walk->at += 3;
    } else if (walk->child && walk->child->start <= walk->at) {
        walk->at = MAX(walk->at, walk->child->end);
        walk->child = walk->child->next;
    } else if (tm_starts_with(here, "<![CDATA[")) {
        walk->in_cdata = true;
        walk->at += 9;
    } else if (here[0] == '<' && (here[1] == '!' || here[1] == '?' || here[1] == '/')) {
        TmTag tag = {.whole.end = walk->at};
        tm_next_tag(source, &tag);
        walk->at = tag.whole.end;
    } else {
        return false;
    }
    return true;
}

bool tm_text_next(TmTextWalk *walk, TmPiece *piece) {
    while (walk->at < walk->element->end) {
        if (!skip_markup(walk)) {
            *piece = piece_at(walk->element->source->text, walk->at, !walk->in_cdata);
            walk->at = piece->end;
            return true;
        }
    }
    return false;
}

uint32_t tm_text_skip_plain(TmTextWalk *walk) {
    /* A bound keeps the searches linear in a text with many marks of one kind. */
    enum { LONGEST = 256 };
    const char *here = walk->element->source->text + walk->at;
    uint32_t end = walk->child ? MIN(walk->child->start, walk->element->end) : walk->element->end;
    uint32_t length = end > walk->at ? MIN(end - walk->at, LONGEST) : 0;
    for (const char *mark = walk->in_cdata ? "]\r" : "<&\r"; *mark; mark++) {
        const char *found = memchr(here, *mark, length);
        length = found ? (uint32_t)(found - here) : length;
    }
    walk->at += length;
    return length;
}
