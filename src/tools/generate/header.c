/* Writes a game's C header. It declares a typed function for each of the game's entries, which the game defines: a
 * definition that disagrees doesn't compile, and one that is missing doesn't link. */
#include "tools/generate/generate.h"

#include "tools/generate/cwriter.h"

#include <inttypes.h>

typedef struct Header {
    TmCWriter c;
    /* These names take the prefix of the first vocabulary. */
    const char *guard, *ids, *find_ids, *stale, *bind, *find, *check, *mix, *mix_type;
    GHashTable *ids_by_decl; /* from a declaration to its member of the ids */
    GPtrArray *binders;      /* the names of the functions that bind one entry */
} Header;

#define PUT(header, ...) TM_C_PUT(&(header)->c, __VA_ARGS__)

typedef struct Category {
    trigmap_category category;
    const char *constant;
    const char *word; /* starts the names of its members in the ids; NULL if it has none there */
} Category;

static const Category categories[] = {
    {TRIGMAP_ACTIONS, "TRIGMAP_ACTIONS", NULL},
    {TRIGMAP_FUNCTIONS, "TRIGMAP_FUNCTIONS", NULL},
    {TRIGMAP_ORDERS, "TRIGMAP_ORDERS", "order"},
    {TRIGMAP_EVENTS, "TRIGMAP_EVENTS", "event"},
    {TRIGMAP_UNIT_FIELDS, "TRIGMAP_UNIT_FIELDS", "unit_field"},
    {TRIGMAP_PLAYER_FIELDS, "TRIGMAP_PLAYER_FIELDS", "player_field"},
    {TRIGMAP_UNIT_TYPES, "TRIGMAP_UNIT_TYPES", "unit_type"},
    {TRIGMAP_TAGS, "TRIGMAP_TAGS", "tag"},
    {TRIGMAP_TYPES, "TRIGMAP_TYPES", NULL},
};

typedef void (*Visit)(Header *header, const Category *category, const TmDecl *decl);

static void for_each_declaration(Header *header, Visit visit) {
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        const GPtrArray *decls = header->c.load->map->decls[categories[i].category];
        for (guint k = 0; k < decls->len; k++)
            if (((const TmDecl *)decls->pdata[k])->origin == TRIGMAP_FROM_VOCABULARY)
                visit(header, &categories[i], decls->pdata[k]);
    }
}

/* == Fingerprints ==
 *
 * The header carries a hash of the names, types and option ids of each declaration, and works out the same hash from
 * the loaded map. What put_finders() writes mirrors the functions here. */

static uint64_t mix(uint64_t hash, const char *text, int64_t number) {
    for (; *text != '\0'; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return (hash ^ (hash >> 32U) ^ (uint64_t)number) * UINT64_C(0x100000001b3);
}

static uint64_t mix_members(uint64_t hash, const TmVariables *members, unsigned depth);

/* Records in records could make the work grow without bound. What lies deeper has a fingerprint of its own. */
enum { DEEPEST = 4 };

static uint64_t mix_type(uint64_t hash, const TmType *type, unsigned depth) {
    if (type == NULL || depth == DEEPEST)
        return hash;
    hash = mix(hash, type->decl.name, 0);
    for (uint32_t i = 0; i < type->option_count; i++)
        hash = mix(hash, type->options[i]->decl.name, type->options[i]->host_id);
    hash = mix_members(hash, &type->fields, depth + 1);
    return mix_type(mix_type(hash, type->element, depth + 1), type->key, depth + 1);
}

static uint64_t mix_members(uint64_t hash, const TmVariables *members, unsigned depth) {
    for (uint32_t i = 0; i < members->count; i++)
        hash = mix_type(mix(hash, members->at[i]->decl.name, 0), members->at[i]->type, depth);
    return hash;
}

/* 0 for what has no type. */
static uint64_t fingerprint(const TmDecl *decl) {
    const TmEntry *entry = (const TmEntry *)decl;
    switch (decl->category) {
    case TRIGMAP_UNIT_TYPES:
    case TRIGMAP_TAGS:
        return 0;
    case TRIGMAP_TYPES:
        return mix_type(1, (const TmType *)decl, 0);
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        return mix_type(1, ((const TmVariable *)decl)->type, 0);
    default:
        return mix_members(mix_type(entry->is_answered ? 2 : 1, entry->type, 0), &entry->params, 0);
    }
}

static void put_mixers(Header *header) {
    PUT(header,
        "static inline uint64_t %s(uint64_t hash, const char *text, int64_t number) {\n"
        "    for (; *text; text++)\n"
        "        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);\n"
        "    return (hash ^ (hash >> 32U) ^ (uint64_t)number) * UINT64_C(0x100000001b3);\n"
        "}\n\n",
        header->mix);
    PUT(header,
        "static inline uint64_t %s(uint64_t hash, const trigmap_type *type, unsigned depth) {\n"
        "    if (!type || depth == %d)\n"
        "        return hash;\n"
        "    hash = %s(hash, type->name, 0);\n"
        "    for (size_t i = 0; i < type->member_count; i++) {\n"
        "        const trigmap_info *member = type->members[i];\n"
        "        bool is_option = type->kind == TRIGMAP_OPTION;\n"
        "        hash = %s(hash, member->name, is_option ? member->value->as.integer : 0);\n"
        "        hash = %s(hash, is_option ? NULL : member->type, depth + 1);\n"
        "    }\n"
        "    hash = %s(hash, type->element, depth + 1);\n"
        "    return %s(hash, type->key, depth + 1);\n"
        "}\n\n",
        header->mix_type, DEEPEST, header->mix, header->mix, header->mix_type, header->mix_type, header->mix_type);
}

static void put_finders(Header *header) {
    PUT(header, "\n/* == For this header's own use == */\n\n");
    put_mixers(header);
    PUT(header,
        "/* The vocabulary's declaration, even where the map hides it; or 0. */\n"
        "static inline trigmap_id %s(const trigmap_map *map, trigmap_category category, const char *name) {\n"
        "    for (trigmap_id id = trigmap_map_find(map, category, name); id > 0; id--) {\n"
        "        const trigmap_info *info = trigmap_map_info(map, category, id);\n"
        "        if (info->origin == TRIGMAP_FROM_VOCABULARY && strcmp(info->name, name) == 0)\n"
        "            return id;\n"
        "    }\n"
        "    return 0;\n"
        "}\n\n",
        header->find);
    PUT(header,
        "static inline trigmap_status %s(const trigmap_map *map, trigmap_category category, const char *name,\n"
        "        uint64_t fingerprint) {\n"
        "    const trigmap_info *info = trigmap_map_info(map, category, %s(map, category, name));\n"
        "    if (!info)\n"
        "        return TRIGMAP_ERROR_ARGUMENT;\n"
        "    uint64_t hash = %s(info->can_fail ? 2 : 1, info->type, 0);\n"
        "    for (size_t i = 0; category != TRIGMAP_TYPES && i < info->member_count; i++)\n"
        "        hash = %s(%s(hash, info->members[i]->name, 0), info->members[i]->type, 0);\n"
        "    return fingerprint == 0 || hash == fingerprint ? TRIGMAP_OK : TRIGMAP_ERROR_TYPE;\n"
        "}\n",
        header->check, header->find, header->mix_type, header->mix_type, header->mix);
}

/* == Actions, functions and orders == */

static void put_arguments(Header *header, const TmEntry *entry, const char *type) {
    if (type == NULL)
        return;
    PUT(header, "    %s args;\n", type);
    for (uint32_t i = 0; i < entry->params.count; i++) {
        g_autofree char *member = g_strdup_printf("args.%s", tm_c_member(&header->c, entry->params.at[i]));
        g_autofree char *value = g_strdup_printf("call->args[%u]", i);
        tm_c_put_reading(&header->c, entry->params.at[i]->type, member, value);
    }
}

/* The names of one entry in C. */
typedef struct HostCallback {
    const char *args; /* NULL if it has no parameters */
    const char *typed, *stop, *relay, *binder;
} HostCallback;

/* An action may put its answer off or fail, so only a function's callback returns one. */
static bool returns_answer(const TmEntry *entry) {
    return entry->type != NULL && !entry->is_answered;
}

/* Declares `value` from `answer`. */
static void put_answer_value(Header *header, const TmType *type) {
    /* A list or a record is assigned whole, and a game's analyser would call the first value a dead store. */
    bool whole = tm_type_is_list(type) || type->kind == TM_RECORD;
    PUT(header, "    trigmap_value value%s;\n", whole ? "" : " = trigmap_none_value()");
    tm_c_put_value(&header->c, type, "value", "answer");
}

static void put_answerer(Header *header, const TmEntry *action, const char *verb, const char *params,
                         const char *call) {
    PUT(header, "static inline trigmap_status %s(%s",
        tm_c_name(&header->c, action->decl.whole.source, "%s_%s", verb, action->decl.name), params);
    if (action->type != NULL) {
        PUT(header, ", ");
        tm_c_put_type(&header->c, action->type);
        PUT(header, "answer) {\n");
        put_answer_value(header, action->type);
    } else {
        PUT(header, ") {\n");
    }
    PUT(header, "    return %s, %s);\n}\n", call, action->type != NULL ? "value" : "trigmap_none_value()");
}

static void put_answerers(Header *header, const TmEntry *action) {
    if (action->type != NULL) {
        PUT(header, "\n/* Answers from inside the callback. */\n");
        put_answerer(header, action, "return", "const trigmap_call *call", "trigmap_call_return(call");
    }
    PUT(header,
        "\n/* Answers after trigmap_call_defer(). To fail, call trigmap_call_refuse() or later trigmap_refuse(). */\n");
    put_answerer(header, action, "finish", "trigmap_world *world, trigmap_ticket ticket",
                 "trigmap_answer(world, ticket");
}

static void put_prototypes(Header *header, const TmEntry *entry, const HostCallback *names) {
    tm_c_put_doc(&header->c, "", &entry->decl, "\n");
    if (returns_answer(entry))
        tm_c_put_type(&header->c, entry->type);
    PUT(header, "%s%s(void *context, const trigmap_call *call%s", returns_answer(entry) ? "" : "void ", names->typed,
        names->stop != NULL ? ", const trigmap_order *order" : "");
    if (names->args != NULL)
        PUT(header, ", const %s *args", names->args);
    PUT(header, ");\n");
    if (names->stop != NULL)
        PUT(header,
            "void %s(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason);\n",
            names->stop);
}

static void put_relay(Header *header, const TmEntry *entry, const HostCallback *names) {
    PUT(header, "\nstatic inline void %s(void *context, const trigmap_call *call%s) {\n", names->relay,
        names->stop != NULL ? ", const trigmap_order *order" : "");
    put_arguments(header, entry, names->args);
    PUT(header, "    ");
    if (returns_answer(entry))
        tm_c_put_type(&header->c, entry->type);
    PUT(header, "%s%s(context, call%s%s);\n", returns_answer(entry) ? "answer = " : "", names->typed,
        names->stop != NULL ? ", order" : "", names->args != NULL ? ", &args" : "");
    if (returns_answer(entry)) {
        put_answer_value(header, entry->type);
        PUT(header, "    trigmap_call_return(call, value);\n");
    }
    PUT(header, "}\n");
}

static void put_binder(Header *header, const Category *category, const TmDecl *decl, const HostCallback *names) {
    PUT(header,
        "\nstatic inline trigmap_status %s(trigmap_host *host, void *context) {\n"
        "    trigmap_status status = %s(trigmap_host_map(host), %s, \"%s\", UINT64_C(0x%016" PRIx64 "));\n"
        "    return status != TRIGMAP_OK ? status : ",
        names->binder, header->check, category->constant, decl->name, fingerprint(decl));
    if (names->stop != NULL)
        PUT(header, "trigmap_bind_order(host, \"%s\", %s, %s, context);\n}\n", decl->name, names->relay, names->stop);
    else
        PUT(header, "trigmap_bind(host, \"%s\", %s, context);\n}\n", decl->name, names->relay);
    g_ptr_array_add(header->binders, (char *)names->binder);
}

static void put_callback(Header *header, const Category *category, const TmDecl *decl) {
    bool is_order = decl->category == TRIGMAP_ORDERS;
    if (!is_order && decl->category != TRIGMAP_ACTIONS && decl->category != TRIGMAP_FUNCTIONS)
        return;
    const TmEntry *entry = (const TmEntry *)decl;
    const TmSource *source = decl->whole.source;
    const char *verb = returns_answer(entry) ? "answer" : "do";
    HostCallback names = {.typed = tm_c_name(&header->c, source, "%s_%s", is_order ? "start" : verb, decl->name)};
    names.stop = is_order ? tm_c_name(&header->c, source, "stop_%s", decl->name) : NULL;
    names.args = entry->params.count > 0 ? tm_c_name(&header->c, source, "%s_args", decl->name) : NULL;
    names.binder = tm_c_name(&header->c, source, "bind_%s", decl->name);
    names.relay = tm_c_name(&header->c, source, "relay_%s", decl->name);
    PUT(header, "\n/* == %s == */\n\n", decl->name);
    if (names.args != NULL) {
        tm_c_put_struct(&header->c, names.args, &entry->params);
        PUT(header, "\n");
    }
    put_prototypes(header, entry, &names);
    if (entry->is_answered)
        put_answerers(header, entry);
    put_relay(header, entry, &names);
    put_binder(header, category, decl, &names);
}

/* == Ids and events == */

/* The members of the ids are named as if they were variables, which keeps them apart and clear of keywords. */
static void name_ids(Header *header, GPtrArray *members) {
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        const GPtrArray *decls = header->c.load->map->decls[categories[i].category];
        for (guint k = 0; categories[i].word != NULL && k < decls->len; k++) {
            const TmDecl *decl = decls->pdata[k];
            if (decl->origin != TRIGMAP_FROM_VOCABULARY)
                continue;
            TmVariable *member = TM_NEW(&header->c.arena, TmVariable);
            member->decl = *decl;
            member->decl.name = tm_arena_printf(&header->c.arena, "%s_%s", categories[i].word, decl->name);
            g_ptr_array_add(members, member);
        }
    }
    tm_c_name_members(&header->c, &(TmVariables){.at = (TmVariable **)members->pdata, .count = members->len}, NULL);
    for (guint i = 0; i < members->len; i++) {
        const TmVariable *member = members->pdata[i];
        g_hash_table_insert(header->ids_by_decl,
                            tm_map_get(header->c.load->map, member->decl.category, member->decl.id),
                            (char *)tm_c_member(&header->c, member));
    }
}

static void put_id_member(Header *header, const Category *category, const TmDecl *decl) {
    if (category->word == NULL)
        return;
    PUT(header, "    trigmap_id %s;", (const char *)g_hash_table_lookup(header->ids_by_decl, decl));
    tm_c_put_doc(&header->c, " ", decl, "");
    PUT(header, "\n");
}

static void put_id_search(Header *header, const Category *category, const TmDecl *decl) {
    if (category->word != NULL)
        PUT(header, "    ids->%s = %s(map, %s, \"%s\");\n",
            (const char *)g_hash_table_lookup(header->ids_by_decl, decl), header->find, category->constant, decl->name);
}

static void put_ids(Header *header) {
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    name_ids(header, members);
    if (members->len == 0)
        return;
    PUT(header, "\n/* == Ids, which hold for every world of one map == */\n\ntypedef struct %s {\n", header->ids);
    for_each_declaration(header, put_id_member);
    PUT(header,
        "} %s;\n\n"
        "/* Fails with TRIGMAP_ERROR_TYPE if this header is stale. In a map without the vocabulary, each id is 0. */\n"
        "static inline trigmap_status %s(const trigmap_map *map, %s *ids) {\n"
        "    if (%s(map))\n"
        "        return TRIGMAP_ERROR_TYPE;\n",
        header->ids, header->find_ids, header->ids, header->stale);
    for_each_declaration(header, put_id_search);
    PUT(header, "    return TRIGMAP_OK;\n}\n");
}

static void put_raiser(Header *header, const Category *category, const TmDecl *decl) {
    if (category->category != TRIGMAP_EVENTS)
        return;
    const TmVariables *params = &((const TmEntry *)decl)->params;
    const char *name = tm_c_name(&header->c, decl->whole.source, "raise_%s", decl->name);
    tm_c_name_members(&header->c, params, "world ids values");
    PUT(header, "\n");
    tm_c_put_doc(&header->c, "", decl, "\n");
    PUT(header, "static inline trigmap_status %s(trigmap_world *world, const %s *ids", name, header->ids);
    for (uint32_t i = 0; i < params->count; i++) {
        PUT(header, ", ");
        tm_c_put_type(&header->c, params->at[i]->type);
        PUT(header, "%s", tm_c_member(&header->c, params->at[i]));
    }
    PUT(header, ") {\n");
    if (params->count > 0)
        PUT(header, "    trigmap_value values[%u];\n", params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        g_autofree char *value = g_strdup_printf("values[%u]", i);
        tm_c_put_value(&header->c, params->at[i]->type, value, tm_c_member(&header->c, params->at[i]));
    }
    PUT(header, "    return trigmap_raise(world, ids->%s, %s, %u);\n}\n",
        (const char *)g_hash_table_lookup(header->ids_by_decl, decl), params->count > 0 ? "values" : "NULL",
        params->count);
}

/* == The whole == */

static void put_type(Header *header, const Category *category, const TmDecl *decl) {
    if (category->category == TRIGMAP_TYPES)
        tm_c_define_type(&header->c, (const TmType *)decl);
}

static guint vocabulary_number(const Header *header, const TmDecl *decl) {
    guint number = 0;
    while (((const TmElement *)header->c.load->vocabularies->pdata[number])->source != decl->whole.source)
        number++;
    return number;
}

static void put_fingerprint(Header *header, const Category *category, const TmDecl *decl) {
    PUT(header, "        {\"%s\", UINT64_C(0x%016" PRIx64 "), %s, %u},\n", decl->name, fingerprint(decl),
        category->constant, vocabulary_number(header, decl));
}

static void put_stale(Header *header) {
    PUT(header,
        "\n/* The name of something that the map's vocabulary lacks, or declares in another way than this header does; "
        "or\n"
        " * NULL. A vocabulary that the map doesn't use at all is passed over. */\n"
        "static inline const char *%s(const trigmap_map *map) {\n"
        "    static const struct {\n"
        "        const char *name;\n"
        "        uint64_t fingerprint;\n"
        "        trigmap_category category;\n"
        "        unsigned vocabulary;\n"
        "    } all[] = {\n",
        header->stale);
    for_each_declaration(header, put_fingerprint);
    PUT(header,
        "        {NULL, 0, TRIGMAP_TYPES, 0},\n"
        "    };\n"
        "    bool used[%u] = {false};\n"
        "    for (size_t i = 0; all[i].name; i++)\n"
        "        if (%s(map, all[i].category, all[i].name))\n"
        "            used[all[i].vocabulary] = true;\n"
        "    for (size_t i = 0; all[i].name; i++)\n"
        "        if (used[all[i].vocabulary] && %s(map, all[i].category, all[i].name, all[i].fingerprint) != "
        "TRIGMAP_OK)\n"
        "            return all[i].name;\n"
        "    return NULL;\n"
        "}\n",
        header->c.load->vocabularies->len, header->find, header->check);
}

static void put_bind(Header *header) {
    PUT(header,
        "\n/* Binds each action, function and order of the vocabularies that the map uses. Fails with "
        "TRIGMAP_ERROR_TYPE,\n"
        " * binding nothing, if this header is stale: %s() tells what differs. */\n"
        "static inline trigmap_status %s(trigmap_host *host, void *context) {\n"
        "    trigmap_status (*const binders[])(trigmap_host *, void *) = {\n",
        header->stale, header->bind);
    for (guint i = 0; i < header->binders->len; i++)
        PUT(header, "        %s,\n", (const char *)header->binders->pdata[i]);
    PUT(header,
        "        NULL,\n"
        "    };\n"
        "    if (!host)\n"
        "        return TRIGMAP_ERROR_ARGUMENT;\n"
        "    if (%s(trigmap_host_map(host)))\n"
        "        return TRIGMAP_ERROR_TYPE;\n"
        "    for (size_t i = 0; binders[i]; i++) {\n"
        "        /* An unknown name is now one of a vocabulary that the map doesn't use. */\n"
        "        trigmap_status status = binders[i](host, context);\n"
        "        if (status != TRIGMAP_OK && status != TRIGMAP_ERROR_ARGUMENT)\n"
        "            return status;\n"
        "    }\n"
        "    return TRIGMAP_OK;\n"
        "}\n",
        header->stale);
}

static void name_shared(Header *header) {
    const TmSource *source = ((const TmElement *)header->c.load->vocabularies->pdata[0])->source;
    header->guard = tm_c_name(&header->c, source, "vocabulary_h");
    header->ids = tm_c_name(&header->c, source, "ids");
    header->find_ids = tm_c_name(&header->c, source, "find_ids");
    header->stale = tm_c_name(&header->c, source, "stale");
    header->bind = tm_c_name(&header->c, source, "bind");
    header->find = tm_c_name(&header->c, source, "own_find");
    header->check = tm_c_name(&header->c, source, "own_check");
    header->mix = tm_c_name(&header->c, source, "own_mix");
    header->mix_type = tm_c_name(&header->c, source, "own_mix_type");
}

void tm_write_header(GString *out, const TmLoad *load) {
    if (load->vocabularies->len == 0)
        return;
    g_autoptr(GPtrArray) binders = g_ptr_array_new();
    g_autoptr(GHashTable) ids_by_decl = g_hash_table_new(NULL, NULL);
    Header header = {.binders = binders, .ids_by_decl = ids_by_decl};
    tm_c_start(&header.c, out, load);
    name_shared(&header);
    g_autofree char *guard = g_ascii_strup(header.guard, -1);
    PUT(&header,
        "/* Written by map-lint --header from the game's vocabulary: edit that, not this.\n"
        " *\n"
        " * Define each _do_, _answer_, _start_ and _stop_ function that is declared here, and call %s(). */\n"
        "#ifndef %s\n#define %s\n\n#include <string.h>\n#include <trigmap.h>\n\n"
        "#ifdef __cplusplus\nextern \"C\" {\n#endif\n",
        header.bind, guard, guard);
    for_each_declaration(&header, put_type);
    put_finders(&header);
    put_stale(&header);
    put_ids(&header);
    for_each_declaration(&header, put_raiser);
    for_each_declaration(&header, put_callback);
    put_bind(&header);
    PUT(&header, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
    tm_c_finish(&header.c);
}
