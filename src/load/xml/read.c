/* The first pass: reads the main file and all that it takes in, each once, and lists their declarations. */
#include "load/xml/read.h"

#include "base/embedded.h"
#include "base/names.h"
#include "load/xml/decode.h"
#include "load/xml/files.h"
#include "load/xml/parse.h"

#include <inttypes.h>
#include <string.h>

extern const TmEmbeddedFile tm_schema_files[];
extern const TmEmbeddedFile tm_library_files[];

#define LIBRARY_FOLDER "<library>"

typedef struct Document {
    TmSource *source;
    TmElement *root; /* NULL if the file is none of the four kinds */
    TmFileKind kind;
    bool taken; /* it is among the load's documents */
    bool open;  /* its includes are being read */
} Document;

/* An <include>, a <use>, or an element that names a table. */
typedef struct FileLink {
    const TmElement *element;
    TmSpan span; /* of the name */
    char *name;
    TmFileKind kind;
    bool from_library;
} FileLink;

typedef struct DocumentReader {
    TmLoad *load;
    TmFiles files;
    GHashTable *documents; /* by identity */
    GHashTable *tables;    /* their sources, by encoding and identity; NULL for one that is unreadable */
    uint32_t file_count;
    bool past_limit;
} DocumentReader;

const char *tm_root_name(TmFileKind kind) {
    static const char *const names[] = {"map", "library", "vocabulary", "tests"};
    return names[kind];
}

static void keep_source(TmLoad *load, TmSource *source) {
    source->order = load->map->sources->len;
    g_ptr_array_add(load->map->sources, source);
}

static TmSource *embedded_source(const char *folder, const TmEmbeddedFile *file) {
    g_autofree char *path = g_strconcat(folder, "/", file->name, NULL);
    TmSource *source = tm_source_new(path, (char *)file->text, (uint32_t)file->size);
    source->embedded = true;
    return source;
}

TmElement *tm_read_embedded(TmLoad *load, const char *name) {
    const TmEmbeddedFile *file = tm_embedded_find(tm_schema_files, name);
    g_assert(file);
    TmSource *source = embedded_source("<built-in>", file);
    keep_source(load, source);
    return tm_parse(load, source);
}

/* Gives a misspelt root its name. False, with an error, if it is none of the four. */
static bool find_kind(TmLoad *load, TmElement *root, TmFileKind *kind) {
    TmGuess guess = {.wrong = root->name};
    for (*kind = 0; *kind < TM_FILE_KIND_COUNT; ++*kind) {
        if (strcmp(root->name, tm_root_name(*kind)) == 0)
            return true;
        tm_guess_offer(&guess, tm_root_name(*kind));
    }
    TmDiagnostic *error = tm_error(load->diagnostics, tm_element_name_span(root), "wrong-file-kind",
                                   "a file can't start with <%s>", root->name);
    if (!guess.best) {
        tm_help(error, "everything stands inside one <map>, <library>, <vocabulary> or <tests>");
        return false;
    }
    bool by_case = g_ascii_strcasecmp(root->name, guess.best) == 0;
    tm_help(error, "did you mean <%s>?%s", guess.best, by_case ? " Letter case matters." : "");
    root->name = guess.best;
    return find_kind(load, root, kind);
}

static Document *add_document(DocumentReader *reader, const char *identity, TmSource *source, bool readable) {
    TmLoad *load = reader->load;
    Document *document = TM_NEW(&load->arena, Document);
    document->source = source;
    keep_source(load, source);
    g_hash_table_insert(reader->documents, tm_arena_strdup(&load->arena, identity), document);
    reader->file_count++;
    TmElement *root = readable ? tm_parse(load, source) : NULL;
    document->root = root && find_kind(load, root, &document->kind) ? root : NULL;
    return document;
}

static bool is_table(const TmSource *source) {
    g_autofree char *path = g_ascii_strdown(source->path, -1);
    return (g_str_has_suffix(path, ".csv") || g_str_has_suffix(path, ".tsv")) && !tm_looks_like_xml(source);
}

static Document *decode_document(DocumentReader *reader, TmFile *file, TmSpan included_at) {
    TmEncodingFault fault;
    TmSource *source = tm_decode(file->path, g_steal_pointer(&file->bytes), file->size, &fault);
    bool readable = !fault.message || fault.mislabelled;
    source->included_at = included_at;
    if (is_table(source)) {
        tm_help(tm_error(reader->load->diagnostics, (TmSpan){source, 0, 0}, "wrong-file-kind",
                         "this is a table, which is read and checked only as a part of a map"),
                "a map names it in <constant file=\"\">, <unit_types file=\"\"/> or <translations file=\"\"/>");
        g_clear_pointer(&fault.message, g_free);
        readable = false;
    }
    tm_report_encoding(reader->load->diagnostics, source, &fault);
    return add_document(reader, file->identity, source, readable);
}

static bool has_room_for(DocumentReader *reader, const FileLink *link) {
    uint64_t limit = reader->load->limits.includes;
    if (reader->file_count >= limit) {
        tm_help(tm_error(reader->load->diagnostics, link->span, "limit-passed",
                         "the map is made of more than %" PRIu64 " files", limit),
                "join some of them, or raise the limit 'includes'");
        reader->past_limit = true;
    }
    return !reader->past_limit;
}

static TmFetch open_file(DocumentReader *reader, const FileLink *link, const char *folder, const char *name,
                         TmFile *file, Document **document) {
    TmFetch result = tm_locate(&reader->files, folder, name, file);
    if (result != TM_FETCHED || (*document = g_hash_table_lookup(reader->documents, file->identity)) ||
        !has_room_for(reader, link))
        return result;
    result = tm_fetch(&reader->files, file);
    if (result == TM_FETCHED)
        *document = decode_document(reader, file, link->span);
    return result;
}

static void report_too_large(TmLoad *load, TmSpan span, const char *path) {
    g_autofree char *message = g_strdup_printf("'%s' takes the map's files past %" PRIu64 " bytes", path,
                                               MIN(load->limits.file_bytes, TM_MOST_FILE_BYTES));
    TmDiagnostic *error = span.source ? tm_error(load->diagnostics, span, "limit-passed", "%s", message)
                                      : tm_file_error(load->diagnostics, path, "limit-passed", "%s", message);
    tm_help(error, "make them smaller, or raise the limit 'file_bytes'");
}

static void suggest_file(const DocumentReader *reader, TmDiagnostic *error, const TmFile *file) {
    g_autofree char *similar = tm_similar_file(&reader->files, file);
    if (similar)
        tm_help(error, "did you mean '%s'?", similar);
}

static void report_fetch(DocumentReader *reader, const FileLink *link, const TmFile *file, TmFetch result) {
    TmDiagnostics *diagnostics = reader->load->diagnostics;
    if (result == TM_NO_SUCH_FILE) {
        suggest_file(reader, tm_error(diagnostics, link->span, "unreadable-file", "there is no file '%s'", file->path),
                     file);
    } else if (result == TM_UNREADABLE) {
        tm_error(diagnostics, link->span, "unreadable-file", "'%s' can't be read: %s", file->path, file->cause);
    } else if (result == TM_FORBIDDEN) {
        tm_help(tm_error(diagnostics, link->span, "forbidden-file",
                         "'%s' leads outside the folders that this map may read", link->name),
                "move the file into the map's folder, or allow its own: --allow-folder, or the host's allowed_folders");
    } else if (result == TM_TOO_LARGE) {
        report_too_large(reader->load, link->span, file->path);
        reader->past_limit = true;
    }
}

static const TmEmbeddedFile *engine_libraries(const DocumentReader *reader) {
    const TmEmbeddedFile *libraries = reader->load->request.libraries;
    return libraries ? libraries : tm_library_files;
}

static void report_unknown_library(const DocumentReader *reader, const FileLink *link) {
    TmGuess guess = {.wrong = link->name};
    for (const TmEmbeddedFile *file = engine_libraries(reader); file->name; file++)
        tm_guess_offer(&guess, tm_arena_strndup(&reader->load->arena, file->name, strcspn(file->name, ".")));
    TmDiagnostic *error =
        tm_error(reader->load->diagnostics, link->span, "unreadable-file", "there is no library '%s'", link->name);
    if (g_str_has_suffix(link->name, ".xml"))
        tm_help(error, "name a library without '.xml', or take in a file of your own with file=\"%s\"", link->name);
    else if (guess.best)
        tm_help(error, "did you mean '%s'?", guess.best);
    else
        tm_help(error, "it is neither the engine's, nor in a library folder");
}

static Document *open_engine_library(DocumentReader *reader, const FileLink *link, const char *name) {
    const TmEmbeddedFile *file = tm_embedded_find(engine_libraries(reader), name);
    if (!file) {
        report_unknown_library(reader, link);
        return NULL;
    }
    /* No normalized path has two slashes in a row. */
    g_autofree char *identity = g_strconcat("//", name, NULL);
    Document *document = g_hash_table_lookup(reader->documents, identity);
    if (document || !has_room_for(reader, link))
        return document;
    TmSource *source = embedded_source(LIBRARY_FOLDER, file);
    source->included_at = link->span;
    return add_document(reader, identity, source, true);
}

static Document *open_library(DocumentReader *reader, const FileLink *link) {
    g_autofree char *name = g_strconcat(link->name, ".xml", NULL);
    for (const char *const *folder = reader->load->options.library_folders; folder && *folder; folder++) {
        Document *document = NULL;
        TmFile file = {0};
        /* A library folder that doesn't exist just has no libraries. */
        bool exists = reader->load->options.read || g_file_test(*folder, G_FILE_TEST_IS_DIR);
        TmFetch result = exists ? open_file(reader, link, *folder, name, &file, &document) : TM_NO_SUCH_FILE;
        if (result != TM_NO_SUCH_FILE)
            report_fetch(reader, link, &file, result);
        tm_file_clear(&file);
        if (result != TM_NO_SUCH_FILE)
            return document;
    }
    return open_engine_library(reader, link, name);
}

/* The same for all links that lead to one file in the same way, whatever the text around them. */
static char *link_key(TmArena *arena, const FileLink *link) {
    const char *from = link->from_library ? "" : link->element->source->path;
    return tm_arena_printf(arena, "%zu %s%s", strlen(from), from, link->name);
}

static TmSource *copy_source(const TmSource *original, TmSpan included_at) {
    TmSource *source =
        tm_source_new(original->path, g_memdup2(original->text, (size_t)original->length + 1), original->length);
    source->encoding = g_strdup(original->encoding);
    source->included_at = included_at;
    return source;
}

static Document *copy_document(DocumentReader *reader, const TmSource *original, TmSpan included_at) {
    g_autofree char *identity = g_strdup_printf("%" PRIu32, original->order);
    Document *document = g_hash_table_lookup(reader->documents, identity);
    if (document)
        return document;
    return add_document(reader, identity, copy_source(original, included_at), true);
}

static Document *reopen_link(DocumentReader *reader, const FileLink *link) {
    TmLoad *load = reader->load;
    const TmSource *source = g_hash_table_lookup(load->request.original->includes, link_key(&load->arena, link));
    if (source && !source->embedded)
        return copy_document(reader, source, link->span);
    g_autofree char *name = g_strconcat(link->name, link->from_library ? ".xml" : "", NULL);
    return open_engine_library(reader, link, name);
}

static Document *open_link(DocumentReader *reader, const FileLink *link) {
    if (reader->load->request.original)
        return reopen_link(reader, link);
    if (link->from_library)
        return open_library(reader, link);
    if (link->element->source->embedded)
        return open_engine_library(reader, link, link->name);
    g_autofree char *folder = g_path_get_dirname(link->element->source->path);
    Document *document = NULL;
    TmFile file = {0};
    report_fetch(reader, link, &file, open_file(reader, link, folder, link->name, &file, &document));
    tm_file_clear(&file);
    return document;
}

static bool check_link(const DocumentReader *reader, const FileLink *link, const Document *document) {
    TmDiagnostics *diagnostics = reader->load->diagnostics;
    if (document->open && link->kind == TM_LIBRARY_FILE) {
        tm_help(tm_error(diagnostics, link->span, "include-cycle", "including '%s' makes a cycle: it includes %s",
                         link->name, document->source == link->element->source ? "itself" : "this file"),
                "remove this <include>; all of a map's files see each other's names without it");
        return true;
    }
    if (document->kind == link->kind)
        return true;
    TmDiagnostic *error = tm_error(diagnostics, link->span, "wrong-file-kind", "'%s' is a <%s> file, not a <%s>",
                                   link->name, document->root->name, tm_root_name(link->kind));
    if (link->kind == TM_MAP_FILE)
        tm_help(error, "name the map to test; a library is tested through a small map that includes it");
    else if (document->kind == TM_VOCABULARY_FILE)
        tm_help(error, "write <use vocabulary=\"%s\"/>", link->name);
    else if (document->kind == TM_LIBRARY_FILE)
        tm_help(error, "write <include file=\"%s\"/>", link->name);
    else
        tm_help(error, "move what the files share into one that starts with <%s format=\"1\">",
                tm_root_name(link->kind));
    return false;
}

/* The attribute that names a file, or NULL. The shape check reports a misspelt or missing one. */
static const TmAttribute *attribute_like(const TmElement *element, const char *name) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        TmGuess guess = {.wrong = element->attributes[i].name};
        tm_guess_offer(&guess, name);
        if (guess.best || strcmp(guess.wrong, name) == 0)
            return &element->attributes[i];
    }
    return NULL;
}

/* A misspelt <include> or <use> is followed too, or each name of its file would be one more error. */
static bool is_link(const TmElement *element, TmFileKind *kind) {
    const char *name = element->name;
    *kind = g_ascii_strcasecmp(name, "use") == 0 || tm_attribute(element, "vocabulary") ? TM_VOCABULARY_FILE
                                                                                        : TM_LIBRARY_FILE;
    if (g_ascii_strcasecmp(name, "include") == 0) {
        *kind = TM_LIBRARY_FILE;
        return true;
    }
    return *kind == TM_VOCABULARY_FILE ||
           ((tm_attribute(element, "file") || tm_attribute(element, "library")) && !tm_attribute(element, "name"));
}

/* False if it names no one file. */
static bool find_target(const DocumentReader *reader, FileLink *link) {
    static const char *const names[TM_FILE_KIND_COUNT] = {
        [TM_MAP_FILE] = "map", [TM_LIBRARY_FILE] = "file", [TM_VOCABULARY_FILE] = "vocabulary"};
    const TmElement *element = link->element;
    const TmAttribute *target = attribute_like(element, names[link->kind]);
    const TmAttribute *library = link->kind == TM_LIBRARY_FILE ? attribute_like(element, "library") : NULL;
    if (target && library) {
        tm_help(tm_error(reader->load->diagnostics, tm_attribute_name_span(element, library), "unknown-attribute",
                         "<include> takes 'file' or 'library', not both"),
                "write one <include> for each");
        return false;
    }
    link->from_library = library != NULL;
    target = library ? library : target;
    if (!target)
        return false;
    link->span = (TmSpan){element->source, target->value_start, target->value_end};
    link->name = g_strstrip(tm_arena_strdup(&reader->load->arena, target->value));
    if (!*link->name)
        tm_error(reader->load->diagnostics, link->span, "unreadable-file", "'%s' names no file", target->name);
    return *link->name;
}

/* The document whose children come next, or NULL. */
static Document *follow(DocumentReader *reader, FileLink *link) {
    Document *document = !reader->past_limit && find_target(reader, link) ? open_link(reader, link) : NULL;
    TmMap *map = reader->load->map;
    if (document)
        g_hash_table_insert(map->includes, link_key(&map->arena, link), document->source);
    if (document && document->root && check_link(reader, link, document))
        return document->taken ? NULL : document;
    reader->load->files_missing = true;
    return NULL;
}

/* == Tables == */

/* A misspelt element counts too, since the shape check will give it its name. */
static bool names_table(const TmElement *element) {
    if (!tm_attribute(element, "file"))
        return false;
    TmGuess guess = {.wrong = element->name};
    static const char *const names[] = {"constant", "unit_types", "translations"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (tm_same_name(element->name, names[i]))
            return true;
        tm_guess_offer(&guess, names[i]);
    }
    return guess.best != NULL;
}

/* .xlsx, .ods and .numbers are ZIP archives, and .xls and .et are compound files. */
static bool is_workbook(const TmFile *file) {
    return g_str_has_prefix(file->bytes, "PK\3\4") || g_str_has_prefix(file->bytes, "\xD0\xCF\x11\xE0");
}

static TmSource *decode_table(DocumentReader *reader, const FileLink *link, TmFile *file, const char *encoding) {
    TmLoad *load = reader->load;
    if (is_workbook(file)) {
        tm_help(tm_error(load->diagnostics, link->span, "wrong-file-kind",
                         "'%s' is a workbook (.xlsx, .xls or .ods), not a CSV file", link->name),
                "save the sheet as \"CSV UTF-8\", and name that file; changing a file's name doesn't convert it");
        return NULL;
    }
    TmEncodingFault fault;
    TmSource *source = tm_decode_table(file->path, g_steal_pointer(&file->bytes), file->size, encoding, &fault);
    bool readable = !fault.message;
    source->included_at = link->span;
    keep_source(load, source);
    reader->file_count++;
    tm_report_encoding(load->diagnostics, source, &fault);
    return readable ? source : NULL;
}

static TmSource *fetch_table(DocumentReader *reader, const FileLink *link, const char *encoding) {
    g_autofree char *folder = g_path_get_dirname(link->element->source->path);
    void *source = NULL;
    TmFile file = {0};
    TmFetch result = tm_locate(&reader->files, folder, link->name, &file);
    char *key = result == TM_FETCHED
                    ? tm_arena_printf(&reader->load->arena, "%s/%s", encoding ? encoding : "", file.identity)
                    : NULL;
    if (key && !g_hash_table_lookup_extended(reader->tables, key, NULL, &source) && has_room_for(reader, link)) {
        result = tm_fetch(&reader->files, &file);
        source = result == TM_FETCHED ? decode_table(reader, link, &file, encoding) : NULL;
        g_hash_table_insert(reader->tables, key, source);
    }
    report_fetch(reader, link, &file, result);
    tm_file_clear(&file);
    return source;
}

static TmSource *open_table(DocumentReader *reader, const FileLink *link) {
    TmLoad *load = reader->load;
    if (load->request.original) {
        TmSource *source = copy_source(
            g_hash_table_lookup(load->request.original->includes, link_key(&load->arena, link)), link->span);
        keep_source(load, source);
        return source;
    }
    const TmAttribute *attribute = attribute_like(link->element, "encoding");
    char *encoding = attribute ? g_strstrip(tm_arena_strdup(&load->arena, attribute->value)) : NULL;
    if (!encoding || tm_is_known_encoding(encoding))
        return fetch_table(reader, link, encoding);
    tm_help(tm_error(load->diagnostics, tm_value_span(link->element, attribute, 0, strlen(attribute->value)),
                     "wrong-encoding", "the encoding '%s' is unknown", encoding),
            "name one such as GBK, Big5, Shift_JIS or windows-1252; what Windows calls ANSI differs by country");
    return NULL;
}

/* Only its text is read here. The checker finds its rows, once it knows which columns to expect. */
static void follow_table(DocumentReader *reader, const TmElement *element) {
    TmLoad *load = reader->load;
    FileLink link = {.element = element, .kind = TM_LIBRARY_FILE};
    TmSource *source = !reader->past_limit && find_target(reader, &link) ? open_table(reader, &link) : NULL;
    if (!source)
        return;
    g_hash_table_insert(load->map->includes, link_key(&load->map->arena, &link), source);
    g_hash_table_insert(load->table_sources, (TmElement *)element, source);
}

/* == The order of declarations == */

typedef struct OpenDocument {
    Document *document;
    TmElement *next;
} OpenDocument;

static void take(DocumentReader *reader, GArray *stack, Document *document) {
    TmLoad *load = reader->load;
    document->taken = true;
    g_ptr_array_add(load->documents, document->root);
    if (document->kind == TM_VOCABULARY_FILE) {
        g_ptr_array_add(load->vocabularies, document->root);
        for (const TmElement *child = document->root->children; child; child = child->next)
            if (names_table(child))
                follow_table(reader, child);
    } else {
        OpenDocument top = {document, document->root->children};
        g_array_append_val(stack, top);
        document->open = true;
    }
}

/* With a stack of its own, since a chain of includes may be thousands long. */
static void expand(DocumentReader *reader, Document *main_document) {
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(OpenDocument));
    take(reader, stack, main_document);
    /* A map's declarations come before those of its tests, so they have the ids that they have without them. */
    Document *tested = main_document->kind == TM_TESTS_FILE
                           ? follow(reader, &(FileLink){.element = main_document->root, .kind = TM_MAP_FILE})
                           : NULL;
    if (tested) {
        reader->load->tested = tested->root;
        take(reader, stack, tested);
    }
    while (stack->len) {
        OpenDocument *top = &g_array_index(stack, OpenDocument, stack->len - 1);
        TmElement *element = top->next;
        if (!element) {
            top->document->open = false;
            g_array_set_size(stack, stack->len - 1);
            continue;
        }
        top->next = element->next;
        FileLink link = {.element = element};
        Document *document = NULL;
        bool has_table = names_table(element);
        if (has_table)
            follow_table(reader, element);
        if (has_table || !is_link(element, &link.kind))
            g_ptr_array_add(reader->load->declarations, element);
        else if ((document = follow(reader, &link)))
            take(reader, stack, document);
    }
}

static Document *open_main(DocumentReader *reader) {
    TmLoad *load = reader->load;
    const char *path = load->request.path;
    Document *document = NULL;
    TmFile file = {0};
    TmFetch result = tm_fetch_main(&reader->files, &load->request, &file);
    if (result == TM_FETCHED)
        document = decode_document(reader, &file, (TmSpan){0});
    else if (result == TM_TOO_LARGE)
        report_too_large(load, (TmSpan){0}, path);
    else if (result == TM_NO_SUCH_FILE)
        suggest_file(reader, tm_file_error(load->diagnostics, path, "unreadable-file", "there is no such file"), &file);
    else
        tm_file_error(load->diagnostics, path, "unreadable-file", "the file can't be read: %s", file.cause);
    tm_file_clear(&file);
    if (!document || !document->root)
        return NULL;
    bool is_wanted = document->kind == TM_MAP_FILE || (document->kind == TM_TESTS_FILE && load->request.or_tests);
    if (!is_wanted && !load->request.any_kind) {
        tm_help(tm_error(load->diagnostics, tm_element_name_span(document->root), "wrong-file-kind",
                         "this is a <%s> file, not a <map>", document->root->name),
                "load the map that it belongs to");
        return NULL;
    }
    return document;
}

void tm_read(TmLoad *load) {
    DocumentReader reader = {.load = load, .documents = tm_name_table_new(), .tables = tm_name_table_new()};
    tm_files_init(&reader.files, load);
    const TmMap *original = load->request.original;
    Document *document =
        original ? copy_document(&reader, original->sources->pdata[0], (TmSpan){0}) : open_main(&reader);
    if (document && document->root) {
        load->root = document->root;
        load->kind = document->kind;
        expand(&reader, document);
        load->built_in = tm_read_embedded(load, "builtin.xml");
    } else {
        load->files_missing = true;
    }
    tm_files_clear(&reader.files);
    g_hash_table_unref(reader.documents);
    g_hash_table_unref(reader.tables);
}
