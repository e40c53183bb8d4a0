/* The public calls on saves, and the envelope round a world's items: a mark, the host's blob and a checksum. */
#include "run/save/save.h"

#include "base/digest.h"
#include "base/replace.h"
#include "run/api/world.h"
#include "run/save/read-world.h"
#include "run/save/write-world.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define BLOB_MARK "\nblob "
#define CHECKSUM_MARK "checksum "

enum { CHECKSUM_DIGITS = 16, CHECKSUM_LINE = sizeof CHECKSUM_MARK + CHECKSUM_DIGITS, LONGEST_VERSION = 9 };

static const struct {
    const char *mark;
    unsigned version;
    const char *noun;
} kinds[TM_SAVE_KIND_COUNT] = {[TM_WORLD_SAVE] = {"trigmap save ", TM_SAVE_VERSION, "a whole world"},
                               [TM_PLAYER_SAVE] = {"trigmap player ", TM_PLAYER_VERSION, "a player"},
                               [TM_BANK_SAVE] = {"trigmap bank ", TM_BANK_VERSION, "a bank"}};

struct trigmap_save {
    GString *bytes;
    TmSaveKind kind;
    unsigned version;
    size_t items_start, items_end;
    GBytes *blob;
    char *path; /* for messages */
};

trigmap_status tm_may_save(TmWorld *world, const char *verb) {
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a world can't be %s %s", verb,
                         world->advancing ? "from inside its own callback" : "while a batch is open");
    }
    if (tm_is_halted(world)) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE,
                         "the world of a replay that has stopped short can't be %s: recover it from the recording",
                         verb);
    }
    if (world->pending.state != NULL && world->pending.state->is_edited) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a world that was carried over must advance before it is %s",
                         verb);
    }
    return TRIGMAP_OK;
}

uint64_t trigmap_world_hash(trigmap_world *world) {
    if (world == NULL || tm_may_save(world, "hashed") != TRIGMAP_OK)
        return 0;
    uint64_t hash = tm_hash_world(world);
    return hash != 0 ? hash : 1;
}

uint64_t trigmap_map_fingerprint(const trigmap_map *map) {
    return map != NULL ? tm_outline(map)->fingerprint : 0;
}

static void format_checksum(char line[CHECKSUM_LINE + 1], const char *bytes, size_t size) {
    g_snprintf(line, CHECKSUM_LINE + 1, CHECKSUM_MARK "%016" G_GINT64_MODIFIER "x\n",
               (guint64)tm_digest_bytes(TM_DIGEST_START, bytes, size));
}

/* The first whose mark the bytes start with, as far as they go; or else TM_SAVE_KIND_COUNT. */
static TmSaveKind kind_of(const GString *bytes) {
    TmSaveKind kind = 0;
    while (kind < TM_SAVE_KIND_COUNT &&
           strncmp(bytes->str, kinds[kind].mark, MIN(bytes->len, strlen(kinds[kind].mark))) != 0)
        kind++;
    return kind;
}

GString *tm_save_begin(TmSaveKind kind) {
    GString *bytes = g_string_new(kinds[kind].mark);
    g_string_append_printf(bytes, "%u", kinds[kind].version);
    return bytes;
}

trigmap_save *tm_save_finish(TmWorld *world, GString *bytes, bool fits, const void *blob, size_t blob_size) {
    bool is_blob_wrong = (blob == NULL && blob_size > 0) || blob_size > INT32_MAX;
    if (is_blob_wrong || !fits) {
        if (is_blob_wrong)
            tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, blob == NULL ? "the blob is NULL" : "the blob is over 2 GiB");
        else
            tm_refuse(world, TRIGMAP_ERROR_LIMIT, "the save would be more than four times the world's memory limit");
        g_string_free(bytes, TRUE);
        return NULL;
    }
    TmSaveKind kind = kind_of(bytes);
    trigmap_save *save = g_new(trigmap_save, 1);
    *save = (trigmap_save){
        bytes,           kind, kinds[kind].version, strcspn(bytes->str, "\n"), bytes->len, g_bytes_new(blob, blob_size),
        g_strdup("save")};
    g_autofree char *encoded = g_base64_encode(blob, blob_size);
    g_string_append_c(g_string_append(g_string_append(bytes, BLOB_MARK), encoded), '\n');
    char checksum[CHECKSUM_LINE + 1];
    format_checksum(checksum, bytes->str, bytes->len);
    g_string_append(bytes, checksum);
    return save;
}

trigmap_save *trigmap_save_world(trigmap_world *world, const void *blob, size_t blob_size) {
    if (world == NULL || tm_may_save(world, "saved") != TRIGMAP_OK)
        return NULL;
    GString *bytes = tm_save_begin(TM_WORLD_SAVE);
    return tm_save_finish(world, bytes, tm_write_world(world, bytes), blob, blob_size);
}

void trigmap_save_free(trigmap_save *save) {
    if (save != NULL) {
        g_string_free(save->bytes, TRUE);
        g_bytes_unref(save->blob);
        g_free(save->path);
        g_free(save);
    }
}

const void *trigmap_save_bytes(const trigmap_save *save, size_t *size) {
    if (size != NULL)
        *size = save != NULL ? save->bytes->len : 0;
    return save != NULL ? save->bytes->str : NULL;
}

const void *trigmap_save_blob(const trigmap_save *save, size_t *size) {
    size_t length = save != NULL ? g_bytes_get_size(save->blob) : 0;
    if (size != NULL)
        *size = length;
    return length > 0 ? g_bytes_get_data(save->blob, NULL) : NULL;
}

void tm_hand_over(TmDiagnostics *list, trigmap_diagnostics **diagnostics) {
    bool is_wanted = diagnostics != NULL && trigmap_diagnostics_count(list) > 0;
    if (diagnostics != NULL)
        *diagnostics = is_wanted ? list : NULL;
    if (!is_wanted)
        trigmap_diagnostics_free(list);
}

static bool check_version(trigmap_save *save, TmDiagnostics *errors) {
    save->kind = kind_of(save->bytes);
    bool is_save = save->kind != TM_SAVE_KIND_COUNT && save->bytes->len > 0;
    const char *digits = save->bytes->str + (is_save ? MIN(save->bytes->len, strlen(kinds[save->kind].mark)) : 0);
    size_t length = strspn(digits, "0123456789");
    guint64 version = length <= LONGEST_VERSION ? g_ascii_strtoull(digits, NULL, 10) : 0;
    save->items_start = (size_t)(digits + length - save->bytes->str);
    if (!is_save || (version == 0 && digits[length] != '\0')) {
        tm_file_error(errors, save->path, "not-a-save", "this isn't a save: %s",
                      save->bytes->len == 0 ? "it is empty" : "it doesn't start with 'trigmap save' and a version");
        return false;
    }
    if (version > kinds[save->kind].version) {
        tm_file_error(errors, save->path, "save-too-new",
                      "this save has version %u of the format, and this release reads none after %u", (unsigned)version,
                      kinds[save->kind].version);
    }
    save->version = (unsigned)version;
    return version <= kinds[save->kind].version;
}

static bool check_sum(const trigmap_save *save, TmDiagnostics *errors) {
    const GString *bytes = save->bytes;
    const char *line = bytes->len > save->items_start + CHECKSUM_LINE ? bytes->str + bytes->len - CHECKSUM_LINE : "";
    if (!g_str_has_prefix(line, CHECKSUM_MARK) || bytes->str[bytes->len - 1] != '\n') {
        bool has_returns = bytes->str[save->items_start] == '\r';
        tm_file_error(errors, save->path, has_returns ? "save-corrupted" : "save-truncated",
                      has_returns ? "the save is corrupted: its line ends have been changed"
                                  : "the save is truncated: it doesn't end with its checksum");
        return false;
    }
    char expected[CHECKSUM_LINE + 1];
    format_checksum(expected, bytes->str, bytes->len - CHECKSUM_LINE);
    if (memcmp(line, expected, CHECKSUM_LINE) != 0) {
        tm_file_error(errors, save->path, "save-corrupted", "the save is corrupted: its checksum doesn't match");
        return false;
    }
    return true;
}

static bool find_blob(trigmap_save *save, TmDiagnostics *errors) {
    const char *bytes = save->bytes->str;
    size_t end = save->bytes->len - CHECKSUM_LINE - 1;
    size_t start = end;
    while (start > save->items_start && bytes[--start] != '\n') {
    }
    if (bytes[end] != '\n' || start == end || !g_str_has_prefix(bytes + start, BLOB_MARK) || end - start > UINT32_MAX) {
        tm_file_error(errors, save->path, "bad-save", "the save is wrong: it has no blob");
        return false;
    }
    save->items_end = start;
    start += strlen(BLOB_MARK);
    guchar *blob = g_malloc((end - start) / 4 * 3 + 3);
    size_t size = g_base64_decode_step(bytes + start, end - start, blob, &(gint){0}, &(guint){0});
    g_bytes_unref(save->blob);
    save->blob = g_bytes_new_take(blob, size);
    return true;
}

/* Takes the bytes over. They are NULL if an error has been added already. */
static trigmap_save *open_save(GString *bytes, const char *path, TmDiagnostics *errors,
                               trigmap_diagnostics **diagnostics) {
    trigmap_save *save = NULL;
    if (bytes != NULL) {
        save = g_new(trigmap_save, 1);
        *save = (trigmap_save){.bytes = bytes, .blob = g_bytes_new(NULL, 0), .path = g_strdup(path)};
        if (!check_version(save, errors) || !check_sum(save, errors) || !find_blob(save, errors))
            trigmap_save_free(g_steal_pointer(&save));
    }
    tm_hand_over(errors, diagnostics);
    return save;
}

trigmap_save *trigmap_save_from_bytes(const void *bytes, size_t size, trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    if (bytes == NULL && size > 0) {
        tm_file_error(errors, "save", "wrong-call", "the bytes are NULL");
        return open_save(NULL, "save", errors, diagnostics);
    }
    return open_save(g_string_new_len(size > 0 ? bytes : "", (gssize)size), "save", errors, diagnostics);
}

/* It stops early at what isn't a save, which may be a device with no end. NULL leaves the cause in errno. */
static GString *read_whole(const char *path) {
    FILE *file = g_fopen(path, "rb");
    if (file == NULL)
        return NULL;
    GString *bytes = g_string_new(NULL);
    char piece[16384];
    while (kind_of(bytes) != TM_SAVE_KIND_COUNT && !feof(file) && !ferror(file))
        g_string_append_len(bytes, piece, (gssize)fread(piece, 1, sizeof piece, file));
    int cause = errno;
    if (ferror(file))
        g_string_free(g_steal_pointer(&bytes), TRUE);
    fclose(file);
    errno = cause;
    return bytes;
}

trigmap_save *trigmap_save_read_file(const char *path, trigmap_diagnostics **diagnostics) {
    GString *bytes = path != NULL ? read_whole(path) : NULL;
    const char *cause = g_strerror(errno);
    TmDiagnostics *errors = tm_diagnostics_new();
    if (path == NULL)
        tm_file_error(errors, "", "wrong-call", "the path is NULL");
    else if (bytes == NULL)
        tm_file_error(errors, path, "unreadable-file", "can't read the save: %s", cause);
    return open_save(bytes, path, errors, diagnostics);
}

bool trigmap_save_write_file(const trigmap_save *save, const char *path, trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    const char *cause = NULL;
    if (save == NULL || path == NULL)
        tm_file_error(errors, "", "wrong-call", "the save or the path is NULL");
    else if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        tm_file_error(errors, path, "unwritable-file", "can't write the save: this isn't a plain file");
    else if ((cause = tm_replace_file(path, save->bytes->str, save->bytes->len)) != NULL)
        tm_file_error(errors, path, "unwritable-file", "can't write the save: %s", cause);
    bool written = trigmap_diagnostics_count(errors) == 0;
    tm_hand_over(errors, diagnostics);
    return written;
}

bool tm_save_text(const trigmap_save *save, TmSaveKind kind, TmSaveText *text, TmDiagnostics *errors) {
    if (save == NULL)
        tm_file_error(errors, "", "wrong-call", "there is no save");
    else if (save->kind != kind)
        tm_file_error(errors, save->path, "not-a-save", "this holds %s, and not %s", kinds[save->kind].noun,
                      kinds[kind].noun);
    else
        *text = (TmSaveText){save->bytes->str, save->items_start, save->items_end,
                             kind == TM_WORLD_SAVE ? save->version : TM_SAVE_VERSION, save->path};
    return save != NULL && save->kind == kind;
}

static TmWorld *restore(trigmap_host *host, const trigmap_world_options *options, const trigmap_save *save,
                        bool carries, const trigmap_unit *handles, trigmap_diagnostics **diagnostics) {
    TmDiagnostics *errors = tm_diagnostics_new();
    TmWorld *world = NULL;
    TmSaveText text;
    if (tm_save_text(save, TM_WORLD_SAVE, &text, errors))
        world = tm_world_empty(host, options, errors);
    if (world != NULL && !tm_restore_world(world, &text, carries, handles, errors))
        trigmap_world_free(g_steal_pointer(&world));
    if (world != NULL)
        tm_freeze_host(world);
    tm_hand_over(errors, diagnostics);
    return world;
}

trigmap_world *trigmap_world_restore(trigmap_host *host, const trigmap_world_options *options, const trigmap_save *save,
                                     trigmap_diagnostics **diagnostics) {
    return restore(host, options, save, false, NULL, diagnostics);
}

TmWorld *tm_restore_with_handles(trigmap_host *host, const trigmap_world_options *options, const trigmap_save *save,
                                 const trigmap_unit *handles, TmDiagnostics **diagnostics) {
    return restore(host, options, save, false, handles, diagnostics);
}

trigmap_world *trigmap_world_carry_over(trigmap_host *host, const trigmap_world_options *options,
                                        const trigmap_save *save, trigmap_diagnostics **diagnostics) {
    return restore(host, options, save, true, NULL, diagnostics);
}

trigmap_unit trigmap_unit_carried(const trigmap_world *world, trigmap_unit saved) {
    const TmCarried *carried = world != NULL ? world->carried : NULL;
    if (carried == NULL)
        return world != NULL ? saved : 0;
    uint32_t place = (uint32_t)saved;
    if (place >= carried->count || carried->at[place].generation != saved >> 32 || carried->at[place].place == 0)
        return 0;
    return (saved >> 32 << 32) | carried->at[place].place;
}
