/* Reads a recording's names and values as those of the map that it is replayed on, which may have been edited. */
#include "run/record/values.h"

#include "run/record/journal.h"
#include "run/store/journal-hooks.h"
#include "run/store/unit-table.h"

#include <string.h>

const TmDecl *tm_find_recorded(const TmMap *map, trigmap_category category, const char *word) {
    for (size_t origin = 0; origin < G_N_ELEMENTS(tm_origin_words); origin++) {
        bool is_hidden = g_str_has_prefix(word, tm_origin_words[origin]);
        for (uint32_t id = 1; is_hidden && id <= tm_map_count(map, category); id++) {
            const TmDecl *decl = tm_map_get(map, category, id);
            if (decl->origin == origin && strcmp(decl->name, word + strlen(tm_origin_words[origin])) == 0)
                return decl;
        }
    }
    return tm_map_find(map, category, word);
}

const void *tm_item_name(TmItems *scan, const TmWorld *world, trigmap_category category, const char *word) {
    const TmDecl *decl = scan->problem == NULL ? tm_find_recorded(world->map, category, word) : NULL;
    if (decl == NULL)
        tm_item_problem(scan, "the map has no '%s'", word);
    return decl;
}

static trigmap_id id_of(const TmDecl *decl) {
    return decl != NULL ? decl->id : 0;
}

/* Those that are left out after the first `least` stay as they are. */
static void read_reals(TmItems *scan, const char *word, double *reals, size_t least, size_t most) {
    char *end = NULL;
    size_t count = 0;
    bool fine = true;
    for (const char *at = word; fine && count < most && (count == 0 || *end == ','); at = end + 1) {
        reals[count++] = g_ascii_strtod(at, &end);
        fine = end != at;
    }
    if (!fine || count < least || *end != '\0')
        tm_item_problem(scan, "'%s' is not %s", word, most == 1 ? "a real" : "a point or a shape");
}

/* A whole one may be larger than a double can hold exactly. */
static trigmap_value scan_real(TmItems *scan) {
    const char *word = tm_item_word(scan);
    gint64 whole = 0;
    double real = 0;
    if (strchr(word, '.') == NULL && g_ascii_string_to_signed(word, 10, INT64_MIN, INT64_MAX, &whole, NULL))
        return trigmap_int_value(whole);
    read_reals(scan, word, &real, 1, 1);
    return trigmap_real_value(real);
}

static trigmap_value scan_point(TmItems *scan) {
    double at[3] = {0};
    read_reals(scan, tm_item_word(scan), at, 2, 3);
    return trigmap_point_value((trigmap_point){at[0], at[1], at[2]});
}

static trigmap_value scan_region(TmItems *scan, TmWorld *world) {
    const char *word = tm_item_word(scan);
    bool is_circle = g_str_has_prefix(word, "circle:");
    if (!is_circle && !g_str_has_prefix(word, "rect:")) {
        const TmRegionDecl *declared = tm_item_name(scan, world, TRIGMAP_REGIONS, word);
        return trigmap_region_value(declared != NULL ? declared->region : NULL);
    }
    double at[4] = {0};
    read_reals(scan, strchr(word, ':') + 1, at, is_circle ? 3 : 4, is_circle ? 3 : 4);
    const trigmap_shape shape = {.kind = is_circle ? TRIGMAP_CIRCLE : TRIGMAP_RECT,
                                 .center = {at[0], at[1], 0},
                                 .radius = at[2],
                                 .low = {at[0], at[1], 0},
                                 .high = {at[2], at[3], 0}};
    const trigmap_region *region = NULL;
    if (trigmap_make_region(world, &shape, &region) != TRIGMAP_OK)
        tm_item_problem(scan, "%s", trigmap_world_error(world));
    return trigmap_region_value(region);
}

static bool is_of_type(const TmWorld *world, int64_t place, const char *word) {
    const TmDecl *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, tm_unit(world, place)->fields[TM_UNIT_KIND].i);
    return strcspn(word, "#@") == strlen(type->name) && g_str_has_prefix(word, type->name);
}

static trigmap_value scan_unit(TmItems *scan, TmWorld *world) {
    const char *word = tm_item_word(scan);
    int64_t key = tm_unit_key(word);
    if (key == 0 || tm_map_find(world->map, TRIGMAP_UNITS, word) != NULL)
        return trigmap_unit_value(id_of(tm_item_name(scan, world, TRIGMAP_UNITS, word)));
    const TmMention *mention = tm_mention(world->journal, key);
    int64_t place = 0;
    if (mention == NULL || !tm_unit_place(world, mention->handle, &place) || place == 0 ||
        !is_of_type(world, place, word)) {
        tm_item_problem(scan, "there is no unit '%s'", word);
        return trigmap_unit_value(0);
    }
    return trigmap_unit_value(mention->handle);
}

static trigmap_value scan_player(TmItems *scan, TmWorld *world) {
    const char *name = tm_item_peek(scan) == '"' ? tm_item_text(scan) : tm_item_word(scan);
    trigmap_id player = trigmap_find_player(world, name);
    if (player == 0)
        tm_item_problem(scan, "there is no player '%s'", name);
    return trigmap_id_value(TRIGMAP_PLAYER, player);
}

static const TmOption *scan_option(TmItems *scan, const TmType *preset) {
    const char *word = tm_item_word(scan);
    for (uint32_t i = 0; i < preset->option_count; i++)
        if (strcmp(preset->options[i]->decl.name, word) == 0)
            return preset->options[i];
    tm_item_problem(scan, "'%s' has no option '%s'", preset->decl.name, word);
    return NULL;
}

static void expect(TmItems *scan, char mark) {
    if (!tm_item_mark(scan, mark))
        tm_item_problem(scan, "a '%c' is missing", mark);
}

static bool has_more(TmItems *scan, char closer) {
    return scan->problem == NULL && !tm_item_mark(scan, closer);
}

/* What an edited map has gained, and the recording lacks, has its default or else its type's zero. */
static trigmap_value default_of(TmItems *scan, TmWorld *world, const TmType *type, const TmExpr *value) {
    const TmSlot *slots = value != NULL && value->constant != NULL ? value->constant : type->zero;
    return tm_value_export(&world->values, scan->arena, type, slots);
}

const trigmap_value *tm_item_args(TmItems *scan, TmWorld *world, const TmVariables *params) {
    trigmap_value *args = TM_NEW_ARRAY(scan->arena, trigmap_value, params->count + 1);
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        args[i] = param->optional ? trigmap_none_value() : default_of(scan, world, param->type, param->value);
    }
    for (expect(scan, '{'); has_more(scan, '}');) {
        const char *name = tm_item_word(scan);
        uint32_t i = 0;
        while (i < params->count && strcmp(params->at[i]->decl.name, name) != 0)
            i++;
        expect(scan, '=');
        if (i == params->count) {
            tm_item_problem(scan, "there is no parameter or field '%s'", name);
        } else {
            bool is_left_out = params->at[i]->optional && tm_item_is(scan, "none");
            args[i] = is_left_out ? trigmap_none_value() : tm_item_value(scan, world, params->at[i]->type);
        }
    }
    return args;
}

static trigmap_value scan_table(TmItems *scan, TmWorld *world, const TmType *type) {
    trigmap_value *items = TM_NEW_ARRAY(scan->arena, trigmap_value, type->key->option_count + 1);
    for (uint32_t i = 0; i < type->key->option_count; i++)
        items[i] = default_of(scan, world, type->element, NULL);
    for (expect(scan, '{'); has_more(scan, '}');) {
        const TmOption *option = scan_option(scan, type->key);
        expect(scan, '=');
        if (option != NULL)
            items[option->place] = tm_item_value(scan, world, type->element);
    }
    return trigmap_list_value(items, type->key->option_count);
}

static trigmap_value scan_list(TmItems *scan, TmWorld *world, const TmType *type) {
    GArray *items = g_array_sized_new(FALSE, FALSE, sizeof(trigmap_value), 1);
    for (expect(scan, '['); has_more(scan, ']');) {
        trigmap_value item = tm_item_value(scan, world, type->element);
        g_array_append_val(items, item);
    }
    trigmap_value list =
        trigmap_list_value(tm_arena_copy(scan->arena, items->data, items->len * sizeof(trigmap_value)), items->len);
    g_array_unref(items);
    return list;
}

static trigmap_value scan_bool(TmItems *scan) {
    bool is_true = tm_item_is(scan, "true");
    if (!is_true && !tm_item_is(scan, "false"))
        tm_item_problem(scan, "true or false is missing");
    return trigmap_bool_value(is_true);
}

trigmap_value tm_item_value(TmItems *scan, TmWorld *world, const TmType *type) {
    trigmap_category category = TRIGMAP_PLAYERS;
    const TmOption *option = NULL;
    if (tm_type_can_be_none(type) && tm_item_is(scan, "none"))
        return trigmap_none_value();
    switch (type->kind) {
    case TM_BOOL:
        return scan_bool(scan);
    case TM_INT:
    case TM_DURATION:
    case TM_GAME_ID:
        return trigmap_integer_value(tm_type_public_kind(type), tm_item_int(scan));
    case TM_REAL:
        return scan_real(scan);
    case TM_TEXT:
        return trigmap_text_value(tm_item_text(scan));
    case TM_POINT:
        return scan_point(scan);
    case TM_REGION:
        return scan_region(scan, world);
    case TM_UNIT:
        return scan_unit(scan, world);
    case TM_PLAYER:
        return scan_player(scan, world);
    case TM_PRESET:
        option = scan_option(scan, type);
        return trigmap_integer_value(TRIGMAP_OPTION, option != NULL ? option->host_id : 0);
    case TM_RECORD:
        return trigmap_record_value(tm_item_args(scan, world, &type->fields), type->fields.count);
    case TM_TABLE:
        return scan_table(scan, world, type);
    default:
        if (!tm_kind_category(type->kind, &category))
            return scan_list(scan, world, type);
        return trigmap_id_value(tm_type_public_kind(type),
                                id_of(tm_item_name(scan, world, category, tm_item_word(scan))));
    }
}
