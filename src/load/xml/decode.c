/* Turns a file's bytes into UTF-8: by its byte order mark, else by what the bytes plainly are, else as it declares. */
#include "load/xml/decode.h"

#include "load/xml/markup.h"

#include <errno.h>
#include <string.h>

#define UTF8_BOM "\xEF\xBB\xBF"
#define SAVE_AS_UTF8 "save the file as UTF-8"

typedef struct Decoding {
    char *bytes; /* NULL once the text has taken them over */
    size_t size;
    size_t bom_size;
    char *declared; /* or NULL */
    uint32_t declared_at;
    char *encoding;
    char *text;
    size_t length;
    TmEncodingFault *fault;
} Decoding;

uint32_t tm_leading_blanks(const char *text) {
    uint32_t at = 0;
    while (tm_is_blank(text[at]) || tm_starts_with(text + at, UTF8_BOM))
        at += tm_is_blank(text[at]) ? 1 : 3;
    return at;
}

static bool is_label_byte(char c) {
    return g_ascii_isalnum(c) || c == '-' || c == '_' || c == '.';
}

static void find_declared(Decoding *decoding) {
    const char *start = decoding->bytes + tm_leading_blanks(decoding->bytes);
    const char *end = tm_starts_with(start, "<?xml") && tm_is_blank(start[5]) ? strchr(start, '>') : NULL;
    const char *label = end ? g_strstr_len(start, end - start, "encoding") : NULL;
    if (!label)
        return;
    label += strlen("encoding");
    label += strspn(label, " \t\r\n=\"'");
    size_t length = 0;
    while (is_label_byte(label[length]))
        length++;
    decoding->declared = length ? g_strndup(label, length) : NULL;
    decoding->declared_at = (uint32_t)(label - decoding->bytes);
}

static bool label_is_one_of(const char *label, const char *const *labels) {
    for (; *labels; labels++)
        if (g_ascii_strcasecmp(label, *labels) == 0)
            return true;
    return false;
}

/* Editors write the name of a standard, and mean the larger code page that Windows has for it. */
typedef struct Family {
    const char *labels[8];
    const char *encodings[3];
    bool double_byte;
} Family;

static const Family families[] = {
    {{"GBK", "GB2312", "GB18030", "GB_2312-80", "CP936", "windows-936", "x-gbk"}, {"GB18030", "CP936"}, true},
    {{"Big5", "Big-5", "CP950", "windows-950"}, {"CP950", "BIG5-HKSCS"}, true},
    {{"Shift_JIS", "Shift-JIS", "SJIS", "x-sjis", "windows-31j", "MS932"}, {"CP932"}, true},
    {{"EUC-KR", "ks_c_5601-1987", "windows-949"}, {"CP949"}, true},
    {{"ISO-8859-1", "latin1"}, {"CP1252"}, false},
};

static const Family *family_of(const char *label) {
    static const Family none;
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (label_is_one_of(label, families[i].labels))
            return &families[i];
    return &none;
}

/* Makes the text, with U+FFFD for what doesn't convert. The offset of the first of those, or -1. */
static gssize convert(Decoding *decoding, GIConv converter, size_t unit_size) {
    GString *text = g_string_sized_new(decoding->size);
    char *in = decoding->bytes + decoding->bom_size;
    gsize in_left = decoding->size - decoding->bom_size;
    gssize first_bad = -1;
    while (in_left) {
        char buffer[4096], *out = buffer;
        gsize out_left = sizeof buffer;
        bool stuck = g_iconv(converter, &in, &in_left, &out, &out_left) == (gsize)-1 && errno != E2BIG;
        g_string_append_len(text, buffer, out - buffer);
        if (stuck) {
            first_bad = first_bad < 0 ? (gssize)text->len : first_bad;
            g_string_append_unichar(text, 0xFFFD);
            in += MIN(unit_size, in_left);
            in_left -= MIN(unit_size, in_left);
        }
    }
    g_free(decoding->text);
    decoding->length = text->len;
    decoding->text = g_string_free(text, FALSE);
    return first_bad;
}

typedef enum Outcome { CONVERTED, DAMAGED, UNKNOWN_ENCODING } Outcome;

static Outcome read_as(Decoding *decoding, const char *encoding, size_t unit_size) {
    GIConv converter = g_iconv_open("UTF-8", encoding);
    if (converter == (GIConv)-1)
        return UNKNOWN_ENCODING;
    gssize first_bad = convert(decoding, converter, unit_size);
    g_iconv_close(converter);
    g_free(decoding->encoding);
    decoding->encoding = g_strdup(encoding);
    if (first_bad < 0)
        return CONVERTED;
    decoding->fault->start = (uint32_t)first_bad;
    decoding->fault->end = (uint32_t)first_bad + 3;
    return DAMAGED;
}

static void set_fault(Decoding *decoding, char *message, const char *help) {
    decoding->fault->message = message;
    decoding->fault->help = g_strdup(help);
}

/* For bytes that can't be read, but have to be quoted. */
static void keep_what_is_utf8(Decoding *decoding) {
    const char *start = decoding->bytes + decoding->bom_size, *bad = NULL;
    gssize size = (gssize)(decoding->size - decoding->bom_size);
    g_utf8_validate(start, size, &bad);
    g_free(decoding->text);
    decoding->text = g_utf8_make_valid(start, size);
    decoding->length = strlen(decoding->text);
    decoding->fault->start = (uint32_t)(bad - start);
    decoding->fault->end = (uint32_t)MIN(decoding->length, decoding->fault->start + 3);
}

static bool read_wide(Decoding *decoding) {
    static const struct {
        const char *encoding, *bom;
        size_t unit_size, low_byte;
    } forms[] = {{"UTF-32LE", "\xFF\xFE\0\0", 4, 0},
                 {"UTF-32BE", "\0\0\xFE\xFF", 4, 3},
                 {"UTF-16LE", "\xFF\xFE", 2, 0},
                 {"UTF-16BE", "\xFE\xFF", 2, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        size_t unit_size = forms[i].unit_size;
        if (decoding->size < unit_size)
            continue;
        /* Without a mark, the first character gives it away: it is always '<' or a blank. */
        char first[4] = {0}, low = decoding->bytes[forms[i].low_byte];
        first[forms[i].low_byte] = low == '<' || tm_is_blank(low) ? low : '<';
        if (memcmp(decoding->bytes, forms[i].bom, unit_size) == 0)
            decoding->bom_size = unit_size;
        else if (memcmp(decoding->bytes, first, unit_size) != 0)
            continue;
        Outcome outcome = read_as(decoding, forms[i].encoding, unit_size);
        if (outcome == DAMAGED)
            set_fault(decoding, g_strdup_printf("the file is %s, but these bytes aren't", forms[i].encoding),
                      "the file may be damaged or cut short");
        return outcome != UNKNOWN_ENCODING;
    }
    return false;
}

static Outcome read_as_declared(Decoding *decoding) {
    Outcome worst = UNKNOWN_ENCODING;
    for (const char *const *encoding = family_of(decoding->declared)->encodings; *encoding; encoding++) {
        Outcome outcome = read_as(decoding, *encoding, 1);
        if (outcome == CONVERTED)
            return outcome;
        worst = MIN(worst, outcome);
    }
    Outcome outcome = read_as(decoding, decoding->declared, 1);
    return MIN(worst, outcome);
}

/* A few Chinese characters in GBK are valid UTF-8 too, as a jumble of two-byte letters. Real UTF-8 with no longer
 * sequence has accents, which start with C2 or C3, or second bytes that GB2312 doesn't use. */
static bool is_utf8_by_chance(const Decoding *decoding) {
    if (!decoding->declared || !family_of(decoding->declared)->double_byte)
        return false;
    bool beyond_accents = false;
    for (const guchar *at = (const guchar *)decoding->bytes; *at; at++) {
        if (*at >= 0xE0 || (*at >= 0x80 && *at <= 0xA0))
            return false;
        beyond_accents |= *at > 0xC3;
    }
    return beyond_accents;
}

static bool declares_legacy(const Decoding *decoding) {
    static const char *const unicode[] = {"UTF-8",    "UTF8",   "UTF-16",  "UTF16", "UTF-16LE",
                                          "UTF-16BE", "UTF-32", "Unicode", "UCS-2", NULL};
    return decoding->declared && !decoding->bom_size && !label_is_one_of(decoding->declared, unicode);
}

static void read_utf8(Decoding *decoding) {
    if (declares_legacy(decoding)) {
        if (is_utf8_by_chance(decoding) && read_as_declared(decoding) == CONVERTED)
            return;
        /* Plain ASCII keeps its declared encoding, for the sake of what is later written into it. */
        if (g_str_is_ascii(decoding->bytes) && read_as_declared(decoding) == CONVERTED &&
            strcmp(decoding->text, decoding->bytes) == 0)
            return;
    }
    g_clear_pointer(&decoding->encoding, g_free);
    g_free(decoding->text);
    decoding->length = decoding->size - decoding->bom_size;
    decoding->text = g_steal_pointer(&decoding->bytes);
    if (decoding->bom_size)
        memmove(decoding->text, decoding->text + decoding->bom_size, decoding->length + 1);
}

typedef enum Likeness { LIKE_UTF8, LIKE_GBK, LIKE_WESTERN, LIKE_OTHER } Likeness;

static Likeness likeness_of(const Decoding *decoding) {
    size_t utf8 = 0, pairs = 0, gb2312 = 0, lone = 0;
    const guchar *bytes = (const guchar *)decoding->bytes;
    for (size_t at = 0; at < decoding->size; at++) {
        if (bytes[at] < 0x80)
            continue;
        if (bytes[at] >= 0xE0 && (gint)g_utf8_get_char_validated(decoding->bytes + at, -1) > 0) {
            utf8++;
            at += g_utf8_skip[bytes[at]] - 1;
        } else if (bytes[at + 1] >= 0x80) {
            pairs++;
            gb2312 += bytes[at] > 0xA0 && bytes[at + 1] > 0xA0;
            at++;
        } else {
            lone++;
        }
    }
    if (decoding->bom_size || utf8 > pairs + lone)
        return LIKE_UTF8;
    if (gb2312 * 10 >= (pairs + lone) * 9)
        return LIKE_GBK;
    return lone > pairs * 4 ? LIKE_WESTERN : LIKE_OTHER;
}

static void guess_legacy(Decoding *decoding) {
    Likeness likeness = likeness_of(decoding);
    const char *label = likeness == LIKE_GBK ? "GBK" : "windows-1252";
    g_autofree char *declares =
        decoding->declared ? g_strdup_printf("declares %s", decoding->declared) : g_strdup("declares no encoding");
    keep_what_is_utf8(decoding);
    TmEncodingFault *fault = decoding->fault;
    if (likeness == LIKE_UTF8) {
        set_fault(decoding, g_strdup("the file is UTF-8, but these bytes aren't"),
                  "text in another encoding, such as GBK, may have been pasted in: type it again");
    } else if (likeness != LIKE_OTHER &&
               read_as(decoding, likeness == LIKE_GBK ? "GB18030" : "CP1252", 1) == CONVERTED) {
        fault->message = g_strdup_printf("the file isn't UTF-8: it looks like %s, but %s", label, declares);
        fault->help = g_strdup_printf(SAVE_AS_UTF8 ", or start it with <?xml version=\"1.0\" encoding=\"%s\"?>", label);
        fault->readable = true;
        for (fault->start = 0; decoding->text[fault->start] && (guchar)decoding->text[fault->start] < 0x80;)
            fault->start++;
        fault->end = (uint32_t)(g_utf8_next_char(decoding->text + fault->start) - decoding->text);
    } else {
        keep_what_is_utf8(decoding);
        set_fault(decoding, g_strdup_printf("the file isn't UTF-8, and %s", declares),
                  SAVE_AS_UTF8 ", or name its encoding, such as GBK, Big5 or Shift_JIS, in a first line like "
                               "<?xml version=\"1.0\" encoding=\"GBK\"?>");
    }
}

static void read_legacy(Decoding *decoding) {
    Outcome outcome = read_as_declared(decoding);
    if (outcome == DAMAGED) {
        set_fault(decoding, g_strdup_printf("the file declares %s, but these bytes aren't that", decoding->declared),
                  SAVE_AS_UTF8 ", or declare the encoding that it really has");
    } else if (outcome == UNKNOWN_ENCODING) {
        keep_what_is_utf8(decoding);
        decoding->fault->start = decoding->declared_at;
        decoding->fault->end = decoding->declared_at + (uint32_t)strlen(decoding->declared);
        set_fault(decoding, g_strdup_printf("the encoding '%s' is unknown", decoding->declared),
                  SAVE_AS_UTF8 ", or declare one such as GBK, Big5, Shift_JIS or windows-1252");
    }
}

static void refuse_nul(Decoding *decoding) {
    keep_what_is_utf8(decoding);
    g_free(decoding->fault->message);
    g_free(decoding->fault->help);
    set_fault(decoding, g_strdup("the file isn't text: it holds a zero byte"),
              "a map is an XML text file; this one may be packed, damaged or of another kind");
}

/* GLib looks at one byte at a time, so it is shown only the stretches that aren't plain ASCII. */
static bool is_utf8(const char *bytes, size_t size) {
    const uint64_t ones = UINT64_C(0x0101010101010101), high_bits = ones << 7U;
    size_t checked = 0, at = 0;
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        /* Taking one from a zero byte sets its high bit. */
        if (((word | (word - ones)) & high_bits) != 0)
            continue;
        if (checked < at && !g_utf8_validate_len(bytes + checked, at - checked, NULL))
            return false;
        checked = at + sizeof word;
    }
    return g_utf8_validate_len(bytes + checked, size - checked, NULL);
}

static void read_narrow(Decoding *decoding) {
    decoding->bom_size = tm_starts_with(decoding->bytes, UTF8_BOM) ? 3 : 0;
    find_declared(decoding);
    if (is_utf8(decoding->bytes, decoding->size))
        read_utf8(decoding);
    else if (memchr(decoding->bytes, 0, decoding->size))
        refuse_nul(decoding);
    else if (declares_legacy(decoding))
        read_legacy(decoding);
    else
        guess_legacy(decoding);
}

TmSource *tm_decode(const char *path, char *bytes, size_t size, TmEncodingFault *fault) {
    *fault = (TmEncodingFault){0};
    Decoding decoding = {.size = size, .fault = fault};
    decoding.bytes = bytes;
    if (!read_wide(&decoding))
        read_narrow(&decoding);
    if (decoding.bytes && strlen(decoding.text) < decoding.length) {
        g_free(decoding.bytes);
        decoding.bytes = g_steal_pointer(&decoding.text);
        decoding.size = decoding.length;
        decoding.bom_size = 0;
        refuse_nul(&decoding);
    }
    TmSource *source = tm_source_new(path, decoding.text, (uint32_t)decoding.length);
    g_free(source->encoding);
    source->encoding = decoding.encoding ? decoding.encoding : g_strdup("UTF-8");
    source->had_bom = decoding.bom_size > 0;
    g_free(decoding.bytes);
    g_free(decoding.declared);
    return source;
}

void tm_report_encoding(TmDiagnostics *diagnostics, TmSource *source, TmEncodingFault *fault) {
    if (fault->message) {
        TmSpan span = {source, MIN(fault->start, source->length), MIN(fault->end, source->length)};
        tm_help(tm_error(diagnostics, span, "wrong-encoding", "%s", fault->message), "%s", fault->help);
    }
    g_clear_pointer(&fault->message, g_free);
    g_clear_pointer(&fault->help, g_free);
}
