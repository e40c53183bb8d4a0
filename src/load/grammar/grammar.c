/* Builds the grammar from the skeleton and the vocabularies, and answers questions about it. */
#include "load/grammar/grammar.h"

#include "load/grammar/words.h"
#include "load/xml/read.h"

static void free_group(void *data) {
    TmGroup *group = data;
    g_ptr_array_unref(group->members);
    g_hash_table_unref(group->names);
}

static TmGroup *new_group(TmGrammar *grammar) {
    TmGroup *group = TM_NEW(grammar->arena, TmGroup);
    group->members = g_ptr_array_new();
    group->names = tm_name_table_new();
    g_ptr_array_add(grammar->groups, group);
    return group;
}

static void add_member(TmGroup *group, TmElementRule *rule) {
    g_ptr_array_add(group->members, rule);
    g_hash_table_insert(group->names, (char *)rule->name, rule);
}

static TmGroup *find_group(const TmGrammar *grammar, const char *name, bool by_entries) {
    for (guint i = 0; name != NULL && i < grammar->groups->len; i++) {
        TmGroup *group = grammar->groups->pdata[i];
        if (g_strcmp0(by_entries ? group->entries : group->name, name) == 0)
            return group;
    }
    return NULL;
}

static uint32_t count_children(const TmElement *element) {
    uint32_t count = 0;
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        count++;
    return count;
}

/* The value in NFC, as the reader gives the names of elements, and without spaces round it; or NULL. */
static const char *word_of(TmGrammar *grammar, const TmElement *element, const char *name) {
    const char *value = tm_value_of(element, name);
    if (value == NULL)
        return NULL;
    /* The engine's own files need no tidying. */
    if (element->source->embedded)
        return value;
    g_autofree char *composed = tm_name_composed(value);
    return g_strstrip(tm_arena_strdup(grammar->arena, composed != NULL ? composed : value));
}

/* Takes a <param>, a <setting> or an <attribute>. The rule has room for it. */
static TmAttributeRule *add_attribute(TmGrammar *grammar, TmElementRule *rule, const TmElement *source) {
    TmAttributeRule *attribute = &rule->attributes[rule->attribute_count++];
    *attribute = (TmAttributeRule){.name = word_of(grammar, source, "name"),
                                   .type = word_of(grammar, source, "type"),
                                   .value = tm_value_of(source, "value"),
                                   .words = tm_value_of(source, "words"),
                                   .source = source};
    attribute->required = attribute->value == NULL && !tm_value_is(source, "optional", "true");
    return attribute;
}

static void add_children(TmElementRule *rule, TmChildRule children) {
    g_assert(rule->child_count < TM_MAX_CHILD_RULES && children.group != NULL);
    rule->children[rule->child_count++] = children;
}

/* == The skeleton == */

static const TmElement *find_part(const TmElement *skeleton, const char *kind, const char *key, const char *value) {
    for (const TmElement *part = skeleton->children; part != NULL; part = part->next)
        if (tm_is_named(part, kind) && tm_value_is(part, key, value))
            return part;
    return NULL;
}

static TmElementRule *rule_with_id(const TmGrammar *grammar, const char *id) {
    TmElementRule *rule = g_hash_table_lookup(grammar->ids, id);
    g_assert(rule != NULL);
    return rule;
}

static TmGroup *group_of_one(TmGrammar *grammar, const char *id) {
    TmGroup *group = new_group(grammar);
    add_member(group, rule_with_id(grammar, id));
    return group;
}

/* == Entries == */

/* Whether the checker will accept it, and so leave it to us to say that XML doesn't. */
static bool looks_like_name(const char *name) {
    if (*name == '\0' || g_unichar_isdigit(g_utf8_get_char(name)))
        return false;
    for (; *name != '\0'; name = g_utf8_next_char(name)) {
        gunichar letter = g_utf8_get_char(name);
        if (letter != '_' && !g_unichar_isalnum(letter) && !g_unichar_ismark(letter))
            return false;
    }
    return true;
}

static TmSpan name_span(const TmElement *declaration) {
    const TmAttribute *name = tm_attribute(declaration, "name");
    return tm_value_span(declaration, name, 0, strlen(name->value));
}

static bool fits_in_xml(const TmElement *declaration, const char *name, TmDiagnostics *diagnostics) {
    if (tm_is_xml_name(name))
        return true;
    if (looks_like_name(name)) {
        TmDiagnostic *error =
            tm_error(diagnostics, name_span(declaration), "unusable-name", "'%s' can't be the name of an XML %s", name,
                     tm_is_named(declaration, "param") ? "attribute" : "element");
        tm_help(error, "XML Schema 1.0 knows only the letters of Unicode 2.0, and keeps 'xmlns' for itself");
    }
    return false;
}

static void add_param(TmGrammar *grammar, TmElementRule *rule, const TmElement *param, TmDiagnostics *diagnostics) {
    const char *name = word_of(grammar, param, "name");
    if (param->unknown || name == NULL || !fits_in_xml(param, name, diagnostics)) {
        rule->doubtful = true;
        return;
    }
    if (tm_attribute_rule(rule, name) != NULL)
        return;
    TmAttributeRule *attribute = add_attribute(grammar, rule, param);
    attribute->is_filter = tm_is_named(rule->source, "event") && tm_is_named(param, "param");
    bool each = tm_attribute(param, "each") != NULL && !tm_value_is(param, "each", "false");
    bool is_subject = each || (tm_is_named(rule->source, "action") && strcmp(name, "unit") == 0);
    attribute->else_self = is_subject && attribute->required && g_strcmp0(attribute->type, "unit") == 0;
    if (each || attribute->else_self || attribute->is_filter)
        attribute->required = false;
    rule->doubtful |= param->incomplete;
}

/* The checker reports a parameter that has the name of one of these attributes. */
static void add_parts_of_answer(TmGrammar *grammar, TmElementRule *rule) {
    bool answers = tm_attribute(rule->source, "answers") != NULL;
    if (!answers && (tm_attribute(rule->source, "can_fail") == NULL || tm_value_is(rule->source, "can_fail", "false")))
        return;
    if (answers && tm_attribute_rule(rule, "into") == NULL)
        add_attribute(grammar, rule, find_part(grammar->skeleton, "attribute", "name", "into"));
    if (tm_attribute_rule(rule, "timeout") == NULL)
        add_attribute(grammar, rule, find_part(grammar->skeleton, "attribute", "name", "timeout"));
    add_children(rule, (TmChildRule){.group = group_of_one(grammar, "on_failure"), .single = true});
    add_children(rule, (TmChildRule){.group = group_of_one(grammar, "on_timeout"), .single = true});
}

static TmElementRule *entry_rule(TmGrammar *grammar, const TmGroup *group, const TmElement *entry, const char *name,
                                 TmDiagnostics *diagnostics) {
    TmElementRule *rule = TM_NEW(grammar->arena, TmElementRule);
    rule->name = name;
    rule->id = tm_arena_printf(grammar->arena, "%s.%s", entry->name, name);
    rule->source = entry;
    rule->structural = tm_value_is(entry, "structural", "true");
    rule->attributes = TM_NEW_ARRAY(grammar->arena, TmAttributeRule, count_children(entry) + 2);
    for (const TmElement *child = entry->children; child != NULL; child = child->next)
        if (child->unknown || tm_is_named(child, "param") || tm_is_named(child, "setting"))
            add_param(grammar, rule, child, diagnostics);
    if (group->filters != NULL && (rule->doubtful || tm_child(entry, "param") != NULL))
        add_children(rule, (TmChildRule){.group = group->filters});
    add_parts_of_answer(grammar, rule);
    return rule;
}

static void add_preset(TmGrammar *grammar, const TmElement *preset) {
    const char *name = word_of(grammar, preset, "name");
    if (name != NULL)
        g_hash_table_insert(grammar->presets, (char *)name, (TmElement *)preset);
}

/* Whether some element holds both the group and, apart from it, a child of this name, as <test> holds <locals>. */
static bool stands_beside(const TmGrammar *grammar, const TmGroup *group, const char *name) {
    for (guint i = 0; i < grammar->parents->len; i++) {
        const TmElementRule *parent = grammar->parents->pdata[i];
        for (uint32_t k = 0; k < parent->child_count; k++)
            if (parent->children[k].group == group && tm_child_rule(parent, NULL, name, NULL) != NULL)
                return true;
    }
    return false;
}

/* A game's entry takes the place of a clause that yields, wherever both could stand. */
static void make_way(const TmGrammar *grammar, const TmGroup *group, const char *name) {
    const TmElementRule *clause = g_hash_table_lookup(grammar->ids, name);
    for (guint i = 0; clause != NULL && clause->yields && i < grammar->parents->len; i++) {
        TmElementRule *parent = grammar->parents->pdata[i];
        uint32_t place = 0;
        if (parent->child_count > 0 && parent->children[0].group == group &&
            tm_child_rule(parent, NULL, name, &place) == clause)
            memmove(parent->children + place, parent->children + place + 1,
                    (--parent->child_count - place) * sizeof *parent->children);
    }
}

/* The checker reports a second entry of one name, and a game's entry with the name of a structural built-in one. */
static bool may_add(const TmGrammar *grammar, const TmGroup *group, const TmElement *entry, const char *name,
                    TmDiagnostics *diagnostics) {
    const TmElementRule *described = g_hash_table_lookup(grammar->ids, name);
    if (described != NULL && described->source->parent != grammar->skeleton && described->structural)
        return false;
    const TmElementRule *old = g_hash_table_lookup(group->names, name);
    if (old == NULL && !stands_beside(grammar, group, name))
        return fits_in_xml(entry, name, diagnostics);
    /* A game needn't keep its names clear of the steps of tests, apart from the one that every test has. */
    if (old != NULL && old->only_in != NULL && strcmp(name, "expect") != 0)
        return true;
    if (old == NULL || old->source->parent == grammar->skeleton)
        tm_error(diagnostics, name_span(entry), "unusable-name",
                 "<%s> is a structural element, which a vocabulary can't redefine", name);
    return old != NULL && !old->structural && old->source->source->embedded;
}

void tm_grammar_add(TmGrammar *grammar, const TmElement *vocabulary, TmDiagnostics *diagnostics) {
    for (const TmElement *entry = vocabulary->children; entry != NULL; entry = entry->next) {
        const char *name = word_of(grammar, entry, "name");
        TmGroup *group = find_group(grammar, entry->name, true);
        if (!entry->unknown && tm_is_named(entry, "preset"))
            add_preset(grammar, entry);
        if (name == NULL || (group == NULL && !entry->unknown))
            continue;
        make_way(grammar, group, name);
        TmElementRule *old = group != NULL ? g_hash_table_lookup(group->names, name) : NULL;
        if (entry->unknown || !may_add(grammar, group, entry, name, diagnostics)) {
            g_hash_table_add(grammar->doubtful, (char *)name);
            if (old != NULL && !old->structural)
                old->doubtful = true;
            continue;
        }
        if (old != NULL)
            g_ptr_array_remove(group->members, old);
        add_member(group, entry_rule(grammar, group, entry, name, diagnostics));
    }
}

static void declare_group(TmGrammar *grammar, const TmElement *part) {
    TmGroup *group = new_group(grammar);
    group->name = tm_value_of(part, "name");
    group->noun = tm_value_of(part, "noun");
    group->place = tm_value_of(part, "place");
    group->entries = tm_value_of(part, "entries");
    group->filters = find_group(grammar, tm_value_of(part, "filters"), false);
}

/* The rule of the built-in entry that the skeleton adds to. A clause leaves its group. */
static TmElementRule *take_entry(TmGrammar *grammar, const char *name, bool is_clause) {
    for (guint i = 0; i < grammar->groups->len; i++) {
        TmGroup *group = grammar->groups->pdata[i];
        TmElementRule *rule = g_hash_table_lookup(group->names, name);
        if (rule == NULL)
            continue;
        if (is_clause) {
            g_hash_table_remove(group->names, name);
            g_ptr_array_remove(group->members, rule);
        }
        return rule;
    }
    g_assert_not_reached();
}

static void declare_element(TmGrammar *grammar, const TmElement *part) {
    const char *id = tm_value_of(part, "entry");
    bool is_clause = tm_value_is(part, "clause", "true");
    TmElementRule *rule = id != NULL ? take_entry(grammar, id, is_clause) : TM_NEW(grammar->arena, TmElementRule);
    if (id == NULL) {
        rule->name = tm_value_of(part, "name");
        rule->id = id = tm_attribute(part, "id") != NULL ? tm_value_of(part, "id") : rule->name;
        rule->source = part;
    }
    rule->yields = tm_value_is(part, "yields", "true");
    rule->structural = !rule->yields;
    /* The game's entry of that name has a type of its own in the XSD. */
    if (rule->yields)
        rule->id = tm_arena_printf(grammar->arena, "clause.%s", rule->name);
    rule->is_clause = is_clause;
    rule->has_text = tm_value_is(part, "text", "true");
    rule->takes_in = tm_value_is(part, "takes_in", "true");
    rule->follows = tm_value_of(part, "follows");
    rule->needs_one_of = tm_value_of(part, "needs_one_of");
    rule->only_in = tm_value_of(part, "only_in");
    rule->reserved = tm_value_of(part, "reserved");
    rule->is_open = tm_value_is(part, "open", "true");
    g_ptr_array_add(grammar->parents, rule);
    bool is_new = g_hash_table_insert(grammar->ids, (char *)id, rule);
    g_assert(is_new);
}

/* Moves doc="" to the end, since it matters least. */
static void put_doc_last(TmElementRule *rule) {
    for (uint32_t i = 0; i + 1 < rule->attribute_count; i++) {
        TmAttributeRule attribute = rule->attributes[i];
        if (strcmp(attribute.name, "doc") == 0) {
            rule->attributes[i] = rule->attributes[i + 1];
            rule->attributes[i + 1] = attribute;
        }
    }
}

static void fill_attributes(TmGrammar *grammar, TmElementRule *rule, const TmElement *part, const TmElementRule *like) {
    g_auto(GStrv) shared = tm_words_split(tm_value_of(part, "shares"));
    rule->attributes = TM_NEW_ARRAY(grammar->arena, TmAttributeRule,
                                    like->attribute_count + g_strv_length(shared) + count_children(part));
    for (uint32_t i = 0; i < like->attribute_count; i++)
        rule->attributes[rule->attribute_count++] = like->attributes[i];
    for (char **name = shared; *name != NULL; name++)
        add_attribute(grammar, rule, find_part(grammar->skeleton, "attribute", "name", *name));
    for (const TmElement *child = part->children; child != NULL; child = child->next)
        if (tm_is_named(child, "attribute"))
            add_attribute(grammar, rule, child);
    put_doc_last(rule);
}

static TmChildRule child_rule(TmGrammar *grammar, const TmElement *children) {
    const char *min = tm_value_of(children, "min");
    TmGroup *group = find_group(grammar, tm_value_of(children, "group"), false);
    if (group == NULL)
        group = group_of_one(grammar, tm_value_of(children, "element"));
    return (TmChildRule){.group = group,
                         .min = min != NULL ? (uint32_t)g_ascii_strtoull(min, NULL, 10) : 0,
                         .single = tm_value_is(children, "max", "1")};
}

static void fill_element(TmGrammar *grammar, TmElementRule *rule, const TmElement *part) {
    const TmElementRule nothing = {0};
    const char *like_id = tm_value_of(part, "like");
    const TmElementRule *like = like_id != NULL ? rule_with_id(grammar, like_id) : &nothing;
    if (rule->source == part)
        fill_attributes(grammar, rule, part, like);
    for (uint32_t i = 0; i < like->child_count; i++)
        add_children(rule, like->children[i]);
    for (const TmElement *child = part->children; child != NULL; child = child->next)
        if (tm_is_named(child, "children"))
            add_children(rule, child_rule(grammar, child));
}

static void fill_group(TmGrammar *grammar, const TmElement *part) {
    TmGroup *group = find_group(grammar, tm_value_of(part, "name"), false);
    g_auto(GStrv) ids = tm_words_split(tm_value_of(part, "of"));
    for (char **id = ids; *id != NULL; id++)
        add_member(group, rule_with_id(grammar, *id));
}

TmGrammar *tm_grammar_new(TmLoad *load) {
    TmGrammar *grammar = TM_NEW(&load->arena, TmGrammar);
    *grammar = (TmGrammar){.arena = &load->arena,
                           .skeleton = tm_read_embedded(load, "skeleton.xml"),
                           .groups = g_ptr_array_new_with_free_func(free_group),
                           .parents = g_ptr_array_new(),
                           .ids = tm_name_table_new(),
                           .presets = tm_name_table_new(),
                           .doubtful = tm_name_table_new(),
                           .named = tm_name_table_new()};
    const TmElement *parts = grammar->skeleton->children;
    for (const TmElement *part = parts; part != NULL; part = part->next)
        if (tm_is_named(part, "group"))
            declare_group(grammar, part);
    tm_grammar_add(grammar, load->built_in, load->diagnostics);
    for (const TmElement *part = parts; part != NULL; part = part->next)
        if (tm_is_named(part, "element"))
            declare_element(grammar, part);
    guint filled = 0;
    for (const TmElement *part = parts; part != NULL; part = part->next)
        if (tm_is_named(part, "element"))
            fill_element(grammar, grammar->parents->pdata[filled++], part);
        else if (tm_is_named(part, "group"))
            fill_group(grammar, part);
    return grammar;
}

void tm_grammar_free(TmGrammar *grammar) {
    if (grammar == NULL)
        return;
    g_ptr_array_unref(grammar->groups);
    g_ptr_array_unref(grammar->parents);
    g_hash_table_unref(grammar->ids);
    g_hash_table_unref(grammar->presets);
    g_hash_table_unref(grammar->doubtful);
    g_hash_table_unref(grammar->named);
}

/* == Questions == */

const TmGroup *tm_grammar_group(const TmGrammar *grammar, const char *name) {
    return find_group(grammar, name, false);
}

const TmElementRule *tm_root_rule(const TmGrammar *grammar, const char *name) {
    return g_hash_table_lookup(tm_grammar_group(grammar, "files")->names, name);
}

const TmAttributeRule *tm_attribute_rule(const TmElementRule *rule, const char *name) {
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        if (rule->attributes[i].name[0] == name[0] && strcmp(rule->attributes[i].name, name) == 0)
            return &rule->attributes[i];
    return NULL;
}

static bool stands_in_file(const TmElementRule *rule, const TmElementRule *root) {
    return rule->only_in == NULL || root == NULL || strcmp(rule->only_in, root->name) == 0;
}

const TmElementRule *tm_child_rule(const TmElementRule *parent, const TmElementRule *root, const char *name,
                                   uint32_t *place) {
    for (uint32_t i = 0; i < parent->child_count; i++) {
        const TmElementRule *rule = g_hash_table_lookup(parent->children[i].group->names, name);
        if (rule == NULL || !stands_in_file(rule, root))
            continue;
        if (place != NULL)
            *place = i;
        return rule;
    }
    return NULL;
}

const TmElementRule *tm_rule_of(const TmGrammar *grammar, const TmElement *element) {
    if (element->parent == NULL)
        return tm_root_rule(grammar, element->name);
    const TmElementRule *parent = tm_rule_of(grammar, element->parent);
    return parent != NULL ? tm_child_rule(parent, NULL, element->name, NULL) : NULL;
}

GPtrArray *tm_child_rules(const TmElementRule *parent, const TmElementRule *root) {
    GPtrArray *rules = g_ptr_array_new();
    for (uint32_t i = 0; i < parent->child_count; i++) {
        const GPtrArray *members = parent->children[i].group->members;
        for (guint k = 0; k < members->len; k++)
            if (stands_in_file(members->pdata[k], root))
                g_ptr_array_add(rules, members->pdata[k]);
    }
    return rules;
}

char **tm_suggestions(const TmGrammar *grammar, const char *type) {
    const TmElement *preset = type != NULL ? g_hash_table_lookup(grammar->presets, type) : NULL;
    if (preset == NULL) {
        const TmElement *listed = type != NULL ? find_part(grammar->skeleton, "suggestions", "type", type) : NULL;
        return listed != NULL ? tm_words_split(tm_value_of(listed, "words")) : NULL;
    }
    GPtrArray *words = g_ptr_array_new();
    for (const TmElement *option = preset->children; option != NULL; option = option->next)
        if (tm_is_named(option, "option"))
            g_ptr_array_add(words, tm_one_line(tm_value_of(option, "name")));
    if (preset->source->embedded && strcmp(type, "order_kind") == 0) {
        const GPtrArray *orders = tm_grammar_group(grammar, "orders")->members;
        for (guint i = 0; i < orders->len; i++)
            g_ptr_array_add(words, g_strdup(((const TmElementRule *)orders->pdata[i])->name));
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}
