/* Lists a finished map's declarations in a checker. */
#include "debug/symbols.h"

#include "base/names.h"

/* All that the checker asks of an element is whether it is a <text>, and whether it has a `value`. */
static const TmElement *stand_in(TmArena *arena, const TmDecl *decl) {
    static const TmElement plain = {.name = ""}, text = {.name = "text"};
    if (decl->category == TRIGMAP_MAP_FUNCTIONS)
        return ((const TmRoutine *)decl)->translations ? &text : &plain;
    if (decl->category != TM_LOCALS || !((const TmVariable *)decl)->value)
        return &plain;
    TmElement *element = TM_NEW(arena, TmElement);
    *element = (TmElement){.name = "", .attribute_count = 1, .attributes = TM_NEW(arena, TmAttribute)};
    *element->attributes = (TmAttribute){.name = "value", .value = ""};
    return element;
}

static TmSymbol *add(TmSymbols *symbols, const TmDecl *decl) {
    GPtrArray *all = symbols->checker.symbols;
    TmSymbol *symbol = TM_NEW(&symbols->load.arena, TmSymbol);
    *symbol = (TmSymbol){.decl = (TmDecl *)decl,
                         .name = decl->name,
                         .element = stand_in(&symbols->load.arena, decl),
                         .size = 1,
                         .layout = TM_RESOLVED,
                         .progress = TM_RESOLVED};
    if (all->len < decl->order)
        g_ptr_array_set_size(all, (gint)decl->order);
    all->pdata[decl->order - 1] = symbol;
    return symbol;
}

static void add_members(TmSymbols *symbols, const TmVariables *members) {
    for (uint32_t i = 0; i < members->count; i++) {
        const TmVariable *member = members->at[i];
        TmSymbol *symbol = add(symbols, &member->decl);
        /* The checker would make this when first asked, in memory that goes with one expression. */
        if (member->storage == TM_RECORD_FIELD) {
            symbol->empty = TM_NEW(&symbols->load.arena, TmExpr);
            *symbol->empty = (TmExpr){.kind = TM_EXPR_LITERAL,
                                      .type = member->type,
                                      .constant = member->type->zero,
                                      .span = member->decl.span};
        }
    }
}

static void add_options(TmSymbols *symbols, TmSymbol *symbol, const TmType *preset) {
    symbol->names = tm_name_table_new();
    for (uint32_t i = 0; i < preset->option_count && !preset->stands_for; i++) {
        TmOption *option = preset->options[i];
        add(symbols, &option->decl);
        g_hash_table_insert(symbol->names, (char *)option->decl.name, option);
        if (!g_hash_table_contains(symbols->checker.options, option->decl.name))
            g_hash_table_insert(symbols->checker.options, (char *)option->decl.name, option);
    }
}

static void add_with_parts(TmSymbols *symbols, const TmDecl *decl) {
    TmSymbol *symbol = add(symbols, decl);
    if (tm_decl_is_entry(decl)) {
        add_members(symbols, &((const TmEntry *)decl)->params);
    } else if (tm_decl_is_routine(decl)) {
        add_members(symbols, &((const TmRoutine *)decl)->params);
    } else if (decl->category == TRIGMAP_BEHAVIORS) {
        symbol->names = tm_name_table_new();
        add_members(symbols, &((const TmBehavior *)decl)->variables);
    } else if (decl->category == TRIGMAP_TYPES && ((const TmType *)decl)->kind == TM_PRESET) {
        add_options(symbols, symbol, (const TmType *)decl);
    } else if (decl->category == TRIGMAP_TYPES) {
        add_members(symbols, &((const TmType *)decl)->fields);
    } else if (decl->category == TRIGMAP_PHASES) {
        GSList *link = TM_NEW(&symbols->load.arena, GSList);
        *link = (GSList){(void *)decl, g_hash_table_lookup(symbols->checker.phases, decl->name)};
        g_hash_table_insert(symbols->checker.phases, (char *)decl->name, link);
    }
}

/* A later declaration hides an earlier one, but overloads are reached through the first. */
static void list_name(TmChecker *checker, TmSymbol *symbol) {
    const TmDecl *decl = symbol->decl;
    const TmBehavior *behavior =
        decl->category == TM_LOCALS ? ((const TmVariable *)decl)->behavior : tm_decl_behavior(decl);
    if ((decl->category >= TM_CATEGORY_COUNT && !behavior) || decl->category == TRIGMAP_TERRAINS ||
        (decl->category == TRIGMAP_TRIGGERS && !((const TmTrigger *)decl)->named))
        return;
    GHashTable *names = behavior ? tm_symbol_of(checker, &behavior->decl)->names : checker->names;
    symbol->hidden = g_hash_table_lookup(names, decl->name);
    for (const TmSymbol *other = symbol->hidden; other; other = other->hidden)
        if (other->decl->origin == decl->origin && other->decl->category == decl->category)
            return;
    g_hash_table_insert(names, (char *)decl->name, symbol);
}

TmSymbols *tm_symbols_new(TmMap *map) {
    TmSymbols *symbols = g_new0(TmSymbols, 1);
    TmChecker *checker = &symbols->checker;
    symbols->load.map = map;
    symbols->load.limits = map->limits;
    tm_checker_init(checker, &symbols->load, NULL);
    for (int category = 0; category < TM_CATEGORY_COUNT; category++)
        for (uint32_t id = 1; id <= tm_map_count(map, (trigmap_category)category); id++)
            add_with_parts(symbols, tm_map_get(map, (trigmap_category)category, id));
    TmTrigger *asker = TM_NEW(&symbols->load.arena, TmTrigger);
    asker->decl = (TmDecl){
        .name = "", .order = checker->symbols->len + 1, .category = TRIGMAP_TRIGGERS, .origin = TRIGMAP_FROM_MAP};
    symbols->asker = add(symbols, &asker->decl);
    for (guint i = 0; i < checker->symbols->len; i++)
        if (checker->symbols->pdata[i])
            list_name(checker, checker->symbols->pdata[i]);
        else
            checker->symbols->pdata[i] = symbols->asker;
    return symbols;
}

void tm_symbols_free(TmSymbols *symbols) {
    tm_checker_clear(&symbols->checker);
    tm_arena_free(&symbols->load.arena);
    g_free(symbols);
}
