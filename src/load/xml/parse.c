/* Builds a source's elements as libxml2 parses it. libxml2 knows no exact places, so a cursor follows it through the
 * text, one tag for each of its calls. What it refuses goes to the mender. The engine's own files are
 * known to be sound, so the cursor reads them alone. */
#include "load/xml/builder.h"
#include "load/xml/decode.h"
#include "load/xml/markup.h"
#include "load/xml/mend.h"

#include <libxml/parser.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* How far libxml2 may read beyond the cursor before the tag ahead has its attributes counted. */
enum { LONG_TAG_BYTES = 32 * 1024 };

typedef struct Parser {
    TmBuilder builder;
    xmlParserCtxt *context;
    uint32_t fed;     /* the text that libxml2 has been given */
    uint32_t cursor;  /* after the last tag */
    uint32_t counted; /* the end of the last tag whose attributes were counted */
    uint64_t depth;
    TmElement *root, *open, *previous; /* previous is the open element's last child */
    bool tag_was_empty;
    bool refused;      /* a limit was passed, and reported */
    bool malformed;    /* at about the cursor */
    bool has_odd_text; /* well-formed, but perhaps by accident */
} Parser;

/* The offset of the next start or end tag. */
static uint32_t next_tag(const TmSource *source, uint32_t at) {
    for (;;) {
        const char *mark = memchr(source->text + at, '<', source->length - at);
        if (!mark)
            return source->length;
        at = (uint32_t)(mark - source->text);
        if (mark[1] != '?' && mark[1] != '!')
            return at;
        if (mark[1] == '?')
            at = tm_skip_past(source, at + 2, "?>");
        else if (tm_starts_with(mark, "<!--"))
            at = tm_skip_past(source, at + 4, "-->");
        else if (tm_starts_with(mark, "<![CDATA["))
            at = tm_skip_past(source, at, "]]>");
        else
            return at;
    }
}

static uint32_t skip_name(const char *text, uint32_t at) {
    while ((guchar)text[at] > ' ' && text[at] != '=' && text[at] != '/' && text[at] != '>')
        at++;
    return at;
}

static uint32_t skip_blanks(const char *text, uint32_t at) {
    while (tm_is_blank(text[at]))
        at++;
    return at;
}

/* Moves past the next attribute; false, and on to what ends the tag, if there is none. */
static bool next_attribute(const TmSource *source, uint32_t *at, TmAttribute *attribute) {
    const char *text = source->text;
    attribute->name_start = *at = skip_blanks(text, *at);
    attribute->name_end = skip_name(text, *at);
    uint32_t equals = skip_blanks(text, attribute->name_end);
    if (text[equals] != '=')
        return false;
    uint32_t quote = skip_blanks(text, equals + 1);
    const char *end = text[quote] ? memchr(text + quote + 1, text[quote], source->length - quote - 1) : NULL;
    if (!end)
        return false;
    attribute->value_start = quote + 1;
    attribute->value_end = (uint32_t)(end - text);
    *at = attribute->value_end + 1;
    return true;
}

static void count_attributes_ahead(Parser *parser) {
    const TmSource *source = parser->builder.source;
    uint32_t start = next_tag(source, parser->cursor), at = skip_name(source->text, start);
    TmAttribute attribute;
    for (int count = 0; !parser->refused && next_attribute(source, &at, &attribute); count++)
        parser->refused = count == TM_MOST_ATTRIBUTES;
    if (parser->refused)
        tm_report_attributes(&parser->builder, start);
    parser->counted = at;
}

/* Handing the text over bit by bit spares libxml2 a copy of all of it. */
static int feed(void *data, char *buffer, int size) {
    Parser *parser = data;
    const TmSource *source = parser->builder.source;
    if (!parser->refused && parser->fed - parser->cursor > LONG_TAG_BYTES && parser->counted <= parser->cursor)
        count_attributes_ahead(parser);
    if (parser->refused || parser->malformed)
        return 0;
    uint32_t count = MIN((uint32_t)size, source->length - parser->fed);
    memcpy(buffer, source->text + parser->fed, count);
    parser->fed += count;
    return (int)count;
}

static TmElement *read_start_tag(Parser *parser, uint32_t start) {
    TmBuilder *builder = &parser->builder;
    const TmSource *source = builder->source;
    uint32_t name_end = skip_name(source->text, start), at = name_end;
    TmAttribute attribute = {0};
    while (next_attribute(source, &at, &attribute))
        tm_build_attribute(builder, &attribute);
    /* libxml2 calls before it has looked at the tag's end. */
    parser->tag_was_empty = source->text[at] == '/' && source->text[at + 1] == '>';
    if (!parser->tag_was_empty && source->text[at] != '>')
        return NULL;
    parser->cursor = at + 1 + parser->tag_was_empty;
    return tm_build_element(builder, start, start + 1, name_end, parser->cursor);
}

static void open_element(Parser *parser, uint32_t start) {
    TmElement *element = parser->refused || parser->malformed ? NULL : read_start_tag(parser, start);
    if (!element) {
        parser->malformed = true;
        return;
    }
    if (element->attribute_count > TM_MOST_ATTRIBUTES) {
        tm_report_attributes(&parser->builder, element->start);
        parser->refused = true;
    } else if (++parser->depth > parser->builder.nesting_limit) {
        tm_report_nesting(&parser->builder, element);
        parser->refused = true;
    }
    element->parent = parser->open;
    if (parser->previous)
        parser->previous->next = element;
    else if (parser->open)
        parser->open->children = element;
    else
        parser->root = element;
    parser->open = element;
    parser->previous = NULL;
}

static void close_element(Parser *parser) {
    TmElement *element = parser->open;
    if (parser->refused || parser->malformed)
        return;
    if (!parser->tag_was_empty)
        parser->cursor = tm_skip_past(element->source, next_tag(element->source, parser->cursor), ">");
    parser->tag_was_empty = false;
    element->end = parser->cursor;
    if (element->text)
        tm_build_text(&parser->builder, element);
    parser->has_odd_text |= element->text && !element->source->embedded && !tm_holds_prose(element->name) &&
                            (!g_str_is_ascii(element->text) || strchr(element->text, '>'));
    parser->depth--;
    parser->previous = element;
    parser->open = element->parent;
}

/* Whether there is more than blanks and comments between the cursor and a tag. */
static bool has_text_before(const Parser *parser, uint32_t tag) {
    const TmSource *source = parser->builder.source;
    uint32_t at = skip_blanks(source->text, parser->cursor);
    while (at < tag && tm_starts_with(source->text + at, "<!--"))
        at = skip_blanks(source->text, tm_skip_past(source, at + 4, "-->"));
    return at < tag;
}

/* Half of the engine's own files is a manual, of which a map keeps only the docs of a vocabulary's entries. */
static bool is_spare_doc(const Parser *parser, uint32_t tag) {
    return tm_starts_with(parser->builder.source->text + tag, "<doc ") &&
           (parser->depth > 2 || strcmp(parser->root->name, "skeleton") == 0);
}

static void run_alone(Parser *parser, bool keep_docs) {
    const TmSource *source = parser->builder.source;
    do {
        uint32_t tag = next_tag(source, parser->cursor);
        if (parser->open && !keep_docs && is_spare_doc(parser, tag)) {
            parser->cursor = tm_skip_past(source, tag + 1, "</doc>");
            continue;
        }
        if (parser->open && has_text_before(parser, tag))
            parser->open->text = ""; /* gathered at its end */
        bool is_end_tag = parser->open && tm_starts_with(source->text + tag, "</");
        parser->cursor = tag;
        if (!is_end_tag)
            open_element(parser, tag);
        if (is_end_tag || parser->tag_was_empty)
            close_element(parser);
    } while (parser->open && !parser->malformed && !parser->refused);
}

static void on_start(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED, int namespace_count G_GNUC_UNUSED,
                     const xmlChar **namespaces G_GNUC_UNUSED, int attribute_count G_GNUC_UNUSED,
                     int default_count G_GNUC_UNUSED, const xmlChar **attributes G_GNUC_UNUSED) {
    Parser *parser = data;
    open_element(parser, next_tag(parser->builder.source, parser->cursor));
}

static void on_end(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
                   const xmlChar *uri G_GNUC_UNUSED) {
    close_element(data);
}

static void on_characters(void *data, const xmlChar *characters, int length) {
    Parser *parser = data;
    if (!parser->open || parser->open->text)
        return;
    for (int i = 0; i < length; i++) {
        if (!tm_is_blank((char)characters[i])) {
            parser->open->text = ""; /* gathered at its end */
            return;
        }
    }
}

/* Stopping here, before any of its declarations is read, keeps entities and other files out of reach. */
static void on_doctype(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *public_id G_GNUC_UNUSED,
                       const xmlChar *system_id G_GNUC_UNUSED) {
    Parser *parser = data;
    parser->malformed = true;
    xmlStopParser(parser->context);
}

static void on_error(void *data, XmlError *error) {
    Parser *parser = data;
    parser->malformed |= error->level == XML_ERR_FATAL;
}

static void run_libxml2(Parser *parser) {
    /* Before 2.12, setting libxml2 up isn't safe on two threads at once. */
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        xmlInitParser();
        g_once_init_leave(&ready, 1);
    }
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_characters,
                             .ignorableWhitespace = on_characters,
                             .cdataBlock = on_characters,
                             .internalSubset = on_doctype,
                             .serror = on_error};
    parser->context = xmlCreateIOParserCtxt(&handler, parser, feed, NULL, parser, XML_CHAR_ENCODING_NONE);
    if (!parser->context)
        g_error("out of memory");
    /* The limits are ours, and the text is UTF-8 by now, whatever it declares. */
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC);
    parser->malformed |= xmlParseDocument(parser->context) != 0 || !parser->root;
    xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
}

static TmElement *mend(TmLoad *load, Parser *parser) {
    size_t errors = tm_error_count(load->diagnostics);
    TmSource *source = parser->builder.source;
    parser->builder.attribute_count = 0;
    TmElement *root = tm_mend(&parser->builder, &load->files_missing);
    if (tm_error_count(load->diagnostics) > errors)
        return root;
    if (!parser->malformed)
        return parser->root;
    uint32_t at = skip_blanks(source->text, parser->cursor);
    tm_help(tm_error(load->diagnostics, (TmSpan){source, at, at}, "xml-syntax", "what starts here isn't sound XML"),
            "look for a stray character in this tag or text");
    return NULL;
}

TmElement *tm_parse(TmLoad *load, TmSource *source) {
    Parser parser = {0};
    tm_builder_init(&parser.builder, load, source);
    parser.fed = parser.cursor = tm_leading_blanks(source->text);
    if (source->embedded)
        run_alone(&parser, load->request.keep_docs);
    else
        run_libxml2(&parser);
    TmElement *root = parser.refused ? NULL : parser.root;
    if (!parser.refused && (parser.malformed || parser.has_odd_text))
        root = mend(load, &parser);
    tm_builder_clear(&parser.builder);
    return root;
}
