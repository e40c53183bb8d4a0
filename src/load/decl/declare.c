/* The first pass: makes a declaration for everything with a name, so that any of them can refer forward. */
#include "load/decl/declare.h"
#include "load/decl/extends.h"

#include "load/decl/table-types.h"
#include "load/decl/tests.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "model/tests.h"

#include <string.h>

typedef struct Declaring {
    TmChecker *checker;
    trigmap_origin origin;
    TmSymbol *owner;
    TmBehavior *behavior;
    uint32_t unnamed;         /* triggers so far */
    GHashTable *behaviors;    /* see tm_index_behaviors() */
    const TmLineage *lineage; /* of the behavior */
} Declaring;

typedef struct Form {
    const char *element;
    uint8_t category, in_vocabulary;
    size_t size;
    void (*fill)(Declaring *declaring, TmSymbol *symbol); /* or NULL */
} Form;

static void declare(Declaring *declaring, const TmElement *element);

static TmScope scope_of(const Declaring *declaring, TmSymbol *symbol) {
    return tm_scope_of(declaring->checker, symbol);
}

/* Its name is NULL if it has none that can be used. */
static TmSymbol *new_symbol(const Declaring *declaring, const TmElement *element, uint8_t category, size_t size) {
    TmChecker *checker = declaring->checker;
    TmSymbol *symbol = TM_NEW(&checker->load->arena, TmSymbol);
    TmDecl *decl = tm_arena_alloc(&checker->map->arena, size);
    g_ptr_array_add(checker->symbols, symbol);
    *symbol = (TmSymbol){.decl = decl, .element = element, .owner = declaring->owner};
    *decl = (TmDecl){.order = checker->symbols->len, .category = category, .origin = (uint8_t)declaring->origin};
    TmScope scope = scope_of(declaring, symbol);
    if (tm_is_named(element, "test") || tm_is_named(element, "setup"))
        tm_declare_test(&scope);
    else
        symbol->name = tm_read_decl(&scope, element, decl) ? decl->name : NULL;
    return symbol;
}

/* == Names == */

static GHashTable *names_here(const Declaring *declaring) {
    const TmBehavior *behavior = declaring->behavior;
    return behavior != NULL ? tm_symbol_of(declaring->checker, &behavior->decl)->names : declaring->checker->names;
}

/* From now on, the name is whatever its user wants it to be. */
static void assume_declared(const Declaring *declaring, const char *name) {
    GHashTable *names = names_here(declaring);
    TmSymbol *head = g_hash_table_lookup(names, name);
    if (head == NULL || head->decl != NULL) {
        TmSymbol *symbol = TM_NEW(&declaring->checker->load->arena, TmSymbol);
        *symbol = (TmSymbol){.name = name, .hidden = head};
        g_hash_table_insert(names, (char *)name, symbol);
    }
}

static void assume_all_declared(const Declaring *declaring, const TmElement *element) {
    const TmAttribute *attribute = tm_attribute(element, "name");
    if (attribute != NULL) {
        TmPhrase name = tm_phrase_trimmed(tm_phrase_of_attribute(element, attribute));
        assume_declared(declaring,
                        tm_name_copy(&declaring->checker->load->arena, name.text + name.start, name.end - name.start));
    }
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        assume_all_declared(declaring, child);
}

static bool has_own_namespace(const TmDecl *decl) {
    return tm_decl_is_field(decl) || tm_decl_is_entry(decl);
}

/* A map has one flat namespace. A game may have an event, an action, a function and a field of one name. */
static bool clash(const TmDecl *a, const TmDecl *b) {
    if (a->origin != b->origin || a->origin == TRIGMAP_BUILT_IN)
        return false;
    bool both_called = (a->category == TRIGMAP_FUNCTIONS && b->category == TRIGMAP_TYPES) ||
                       (b->category == TRIGMAP_FUNCTIONS && a->category == TRIGMAP_TYPES);
    return a->origin == TRIGMAP_FROM_MAP || a->category == b->category || both_called ||
           (!has_own_namespace(a) && !has_own_namespace(b));
}

static void add_overload(TmEntry *first, const TmEntry *entry) {
    while (first->overload != NULL)
        first = (TmEntry *)first->overload;
    first->overload = entry;
}

static bool agree_on(const TmElement *one, const TmElement *other, const char *name) {
    const TmAttribute *first = tm_attribute(one, name);
    const TmAttribute *second = tm_attribute(other, name);
    return first == NULL || second == NULL ? first == second : strcmp(first->value, second->value) == 0;
}

/* NULL unless it can be called with parameters of its own. */
static const TmVariables *params_of(const TmDecl *decl) {
    if (tm_decl_is_routine(decl))
        return &((const TmRoutine *)decl)->params;
    return tm_decl_is_entry(decl) ? &((const TmEntry *)decl)->params : NULL;
}

/* Whether a use that is right for one of two declarations is right for the other. */
static bool are_alike(const TmChecker *checker, const TmSymbol *one, const TmSymbol *other) {
    uint8_t category = one->decl->category;
    if (category != other->decl->category || category == TRIGMAP_TYPES || category == TRIGMAP_BEHAVIORS ||
        !tm_is_named(one->element, other->element->name) || !agree_on(one->element, other->element, "type"))
        return false;
    const TmVariables *first = params_of(one->decl);
    const TmVariables *second = params_of(other->decl);
    bool alike = first == NULL || first->count == second->count;
    for (uint32_t i = 0; alike && first != NULL && i < first->count; i++) {
        const TmElement *a = tm_symbol_of(checker, &first->at[i]->decl)->element;
        const TmElement *b = tm_symbol_of(checker, &second->at[i]->decl)->element;
        alike = agree_on(a, b, "name") && agree_on(a, b, "type") && agree_on(a, b, "value");
    }
    return alike;
}

/* A name that is declared twice keeps its meaning wherever that is beyond doubt, so that its uses are still checked.
 * True if the second declaration is to be listed beside the others, because no use could mean both. */
static bool recover_from_duplicate(const Declaring *declaring, const TmSymbol *head, const TmSymbol *symbol) {
    const TmDecl *decl = symbol->decl;
    for (const TmSymbol *other = head; other != NULL; other = other->hidden) {
        if (other->decl == NULL)
            return false;
        bool competes = other->decl->category == decl->category || (tm_roles_of(other->decl) & tm_roles_of(decl)) != 0;
        if (competes && clash(other->decl, decl)) {
            if (!are_alike(declaring->checker, other, symbol))
                assume_declared(declaring, decl->name);
            return false;
        }
    }
    return true;
}

static void list_name(const Declaring *declaring, TmSymbol *symbol) {
    GHashTable *names = names_here(declaring);
    const TmDecl *decl = symbol->decl;
    TmSymbol *head = g_hash_table_lookup(names, symbol->name);
    const TmDecl *first = NULL;
    for (const TmSymbol *other = head; other != NULL; other = other->hidden) {
        if (other->decl != NULL && clash(other->decl, decl)) {
            first = other->decl;
        } else if (other->decl != NULL && other->decl->origin == decl->origin &&
                   other->decl->category == decl->category) {
            add_overload((TmEntry *)other->decl, (const TmEntry *)decl);
            return;
        }
    }
    if (first != NULL) {
        TmScope scope = scope_of(declaring, symbol);
        tm_report_duplicate(&scope, decl->name, decl->span, first->span);
    }
    if (first == NULL || recover_from_duplicate(declaring, head, symbol)) {
        symbol->hidden = head;
        g_hash_table_insert(names, (char *)symbol->name, symbol);
    }
}

/* == Members == */

static TmVariable *declare_variable(const Declaring *declaring, const TmElement *element, TmStorage storage) {
    TmVariable *variable = (TmVariable *)new_symbol(declaring, element, TM_LOCALS, sizeof(TmVariable))->decl;
    variable->storage = storage;
    return variable;
}

/* Reports a member whose name the table has already. */
static bool add_member(const Declaring *declaring, GHashTable *members, TmDecl *member) {
    const TmDecl *first = g_hash_table_lookup(members, member->name);
    if (first == NULL) {
        g_hash_table_insert(members, (char *)member->name, member);
    } else if (member->name[0] != '\0') {
        TmScope scope = scope_of(declaring, declaring->owner);
        tm_report_duplicate(&scope, member->name, member->span, first->span);
    }
    return first == NULL;
}

/* Each call has an arg for each parameter, however few it writes. */
static void limit_params(const TmChecker *checker, const TmDecl *owner, uint32_t count) {
    if (count > TM_MOST_PARAMS) {
        TmDiagnostic *error = tm_error(checker->load->diagnostics, owner->span, "limit-passed",
                                       "'%s' has more than %d parameters", owner->name, TM_MOST_PARAMS);
        tm_help(error, "gather some of them in a <record>");
    }
}

/* The children of one name. They are laid out once they have their types. */
static TmVariables declare_members(const Declaring *outer, TmSymbol *owner, const char *tag, TmStorage storage) {
    Declaring declaring = {
        .checker = outer->checker, .origin = outer->origin, .owner = owner, .behavior = outer->behavior};
    TmVariables members = {0};
    uint32_t count = 0;
    TM_EACH_CHILD(child, owner->element) {
        count += tm_is_named(child, tag);
    }
    if (count == 0)
        return members;
    if (storage != TM_RECORD_FIELD)
        limit_params(outer->checker, owner->decl, count);
    members.at = TM_NEW_ARRAY(&outer->checker->load->arena, TmVariable *, count);
    GHashTable *seen = tm_name_table_new();
    TM_EACH_CHILD(child, owner->element) {
        TmVariable *member = tm_is_named(child, tag) ? declare_variable(&declaring, child, storage) : NULL;
        if (member != NULL && add_member(&declaring, seen, &member->decl))
            members.at[members.count++] = member;
    }
    g_hash_table_unref(seen);
    return members;
}

static void add_option(const Declaring *declaring, TmType *preset, TmOption *option) {
    TmChecker *checker = declaring->checker;
    option->preset = preset;
    option->host_id = option->place = preset->option_count;
    preset->options[preset->option_count++] = option;
    if (!g_hash_table_contains(checker->options, option->decl.name))
        g_hash_table_insert(checker->options, (char *)option->decl.name, option);
}

/* == Kinds of declaration == */

static void fill_preset(Declaring *outer, TmSymbol *symbol) {
    Declaring declaring = {.checker = outer->checker, .origin = outer->origin, .owner = symbol};
    TmType *preset = (TmType *)symbol->decl;
    uint32_t count = 0;
    TM_EACH_CHILD(child, symbol->element) {
        count++;
    }
    preset->kind = TM_PRESET;
    preset->options = TM_NEW_ARRAY(&outer->checker->map->arena, TmOption *, count);
    symbol->names = tm_name_table_new();
    TM_EACH_CHILD(child, symbol->element) {
        TmDecl *option =
            tm_is_named(child, "option") ? new_symbol(&declaring, child, TM_OPTIONS, sizeof(TmOption))->decl : NULL;
        if (option != NULL && add_member(&declaring, symbol->names, option))
            add_option(&declaring, preset, (TmOption *)option);
    }
    tm_type_complete(outer->checker->map, preset);
}

static void fill_id_type(Declaring *declaring, TmSymbol *symbol) {
    TmType *type = (TmType *)symbol->decl;
    type->kind = TM_GAME_ID;
    tm_type_complete(declaring->checker->map, type);
}

static void fill_record(Declaring *declaring, TmSymbol *symbol) {
    TmType *record = (TmType *)symbol->decl;
    record->kind = TM_RECORD;
    record->fields = declare_members(declaring, symbol, "field", TM_RECORD_FIELD);
}

static void fill_variable(Declaring *declaring, TmSymbol *symbol) {
    TmVariable *variable = (TmVariable *)symbol->decl;
    if (declaring->behavior != NULL) {
        variable->decl.category = TM_LOCALS;
        variable->storage = TM_INSTANCE;
        variable->behavior = declaring->behavior;
        variable->read_only = tm_is_named(symbol->element, "param");
    }
}

static void fill_constant(Declaring *declaring, TmSymbol *symbol) {
    (void)declaring;
    TmVariable *constant = (TmVariable *)symbol->decl;
    constant->storage = TM_CONSTANT;
    constant->read_only = true;
}

/* 0 for units, 1 for players, -1 after a report. */
static int read_holder(const Declaring *declaring, TmSymbol *symbol) {
    static const char *const containers[] = {"unit", "player", NULL};
    TmScope scope = scope_of(declaring, symbol);
    int holder = tm_read_word(&scope, symbol->element, "of", containers);
    if (holder < 0 && symbol->name != NULL) {
        assume_declared(declaring, symbol->name);
        symbol->name = NULL;
    }
    return holder;
}

static void fill_property(Declaring *declaring, TmSymbol *symbol) {
    TmVariable *field = (TmVariable *)symbol->decl;
    bool of_player = read_holder(declaring, symbol) == 1;
    field->decl.category = of_player ? TRIGMAP_PLAYER_FIELDS : TRIGMAP_UNIT_FIELDS;
    field->storage = of_player ? TM_PLAYER_FIELD : TM_UNIT_FIELD;
    field->read_only = tm_attribute(symbol->element, "read_only") != NULL;
}

static void fill_timer(Declaring *declaring, TmSymbol *symbol) {
    ((TmTimer *)symbol->decl)->behavior = declaring->behavior;
}

static void fill_routine_or_entry(Declaring *declaring, TmSymbol *symbol) {
    if (tm_decl_is_routine(symbol->decl)) {
        TmRoutine *routine = (TmRoutine *)symbol->decl;
        routine->behavior = declaring->behavior;
        routine->params = declare_members(declaring, symbol, "param", TM_FRAME);
    } else {
        TmEntry *entry = (TmEntry *)symbol->decl;
        entry->params = declare_members(declaring, symbol, "param", TM_ENTRY_PARAM);
        entry->settings = declare_members(declaring, symbol, "setting", TM_ENTRY_PARAM);
    }
}

static void fill_test(Declaring *declaring, TmSymbol *symbol) {
    ((TmTrigger *)symbol->decl)->place = declaring->checker->map->own_trigger_count++;
}

static void fill_trigger(Declaring *declaring, TmSymbol *symbol) {
    TmTrigger *trigger = (TmTrigger *)symbol->decl;
    TmBehavior *behavior = declaring->behavior;
    trigger->named = tm_attribute(symbol->element, "name") != NULL;
    if (!trigger->named)
        trigger->decl.name = tm_arena_printf(&declaring->checker->map->arena, "trigger#%u", ++declaring->unnamed);
    trigger->behavior = behavior;
    if (behavior != NULL) {
        trigger->place = behavior->trigger_count;
        behavior->triggers[behavior->trigger_count++] = trigger;
    } else {
        trigger->place = declaring->checker->map->own_trigger_count++;
    }
}

/* The phase that the behavior has declared with this element, or NULL. */
static TmSymbol *phase_from(const Declaring *declaring, const TmElement *element) {
    for (uint32_t i = 0; element != NULL && i < declaring->behavior->phase_count; i++) {
        TmSymbol *phase = tm_symbol_of(declaring->checker, &declaring->behavior->phases[i]->decl);
        if (phase->element == element)
            return phase;
    }
    return NULL;
}

/* The parts of a behavior or a phase that stand in this element. */
static void declare_children(Declaring *declaring, TmSymbol *owner, const TmElement *element) {
    TmSymbol *outer = declaring->owner;
    TmScope scope = scope_of(declaring, owner);
    declaring->owner = owner;
    for (const TmElement *child = element->children; child != NULL; child = child->next) {
        const TmElement *part = child->unknown ? child : tm_part_to_declare(&scope, declaring->lineage, child);
        TmSymbol *phase =
            child->unknown ? NULL : phase_from(declaring, tm_extended_phase(&scope, declaring->lineage, child));
        if (phase != NULL)
            declare_children(declaring, phase, child);
        else if (part != NULL)
            declare(declaring, part);
    }
    declaring->owner = outer;
}

static void fill_phase(Declaring *declaring, TmSymbol *symbol) {
    TmChecker *checker = declaring->checker;
    TmPhase *phase = (TmPhase *)symbol->decl;
    TmBehavior *behavior = declaring->behavior;
    phase->behavior = behavior;
    behavior->phases[behavior->phase_count++] = phase;
    GSList *link = TM_NEW(&checker->load->arena, GSList);
    *link = (GSList){phase, g_hash_table_lookup(checker->phases, phase->decl.name)};
    if (link->next == NULL || ((const TmPhase *)link->next->data)->behavior != behavior)
        g_hash_table_insert(checker->phases, (char *)phase->decl.name, link);
}

static void fill_behavior(Declaring *declaring, TmSymbol *symbol) {
    ((TmBehavior *)symbol->decl)->of_player = read_holder(declaring, symbol) == 1;
    symbol->names = tm_name_table_new();
}

/* Its parameters, then its other variables, wherever they stand. */
static void gather_variables(TmChecker *checker, TmBehavior *behavior) {
    guint first = behavior->decl.order;
    TmVariables *variables = &behavior->variables;
    variables->at = TM_NEW_ARRAY(&checker->load->arena, TmVariable *, checker->symbols->len - first);
    for (int params = 1; params >= 0; params--) {
        for (guint i = first; i < checker->symbols->len; i++) {
            TmVariable *variable = (TmVariable *)((TmSymbol *)checker->symbols->pdata[i])->decl;
            if (variable->decl.category == TM_LOCALS && variable->storage == TM_INSTANCE &&
                variable->read_only == params) {
                variables->at[variables->count++] = variable;
                behavior->param_count += (uint32_t)params;
            }
        }
    }
}

static void declare_behavior_parts(const Declaring *outer, TmSymbol *symbol) {
    TmBehavior *behavior = (TmBehavior *)symbol->decl;
    TmArena *arena = &outer->checker->map->arena;
    TmScope scope = scope_of(outer, symbol);
    TmLineage lineage = tm_lineage_of(&scope, outer->behaviors);
    uint32_t triggers = 0;
    uint32_t phases = 0;
    for (guint i = 0; i < lineage.behaviors->len; i++) {
        const TmElement *element = lineage.behaviors->pdata[i];
        if (tm_attribute(symbol->element, "of") == NULL && tm_attribute(element, "of") != NULL)
            behavior->of_player = tm_value_is(element, "of", "player");
        TM_EACH_CHILD(child, element) {
            triggers += tm_is_named(child, "trigger");
            phases += tm_is_named(child, "phase");
            TM_EACH_CHILD(inner, child) {
                triggers += tm_is_named(inner, "trigger");
            }
        }
    }
    behavior->triggers = TM_NEW_ARRAY(arena, TmTrigger *, triggers);
    behavior->phases = TM_NEW_ARRAY(arena, TmPhase *, phases);
    Declaring declaring = {
        .checker = outer->checker, .origin = outer->origin, .behavior = behavior, .lineage = &lineage};
    for (guint i = 0; i < lineage.behaviors->len; i++)
        declare_children(&declaring, symbol, lineage.behaviors->pdata[i]);
    tm_lineage_clear(&lineage);
    gather_variables(outer->checker, behavior);
    limit_params(outer->checker, &behavior->decl, behavior->param_count);
}

static const Form *form_of(const TmElement *element) {
    enum { ENTRY_SIZE = MAX(sizeof(TmEntry), sizeof(TmRoutine)) };
    static const Form forms[] = {
        {"trigger", TRIGMAP_TRIGGERS, TRIGMAP_TRIGGERS, sizeof(TmTrigger), fill_trigger},
        {"test", TRIGMAP_TRIGGERS, TRIGMAP_TRIGGERS, sizeof(TmTest), fill_test},
        {"setup", TRIGMAP_TRIGGERS, TRIGMAP_TRIGGERS, sizeof(TmTest), fill_test},
        {"unit", TRIGMAP_UNITS, TRIGMAP_UNITS, sizeof(TmPlacedUnit), NULL},
        {"variable", TRIGMAP_VARIABLES, TRIGMAP_VARIABLES, sizeof(TmVariable), fill_variable},
        {"param", TM_LOCALS, TM_LOCALS, sizeof(TmVariable), fill_variable},
        {"constant", TRIGMAP_CONSTANTS, TRIGMAP_CONSTANTS, sizeof(TmVariable), fill_constant},
        {"point", TRIGMAP_POINTS, TRIGMAP_POINTS, sizeof(TmVariable), fill_constant},
        {"property", TRIGMAP_UNIT_FIELDS, TRIGMAP_UNIT_FIELDS, sizeof(TmVariable), fill_property},
        {"terrain", TRIGMAP_TERRAINS, TRIGMAP_TERRAINS, sizeof(TmTerrain), NULL},
        {"player", TRIGMAP_PLAYERS, TRIGMAP_PLAYERS, sizeof(TmPlayerDecl), NULL},
        {"tag", TRIGMAP_TAGS, TRIGMAP_TAGS, sizeof(TmDecl), NULL},
        {"objective", TRIGMAP_OBJECTIVES, TRIGMAP_OBJECTIVES, sizeof(TmDecl), NULL},
        {"button", TRIGMAP_BUTTONS, TRIGMAP_BUTTONS, sizeof(TmDecl), NULL},
        {"unit_type", TRIGMAP_UNIT_TYPES, TRIGMAP_UNIT_TYPES, sizeof(TmUnitType), NULL},
        {"path", TRIGMAP_PATHS, TRIGMAP_PATHS, sizeof(TmPath), NULL},
        {"region", TRIGMAP_REGIONS, TRIGMAP_REGIONS, sizeof(TmRegionDecl), NULL},
        {"preset", TRIGMAP_TYPES, TRIGMAP_TYPES, sizeof(TmType), fill_preset},
        {"record", TRIGMAP_TYPES, TRIGMAP_TYPES, sizeof(TmType), fill_record},
        {"id_type", TRIGMAP_TYPES, TRIGMAP_TYPES, sizeof(TmType), fill_id_type},
        {"timer", TRIGMAP_TIMERS, TRIGMAP_TIMERS, sizeof(TmTimer), fill_timer},
        {"event", TRIGMAP_EVENTS, TRIGMAP_EVENTS, ENTRY_SIZE, fill_routine_or_entry},
        {"action", TRIGMAP_MAP_ACTIONS, TRIGMAP_ACTIONS, ENTRY_SIZE, fill_routine_or_entry},
        {"order", TRIGMAP_ORDERS, TRIGMAP_ORDERS, ENTRY_SIZE, fill_routine_or_entry},
        {"function", TRIGMAP_MAP_FUNCTIONS, TRIGMAP_FUNCTIONS, ENTRY_SIZE, fill_routine_or_entry},
        {"text", TRIGMAP_MAP_FUNCTIONS, TRIGMAP_MAP_FUNCTIONS, ENTRY_SIZE, fill_routine_or_entry},
        {"behavior", TRIGMAP_BEHAVIORS, TRIGMAP_BEHAVIORS, sizeof(TmBehavior), fill_behavior},
        {"phase", TRIGMAP_PHASES, TRIGMAP_PHASES, sizeof(TmPhase), fill_phase},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (tm_is_named(element, forms[i].element))
            return &forms[i];
    return NULL;
}

static bool redefines_structure(const Declaring *declaring, TmSymbol *symbol) {
    const TmDecl *decl = symbol->decl;
    if (decl->origin != TRIGMAP_FROM_VOCABULARY || !tm_decl_is_element(decl))
        return false;
    const TmSymbol *other = g_hash_table_lookup(declaring->checker->names, decl->name);
    while (other != NULL && (other->decl == NULL || other->decl->origin != TRIGMAP_BUILT_IN ||
                             tm_attribute(other->element, "structural") == NULL))
        other = other->hidden;
    if (other != NULL) {
        TmDiagnostic *error =
            tm_error(declaring->checker->load->diagnostics, decl->span, "reserved-name",
                     "<%s> is part of the language's structure, so it can't be redefined", decl->name);
        tm_help(error, "choose another name");
    }
    return other != NULL;
}

static void declare(Declaring *declaring, const TmElement *element) {
    const Form *form = element->unknown ? NULL : form_of(element);
    if (form == NULL) {
        bool has_rows = !element->unknown && tm_is_named(element, "unit_types");
        for (const TmElement *row = has_rows ? tm_unit_type_rows(declaring->checker, element) : NULL; row != NULL;
             row = row->next)
            declare(declaring, row);
        assume_all_declared(declaring, element);
        return;
    }
    uint8_t category = declaring->origin == TRIGMAP_FROM_MAP ? form->category : form->in_vocabulary;
    TmSymbol *symbol = new_symbol(declaring, element, category, form->size);
    if (form->fill != NULL)
        form->fill(declaring, symbol);
    if (category == TRIGMAP_TERRAINS)
        symbol->decl->name = "terrain";
    bool refused = redefines_structure(declaring, symbol);
    if (symbol->decl->category < TM_CATEGORY_COUNT && !refused)
        tm_map_add(declaring->checker->map, symbol->decl);
    if (symbol->name != NULL && !refused)
        list_name(declaring, symbol);
    if (category == TRIGMAP_BEHAVIORS)
        declare_behavior_parts(declaring, symbol);
    else if (category == TRIGMAP_PHASES)
        declare_children(declaring, symbol, element);
}

/* An option has its order's name, place and origin. A game's order takes the name from a built-in one. */
static void fill_order_kinds(const Declaring *declaring) {
    TmMap *map = declaring->checker->map;
    TmType *kinds = tm_map_built_in(map, TRIGMAP_TYPES, "order_kind");
    const GPtrArray *orders = map->decls[TRIGMAP_ORDERS];
    kinds->options = TM_NEW_ARRAY(&map->arena, TmOption *, orders->len);
    for (guint i = 0; i < orders->len; i++) {
        TmOption *option = TM_NEW(&map->arena, TmOption);
        option->decl = *(const TmDecl *)orders->pdata[i];
        option->decl.category = TM_OPTIONS;
        option->decl.id = 0;
        add_option(declaring, kinds, option);
        g_hash_table_insert(tm_symbol_of(declaring->checker, &kinds->decl)->names, (char *)option->decl.name, option);
    }
}

static void declare_vocabulary(Declaring *declaring, const TmElement *root) {
    for (const TmElement *child = root->children; child != NULL; child = child->next)
        declare(declaring, child);
}

void tm_declare(TmChecker *checker) {
    const TmLoad *load = checker->load;
    Declaring declaring = {.checker = checker, .origin = TRIGMAP_BUILT_IN};
    declare_vocabulary(&declaring, load->built_in);
    declaring.origin = TRIGMAP_FROM_VOCABULARY;
    for (guint i = 0; i < load->vocabularies->len; i++)
        declare_vocabulary(&declaring, load->vocabularies->pdata[i]);
    fill_order_kinds(&declaring);
    declaring.origin = TRIGMAP_FROM_MAP;
    declaring.behaviors = tm_index_behaviors(checker);
    for (guint i = 0; i < load->declarations->len; i++)
        declare(&declaring, load->declarations->pdata[i]);
    g_hash_table_unref(declaring.behaviors);
    tm_link_bases(checker);
}
