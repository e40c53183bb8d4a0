/* Finds the encoding that XML gives a file, converts the file in one call, and says why when that can't be right. */
#include "load/xml/decode.h"

#include "load/xml/scanner.h"

#include <string.h>

/* From appendix F of the XML standard: the byte order marks, and the start of a declaration in the wide encodings. */
static const struct Signature {
    const char *bytes;
    size_t size;
    const char *encoding;
    bool is_mark;
} signatures[] = {
    {"\xEF\xBB\xBF", 3, "UTF-8", true},       {"\xFF\xFE\0\0", 4, "UTF-32LE", true},
    {"\0\0\xFE\xFF", 4, "UTF-32BE", true},    {"\xFF\xFE", 2, "UTF-16LE", true},
    {"\xFE\xFF", 2, "UTF-16BE", true},        {"<\0?\0", 4, "UTF-16LE", false},
    {"\0<\0?", 4, "UTF-16BE", false},         {"<\0\0\0?\0\0\0", 8, "UTF-32LE", false},
    {"\0\0\0<\0\0\0?", 8, "UTF-32BE", false},
};

static const struct Signature *signature_of(const char *bytes, size_t size) {
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (size >= signatures[i].size && memcmp(bytes, signatures[i].bytes, signatures[i].size) == 0)
            return &signatures[i];
    return NULL;
}

/* The value of the declaration's 'encoding', or no place. */
static TmSpan declared_label(TmSource *bytes) {
    uint32_t start = tm_leading_blanks(bytes->text);
    TmTag tag = {.name = {bytes, start + 2, start + 5}};
    TmTagAttribute attribute;
    if (!tm_starts_with(bytes->text + start, "<?xml") || !tm_is_blank(bytes->text[start + 5]) ||
        !tm_find_attribute(&tag, "encoding", &attribute) || !attribute.value.source)
        return (TmSpan){0};
    /* Other characters are no part of a label, and iconv would take "//IGNORE" for an option. */
    TmSpan label = {bytes, attribute.value.start, attribute.value.start};
    while (g_ascii_isalnum(bytes->text[label.end]) || (bytes->text[label.end] && strchr("-_.", bytes->text[label.end])))
        label.end++;
    return label.end > label.start ? label : (TmSpan){0};
}

/* To editors these labels mean the code page that Windows has for them. To iconv they mean nothing, or an older
 * standard in which a backslash is a yen sign and a curly quote is a control character. */
static const char *iconv_name(const char *label) {
    static const char *const names[][2] = {
        {"UTF8", "UTF-8"},   {"GB2312", "GBK"},        {"GB_2312-80", "GBK"},       {"x-gbk", "GBK"},
        {"Big5", "CP950"},   {"windows-950", "CP950"}, {"Shift_JIS", "CP932"},      {"Shift-JIS", "CP932"},
        {"SJIS", "CP932"},   {"x-sjis", "CP932"},      {"ks_c_5601-1987", "CP949"}, {"windows-949", "CP949"},
        {"EUC-KR", "CP949"}, {"ISO-8859-1", "CP1252"}, {"latin1", "CP1252"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(label, names[i][0]) == 0)
            return names[i][1];
    return label;
}

static TmSource *new_source(const char *path, char *text, size_t length, const char *encoding) {
    TmSource *source = tm_source_new(path, text, (uint32_t)length);
    source->encoding = g_strdup(encoding);
    return source;
}

/* How many of the bytes are valid UTF-8 with no zero. GLib looks at one byte at a time, which would be 3% of a load, so
 * it is shown only the stretches that aren't plain ASCII. */
static size_t valid_length(const char *bytes, size_t size) {
    const uint64_t ones = UINT64_C(0x0101010101010101), high_bits = ones << 7U;
    const char *checked = bytes, *end = NULL;
    uint64_t word;
    for (const char *at = bytes; at + sizeof word <= bytes + size; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        /* Taking one from a zero byte sets its high bit. */
        if (((word | (word - ones)) & high_bits) != 0)
            continue;
        if (checked < at && !g_utf8_validate_len(checked, at - checked, NULL))
            break;
        checked = at + sizeof word;
    }
    g_utf8_validate_len(checked, bytes + size - checked, &end);
    return end - bytes;
}

/* Takes over the bytes. If some don't decode, the fault's span is at the first of them, and the text is only to quote.
 */
static TmSource *convert(const char *path, char *bytes, size_t size, const char *encoding, TmEncodingFault *fault) {
    g_autofree char *text = bytes;
    gsize read = size, length = size;
    if (g_ascii_strcasecmp(encoding, "UTF-8") != 0) {
        text = g_convert(bytes, (gssize)size, "UTF-8", encoding, &read, &length, NULL);
        text = text ? text : g_convert(bytes, (gssize)read, "UTF-8", encoding, NULL, &length, NULL);
        text = text ? text : g_strdup("");
        g_free(bytes);
    }
    size_t valid = valid_length(text, length);
    if (valid == length && read == size)
        return new_source(path, g_steal_pointer(&text), length, encoding);
    fault->start = (uint32_t)valid;
    fault->end = fault->start + (uint32_t)strlen("\uFFFD");
    if (memchr(text, 0, length)) {
        fault->message = g_strdup_printf("the file isn't %s text: it holds a zero byte", encoding);
        fault->help = g_strdup("if its encoding is UTF-16 or UTF-32, save it with a byte order mark, or as UTF-8; "
                               "otherwise it may be packed, damaged or of another kind");
    }
    char *shown = read == size ? g_utf8_make_valid(text, (gssize)length) : g_strconcat(text, "\uFFFD", NULL);
    return new_source(path, shown, strlen(shown), encoding);
}

static void explain_bad_bytes(TmEncodingFault *fault, bool by_signature, const char *encoding, const char *label) {
    if (by_signature) {
        fault->message =
            g_strdup_printf("the file's encoding is %s by its first bytes, but these bytes aren't", encoding);
        fault->help = g_strdup("the file may be damaged, or hold text pasted in another encoding: type this again");
    } else if (label) {
        fault->message = g_strdup_printf("the file declares the encoding %s, but these bytes aren't that", label);
        fault->help = g_strdup("save the file as UTF-8 and declare that, or declare the encoding that it really has; "
                               "GB18030 holds more than GBK, and Big5-HKSCS more than Big5");
    } else {
        fault->message = g_strdup("the file declares no encoding, so it must be UTF-8, but these bytes aren't");
        fault->help = g_strdup("save the file as UTF-8, or name its encoding, such as GBK, Big5 or Shift_JIS, in a "
                               "first line like <?xml version=\"1.0\" encoding=\"GBK\"?>");
    }
}

/* A few Chinese, Japanese or Korean characters are valid UTF-8 by chance, as two-byte letters past the Western accents.
 * Then nobody but the author can say whether the label is wrong, and changing it could garble the text. */
static bool label_may_be_right(const char *utf8, const char *encoding) {
    bool past_accents = false;
    for (const guchar *at = (const guchar *)utf8; *at; at++) {
        if (*at >= 0xE0 || (*at >= 0x80 && *at <= 0xA0))
            return false;
        past_accents |= *at > 0xC3;
    }
    g_autofree char *text = past_accents ? g_convert(utf8, -1, "UTF-8", encoding, NULL, NULL, NULL) : NULL;
    /* Of the one-byte characters, only the half-width kana of Shift_JIS pair up like this in real words. */
    return text && (g_utf8_strlen(text, -1) == g_utf8_strlen(utf8, -1) || strcmp(encoding, "CP932") == 0);
}

/* Sets the fault, but not its span, if a label other than UTF-8 can't be trusted. */
static void check_label(const TmSource *bytes, const char *label, const char *encoding, TmEncodingFault *fault) {
    g_autoptr(GError) error = NULL;
    /* The declaration was read as ASCII, so it can't be in an encoding that reads it otherwise, as UTF-16 does. */
    g_autofree char *start = g_convert("<?xml ", -1, "UTF-8", encoding, NULL, NULL, &error);
    bool is_possible = g_strcmp0(start, "<?xml ") == 0;
    /* Seven-bit encodings such as ISO-2022-JP switch to their own characters with an escape. */
    bool is_utf8 = g_utf8_validate_len(bytes->text, bytes->length, NULL) && !strchr(bytes->text, '\033');
    if (is_possible && (!is_utf8 || g_str_is_ascii(bytes->text)))
        return;
    fault->mislabelled = is_utf8 && !(is_possible && label_may_be_right(bytes->text, encoding));
    if (error && (error->code == G_CONVERT_ERROR_NO_CONVERSION || error->code == G_CONVERT_ERROR_FAILED))
        fault->message = g_strdup_printf("the encoding '%s' is unknown", label);
    else
        fault->message = g_strdup_printf("the file declares the encoding %s, but %s", label,
                                         fault->mislabelled ? "is saved as UTF-8"
                                         : is_utf8          ? "its bytes read as UTF-8 too"
                                                            : "isn't saved in it");
    fault->help =
        g_strdup(fault->mislabelled ? "declare UTF-8; map-lint --fix does that"
                 : is_utf8          ? "declare UTF-8 if it is that; if not, save it as UTF-8 first, so that it can't "
                                      "be misread"
                                    : "save the file as UTF-8 and declare that, or declare the encoding that it really "
                                      "has, such as GBK, Big5, Shift_JIS or windows-1252");
}

TmSource *tm_decode(const char *path, char *bytes, size_t size, TmEncodingFault *fault) {
    *fault = (TmEncodingFault){0};
    const struct Signature *signature = signature_of(bytes, size);
    if (signature && signature->is_mark) {
        size -= signature->size;
        memmove(bytes, bytes + signature->size, size + 1);
    }
    TmSource raw = {.text = bytes, .length = (uint32_t)size};
    TmSpan span = signature ? (TmSpan){0} : declared_label(&raw);
    g_autofree char *label = span.source ? g_strndup(bytes + span.start, span.end - span.start) : NULL;
    const char *encoding = signature ? signature->encoding : label ? iconv_name(label) : "UTF-8";
    if (label && g_ascii_strcasecmp(encoding, "UTF-8") != 0)
        check_label(&raw, label, encoding, fault);
    if (fault->message) {
        fault->start = span.start;
        fault->end = span.end;
        char *text = g_utf8_make_valid(bytes, (gssize)size);
        g_free(bytes);
        return new_source(path, text, strlen(text), "UTF-8");
    }
    TmSource *source = convert(path, bytes, size, encoding, fault);
    source->had_bom = signature && signature->is_mark;
    if (fault->end > fault->start && !fault->message)
        explain_bad_bytes(fault, signature != NULL, encoding, label);
    return source;
}

bool tm_looks_like_xml(const TmSource *source) {
    return source->text[tm_leading_blanks(source->text)] == '<';
}

bool tm_is_known_encoding(const char *label) {
    /* iconv would take "//IGNORE" for an option, and "" for the locale's encoding. */
    g_autofree char *nothing =
        *label && !strchr(label, '/') ? g_convert("", 0, "UTF-8", iconv_name(label), NULL, NULL, NULL) : NULL;
    return nothing != NULL;
}

TmSource *tm_decode_table(const char *path, char *bytes, size_t size, const char *label, TmEncodingFault *fault) {
    const struct Signature *signature = signature_of(bytes, size);
    if (signature && signature->is_mark)
        return tm_decode(path, bytes, size, fault);
    *fault = (TmEncodingFault){0};
    const char *encoding = label ? iconv_name(label) : "UTF-8";
    if (g_ascii_strcasecmp(encoding, "UTF-8") != 0 && g_utf8_validate_len(bytes, size, NULL) &&
        !g_str_is_ascii(bytes) && !label_may_be_right(bytes, encoding)) {
        while ((guchar)bytes[fault->start] < 0x80)
            fault->start++;
        fault->end = (uint32_t)(g_utf8_next_char(bytes + fault->start) - bytes);
        fault->message = g_strdup_printf("the map gives this table the encoding %s, but it is saved as UTF-8", label);
        fault->help = g_strdup_printf("remove encoding=\"%s\"", label);
        return new_source(path, bytes, size, "UTF-8");
    }
    TmSource *source = convert(path, bytes, size, encoding, fault);
    if (fault->end > fault->start && !fault->message) {
        fault->message =
            label ? g_strdup_printf("the map gives this table the encoding %s, but these bytes aren't that", label)
                  : g_strdup("the table is in another encoding than UTF-8");
        fault->help =
            g_strdup("save it as \"CSV UTF-8\", or name its encoding beside file=\"\": a spreadsheet's plain CSV "
                     "is encoding=\"GBK\" on a Chinese Windows, and encoding=\"windows-1252\" on a Western one");
    }
    return source;
}

void tm_report_encoding(TmDiagnostics *diagnostics, TmSource *source, TmEncodingFault *fault) {
    if (fault->message) {
        TmSpan span = {source, MIN(fault->start, source->length), MIN(fault->end, source->length)};
        TmDiagnostic *error = tm_error(diagnostics, span, "wrong-encoding", "%s", fault->message);
        tm_help(error, "%s", fault->help);
        if (fault->mislabelled)
            tm_fix(error, span, "UTF-8");
    }
    g_clear_pointer(&fault->message, g_free);
    g_clear_pointer(&fault->help, g_free);
}
