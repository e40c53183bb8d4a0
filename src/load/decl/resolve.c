/* The second and third passes: gives each declaration its types, and then its values, in whatever order they need each
 * other. */
#include "load/decl/resolve.h"
#include "load/decl/extends.h"

#include "load/decl/entries.h"
#include "load/decl/geometry.h"
#include "load/decl/initial.h"
#include "load/decl/table-constants.h"
#include "load/decl/texts.h"
#include "load/decl/trigger.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/types.h"

#include <string.h>

/* == Types == */

static uint8_t effects_of_function(const TmScope *scope) {
    if (scope->symbol->decl->origin != TRIGMAP_BUILT_IN)
        return TM_ASKS_HOST | TM_READS_WORLD |
               (((const TmEntry *)scope->symbol->decl)->is_watchable ? 0 : TM_UNWATCHABLE);
    static const char *const words[] = {"", "world", "crowd", "unwatched", "random", NULL};
    static const uint8_t effects[] = {0, TM_READS_WORLD, TM_READS_WORLD | TM_READS_CROWD,
                                      TM_READS_WORLD | TM_UNWATCHABLE,
                                      TM_READS_WORLD | TM_UNWATCHABLE | TM_DRAWS_RANDOM};
    int reads = tm_read_word(scope, scope->symbol->element, "reads", words);
    return effects[MAX(reads, 0)];
}

/* These flags shape the grammar, which is built before any constant is known. */
static bool read_plain_flag(const TmScope *scope, const char *attribute) {
    static const char *const words[] = {"false", "true", NULL};
    return tm_read_word(scope, scope->symbol->element, attribute, words) == 1;
}

static void type_entry(const TmScope *scope, TmEntry *entry) {
    const TmElement *element = scope->symbol->element;
    bool built_in = entry->decl.origin == TRIGMAP_BUILT_IN;
    if (built_in) {
        const char *native = tm_read_words(scope, element, "native");
        entry->native = native != NULL ? native : entry->decl.name;
    }
    uint8_t category = entry->decl.category;
    entry->event_kind =
        built_in && category == TRIGMAP_EVENTS ? tm_built_in_event_named(entry->native) : TM_OTHER_EVENT;
    entry->stmt_kind = built_in && category == TRIGMAP_ACTIONS ? tm_stmt_kind_named(entry->native) : TM_STMT_ENTRY;
    if (category == TRIGMAP_FUNCTIONS) {
        entry->type = tm_read_type(scope, element);
        entry->is_watchable = read_plain_flag(scope, "watchable");
        entry->effects = effects_of_function(scope);
    } else if (category == TRIGMAP_ACTIONS) {
        entry->type = tm_attribute(element, "answers") != NULL ? tm_read_type_in(scope, element, "answers") : NULL;
        entry->is_answered = read_plain_flag(scope, "can_fail") || entry->type != NULL;
    }
    entry->from_host = category == TRIGMAP_EVENTS && (!built_in || tm_attribute(element, "from_host") != NULL);
}

static void type_declaration(TmChecker *checker, TmSymbol *symbol) {
    TmDecl *decl = symbol->decl;
    TmScope scope = tm_scope_of(checker, symbol);
    if (decl->category == TRIGMAP_TYPES && ((TmType *)decl)->kind == TM_RECORD) {
        tm_lay_out_record(checker, symbol);
    } else if (decl->category == TRIGMAP_POINTS) {
        ((TmVariable *)decl)->type = tm_type_of(&scope, TM_POINT);
    } else if ((tm_decl_is_variable(decl) || tm_decl_is_field(decl)) && ((TmVariable *)decl)->type == NULL) {
        ((TmVariable *)decl)->type = tm_read_type(&scope, symbol->element);
    } else if (tm_decl_is_entry(decl)) {
        type_entry(&scope, (TmEntry *)decl);
    } else if (decl->category == TRIGMAP_MAP_FUNCTIONS) {
        bool is_text = tm_is_named(symbol->element, "text");
        ((TmRoutine *)decl)->type = is_text ? tm_type_of(&scope, TM_TEXT) : tm_read_type(&scope, symbol->element);
    } else if (decl->category == TRIGMAP_MAP_ACTIONS && tm_attribute(symbol->element, "type") != NULL) {
        ((TmRoutine *)decl)->result = tm_read_type(&scope, symbol->element);
    } else if (decl->category == TRIGMAP_UNIT_TYPES) {
        tm_read_type_names(&scope, (TmUnitType *)decl);
    }
}

static void lay_out(TmMap *map, TmVariables *variables) {
    *variables = tm_variables_lay_out(map, variables->at, variables->count);
}

static void lay_out_answer(TmMap *map, TmEntry *entry) {
    if (!entry->is_answered)
        return;
    TmVariable *parts = TM_NEW_ARRAY(&map->arena, TmVariable, 2);
    parts[0] = (TmVariable){.decl.name = "request", .storage = TM_ENTRY_PARAM, .type = tm_simple_type(map, TM_INT)};
    parts[1] = (TmVariable){.decl.name = "answer", .storage = TM_ENTRY_PARAM, .type = entry->type};
    entry->answer = tm_variables_lay_out(map, (TmVariable *[]){parts, parts + 1}, entry->type != NULL ? 2 : 1);
}

static TmVariables lay_out_category(TmMap *map, trigmap_category category) {
    return tm_variables_lay_out(map, (TmVariable *const *)map->decls[category]->pdata, map->decls[category]->len);
}

void tm_type_declarations(TmChecker *checker) {
    TmMap *map = checker->map;
    for (guint i = 0; i < checker->symbols->len; i++) {
        type_declaration(checker, checker->symbols->pdata[i]);
        tm_arena_reset(&checker->scratch);
    }
    for (guint i = 0; i < checker->symbols->len; i++) {
        TmDecl *decl = ((TmSymbol *)checker->symbols->pdata[i])->decl;
        if (tm_decl_is_entry(decl)) {
            lay_out(map, &((TmEntry *)decl)->params);
            lay_out(map, &((TmEntry *)decl)->settings);
            lay_out_answer(map, (TmEntry *)decl);
        } else if (tm_decl_is_routine(decl)) {
            lay_out(map, &((TmRoutine *)decl)->params);
        } else if (decl->category == TRIGMAP_BEHAVIORS) {
            lay_out(map, &((TmBehavior *)decl)->variables);
        }
    }
    map->globals = lay_out_category(map, TRIGMAP_VARIABLES);
    map->unit_fields = lay_out_category(map, TRIGMAP_UNIT_FIELDS);
    map->player_fields = lay_out_category(map, TRIGMAP_PLAYER_FIELDS);
    g_assert_cmpstr(tm_built_in_mismatch(map), ==, NULL);
}

/* == Values == */

static bool holds_players(const TmType *type, GHashTable *seen) {
    while (tm_type_is_list(type))
        type = type->element;
    bool is_new_record = type->kind == TM_RECORD && g_hash_table_add(seen, (void *)type);
    for (uint32_t i = 0; is_new_record && i < type->fields.count; i++)
        if (holds_players(type->fields.at[i]->type, seen))
            return true;
    return type->kind == TM_PLAYER;
}

static void check_bank(const TmScope *scope, const TmVariable *variable) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    TmSpan span = tm_attribute_span(scope->symbol->element, "bank");
    if (variable->storage != TM_GLOBAL) {
        tm_help(TM_REPORT(scope, span, "bad-value", "only a variable of the world can be in the bank"),
                "what a player's behaviors hold travels with the player");
    } else if (variable->type->has_units || holds_players(variable->type, seen)) {
        tm_help(TM_REPORT(scope, span, "bad-value",
                          "units and players don't outlast a game, so '%s' can't be in the bank", variable->decl.name),
                "keep a unit's type, or a name as a text");
    }
}

static void check_table_attributes(const TmScope *scope) {
    const TmElement *element = scope->symbol->element;
    const TmAttribute *attribute = tm_attribute(element, "encoding");
    attribute = attribute != NULL ? attribute : tm_attribute(element, "decimal");
    if (attribute != NULL && tm_attribute(element, "file") == NULL && !element->incomplete)
        TM_REPORT(scope, tm_attribute_name_span(element, attribute), "missing-attribute",
                  "'%s' is about a table, so <constant> needs the attribute 'file'", attribute->name);
}

static void resolve_variable(TmScope *scope, TmVariable *variable) {
    const TmElement *element = scope->symbol->element;
    bool may_read_world = variable->storage == TM_GLOBAL || (variable->storage == TM_INSTANCE && !variable->read_only);
    if (variable->storage == TM_CONSTANT && tm_attribute(element, "file") != NULL) {
        variable->value = tm_read_table_constant(scope, variable);
    } else if (tm_attribute(element, "value") != NULL) {
        variable->value = may_read_world ? tm_read_value(scope, element, "value", variable->type)
                                         : tm_read_constant(scope, element, "value", variable->type);
    } else if (variable->storage == TM_CONSTANT) {
        variable->value = tm_new_expr(scope, TM_EXPR_LITERAL, variable->type, variable->decl.span, 0);
        variable->value->constant = variable->type->zero;
    }
    if (variable->storage == TM_CONSTANT)
        check_table_attributes(scope);
    variable->in_bank = read_plain_flag(scope, "bank");
    if (variable->in_bank)
        check_bank(scope, variable);
}

/* No two options of a game's preset may share the number that the host knows them by. */
static void resolve_option_ids(TmScope *scope, const TmType *preset) {
    GHashTable *ids = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (uint32_t i = 0; i < preset->option_count; i++) {
        TmOption *option = preset->options[i];
        const TmElement *element = tm_symbol_of(scope->checker, &option->decl)->element;
        if (tm_attribute(element, "id") != NULL) {
            const TmSlot *id = tm_read_constant(scope, element, "id", tm_type_of(scope, TM_INT))->constant;
            if (id == NULL)
                continue;
            option->host_id = id->i;
        }
        const TmOption *first = g_hash_table_lookup(ids, &option->host_id);
        if (first != NULL) {
            TmDiagnostic *error = TM_REPORT(scope, tm_attribute_span(element, "id"), "bad-value",
                                            "'%s' has the same id as '%s'", option->decl.name, first->decl.name);
            tm_help(error, "an option without an id has its place, counted from 0");
            tm_note(error, first->decl.span, "'%s' is declared here", first->decl.name);
        } else {
            g_hash_table_insert(ids, &option->host_id, option);
        }
    }
    g_hash_table_unref(ids);
}

void tm_resolve_decl(TmScope *scope, TmDecl *decl) {
    if (decl->base != NULL)
        tm_check_base(scope, decl);
    switch (decl->category) {
    case TRIGMAP_TERRAINS:
        tm_resolve_terrain(scope, (TmTerrain *)decl);
        break;
    case TRIGMAP_PLAYERS:
        tm_resolve_player(scope, (TmPlayerDecl *)decl);
        break;
    case TRIGMAP_UNIT_TYPES:
        tm_resolve_unit_type(scope, (TmUnitType *)decl);
        break;
    case TRIGMAP_POINTS:
        tm_resolve_point(scope, (TmVariable *)decl);
        break;
    case TRIGMAP_PATHS:
        tm_resolve_path(scope, (TmPath *)decl);
        break;
    case TRIGMAP_REGIONS:
        tm_resolve_region(scope, (TmRegionDecl *)decl);
        break;
    case TRIGMAP_UNITS:
        tm_resolve_unit(scope, (TmPlacedUnit *)decl);
        break;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        tm_resolve_routine(scope, (TmRoutine *)decl);
        break;
    case TRIGMAP_TRIGGERS:
        tm_resolve_trigger(scope, (TmTrigger *)decl);
        break;
    default:
        if (tm_decl_is_variable(decl) || tm_decl_is_field(decl))
            resolve_variable(scope, (TmVariable *)decl);
        else if (tm_decl_is_entry(decl))
            tm_resolve_entry(scope, (TmEntry *)decl);
        else if (decl->category == TRIGMAP_TYPES && decl->origin == TRIGMAP_FROM_VOCABULARY)
            resolve_option_ids(scope, (const TmType *)decl);
    }
}
