/* Builds a source's elements as libxml2 parses it. libxml2 knows no exact places, so the scanner follows it through the
 * text, one tag for each of its calls. The engine's own files are known to be well-formed, so the scanner reads them
 * alone. */
#include "load/xml/parse.h"

#include "load/xml/builder.h"
#include "load/xml/namespaces.h"
#include "load/xml/recovery.h"

#include <libxml/parser.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* How far libxml2 may read beyond the cursor before the tag ahead has its attributes counted. */
enum { LONG_TAG_BYTES = 32 * 1024 };

typedef struct XmlParser {
    TmTreeBuilder builder;
    xmlParserCtxt *context;
    uint32_t fed;     /* the text that libxml2 has been given */
    uint32_t cursor;  /* after the last tag */
    uint32_t counted; /* the end of the last tag whose attributes were counted */
    bool tag_was_empty;
    bool malformed;    /* at about the cursor */
    bool has_odd_text; /* well-formed, but perhaps by accident */
} XmlParser;

static bool has_failed(const XmlParser *parser) {
    return parser->malformed || parser->builder.stopped;
}

static void count_attributes_ahead(XmlParser *parser) {
    TmTreeBuilder *builder = &parser->builder;
    TmTag tag = tm_begin_tag(builder->source, tm_find_tag(builder->source, parser->cursor));
    TmTagAttribute attribute = {.end = tag.name.end};
    for (uint32_t count = 1; !builder->stopped && tm_next_attribute(builder->source, &attribute); count++)
        tm_limit_attributes(builder, tag.whole.start, count);
    parser->counted = attribute.end;
}

/* Handing the text over bit by bit spares libxml2 a copy of all of it. */
static int feed(void *data, char *buffer, int size) {
    XmlParser *parser = data;
    const TmSource *source = parser->builder.source;
    if (!has_failed(parser) && parser->fed - parser->cursor > LONG_TAG_BYTES && parser->counted <= parser->cursor)
        count_attributes_ahead(parser);
    if (has_failed(parser))
        return 0;
    uint32_t count = MIN((uint32_t)size, source->length - parser->fed);
    memcpy(buffer, source->text + parser->fed, count);
    parser->fed += count;
    return (int)count;
}

/* XML allows full-width punctuation and other symbols in a name, where the scanner takes them for mistakes. */
static bool is_whole_name(TmSpan name) {
    const guchar *text = (const guchar *)name.source->text;
    return name.start < name.end && (text[name.start - 1] | text[name.end]) < 0x80;
}

static void open_element(XmlParser *parser, uint32_t start) {
    TmTreeBuilder *builder = &parser->builder;
    if (has_failed(parser))
        return;
    TmTag tag = tm_begin_tag(builder->source, start);
    TmTagAttribute attribute = {.end = tag.name.end};
    bool is_sound = is_whole_name(tag.name);
    while (is_sound && tm_next_attribute(builder->source, &attribute)) {
        is_sound = attribute.closed && is_whole_name(attribute.name);
        if (is_sound)
            tm_build_attribute(builder, &attribute);
    }
    tm_finish_tag(&tag, attribute.end);
    /* libxml2 calls before it has looked at the tag's end. */
    parser->malformed = !is_sound || tag.kind == TM_UNFINISHED_TAG || builder->source->text[tag.whole.end - 1] != '>';
    if (parser->malformed)
        return;
    parser->tag_was_empty = tag.kind == TM_EMPTY_TAG;
    parser->cursor = tag.whole.end;
    tm_limit_attributes(builder, start, builder->attribute_count);
    tm_open_element(builder, tm_build_element(builder, &tag));
}

static void close_element(XmlParser *parser) {
    const TmElement *element = parser->builder.open;
    if (has_failed(parser))
        return;
    if (!parser->tag_was_empty)
        parser->cursor = tm_skip_past(element->source, tm_find_tag(element->source, parser->cursor), ">");
    parser->tag_was_empty = false;
    tm_close_element(&parser->builder, parser->cursor);
    parser->has_odd_text |= element->text && !element->source->embedded && !tm_holds_prose(element->name) &&
                            (!g_str_is_ascii(element->text) || strchr(element->text, '>'));
}

/* Whether there is more than blanks and comments between the cursor and a tag. */
static bool has_text_before(const XmlParser *parser, uint32_t tag) {
    TmSource *source = parser->builder.source;
    uint32_t at = tm_skip_spaces(source->text, parser->cursor);
    while (at < tag && tm_starts_with(source->text + at, "<!--"))
        at = tm_skip_spaces(source->text, tm_begin_tag(source, at).whole.end);
    return at < tag;
}

/* Half of the engine's own files is a manual, of which a map keeps only the docs of a vocabulary's entries. */
static bool is_spare_doc(const XmlParser *parser, uint32_t tag) {
    return tm_starts_with(parser->builder.source->text + tag, "<doc ") &&
           (parser->builder.depth > 2 || strcmp(parser->builder.root->name, "skeleton") == 0);
}

static void run_scanner(XmlParser *parser, bool keep_docs) {
    const TmSource *source = parser->builder.source;
    do {
        uint32_t tag = tm_find_tag(source, parser->cursor);
        if (parser->builder.open && !keep_docs && is_spare_doc(parser, tag)) {
            parser->cursor = tm_skip_past(source, tag + 1, "</doc>");
            continue;
        }
        if (parser->builder.open && has_text_before(parser, tag))
            parser->builder.open->text = TM_TEXT_TO_GATHER;
        bool is_end_tag = parser->builder.open && tm_starts_with(source->text + tag, "</");
        parser->cursor = tag;
        if (!is_end_tag)
            open_element(parser, tag);
        if (is_end_tag || parser->tag_was_empty)
            close_element(parser);
    } while (parser->builder.open && !has_failed(parser));
}

static void on_start(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED, int namespace_count G_GNUC_UNUSED,
                     const xmlChar **namespaces G_GNUC_UNUSED, int attribute_count G_GNUC_UNUSED,
                     int default_count G_GNUC_UNUSED, const xmlChar **attributes G_GNUC_UNUSED) {
    XmlParser *parser = data;
    open_element(parser, tm_find_tag(parser->builder.source, parser->cursor));
}

static void on_end(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
                   const xmlChar *uri G_GNUC_UNUSED) {
    close_element(data);
}

static void on_characters(void *data, const xmlChar *characters, int length) {
    XmlParser *parser = data;
    if (!parser->builder.open || parser->builder.open->text)
        return;
    for (int i = 0; i < length; i++) {
        /* XML has no character below the space but the other blanks. */
        if (characters[i] > ' ') {
            parser->builder.open->text = TM_TEXT_TO_GATHER;
            return;
        }
    }
}

/* Stopping here, before any of its declarations is read, keeps entities and other files out of reach. */
static void on_doctype(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *public_id G_GNUC_UNUSED,
                       const xmlChar *system_id G_GNUC_UNUSED) {
    XmlParser *parser = data;
    parser->malformed = true;
    xmlStopParser(parser->context);
}

static void on_error(void *data, XmlError *error) {
    XmlParser *parser = data;
    parser->malformed |= error->level == XML_ERR_FATAL;
}

static void run_libxml2(XmlParser *parser) {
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
    parser->malformed |= xmlParseDocument(parser->context) != 0 || !parser->builder.root;
    xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
}

/* NULL if there is no tree. */
static TmElement *finished_tree(const TmTreeBuilder *builder) {
    if (builder->stopped || !builder->root)
        return NULL;
    if (builder->has_namespaces)
        tm_drop_harmless_namespaces(builder->root);
    return builder->root;
}

static TmElement *recover(const XmlParser *parser) {
    TmTreeBuilder builder;
    tm_tree_builder_init(&builder, parser->builder.load, parser->builder.source);
    tm_recover(&builder);
    TmElement *root = finished_tree(&builder);
    if (!builder.error_count && parser->malformed) {
        uint32_t at = tm_skip_spaces(builder.source->text, parser->cursor);
        tm_help(tm_xml_error(&builder, at, at, "xml-syntax", "what starts here isn't sound XML"),
                "look for a stray character in this tag or text");
        root = NULL;
    }
    tm_tree_builder_clear(&builder);
    return builder.error_count ? root : finished_tree(&parser->builder);
}

TmElement *tm_parse(TmLoad *load, TmSource *source) {
    XmlParser parser = {0};
    tm_tree_builder_init(&parser.builder, load, source);
    parser.fed = parser.cursor = tm_leading_blanks(source->text);
    if (source->embedded)
        run_scanner(&parser, load->request.keep_docs);
    else
        run_libxml2(&parser);
    tm_tree_builder_clear(&parser.builder);
    if (parser.builder.stopped)
        return NULL;
    return parser.malformed || parser.has_odd_text ? recover(&parser) : finished_tree(&parser.builder);
}
