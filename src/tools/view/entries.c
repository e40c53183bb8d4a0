/* Writes each declaration as an outline of sentences. */
#include "tools/view/entries.h"
#include "tools/view/diagram.h"
#include "tools/view/prose.h"

enum { MOST_POINTS_LISTED = 100 };

typedef struct Outline {
    TmView *view;
    TmTexts *texts;
    json_t *lines;
    TmSentence heading; /* written before the next line, so that an empty section has none */
    int depth;
} Outline;

static void write_line(Outline *outline, const char *kind, TmSentence text, TmSpan span) {
    if (tm_is_said(outline->heading)) {
        TmSentence heading = outline->heading;
        outline->heading = (TmSentence){0};
        write_line(outline, "heading", heading, (TmSpan){0});
    }
    json_array_append_new(outline->lines, json_pack("[s, i, I, I]", kind, outline->depth,
                                                    (json_int_t)tm_texts_add(outline->texts, text),
                                                    (json_int_t)tm_span_place(span).line));
}

static void write_fact(Outline *outline, TmSentence text) {
    write_line(outline, "fact", text, (TmSpan){0});
}

static void begin_section(Outline *outline, const char *english, const char *chinese) {
    outline->heading = tm_words(english, chinese);
}

/* == Triggers and routines == */

static void write_listeners(Outline *outline, const TmListener *listener) {
    for (; listener != NULL; listener = listener->next)
        write_line(outline, "event", tm_say_listener(outline->view, listener), listener->span);
}

static bool holds(TmSpan whole, TmSpan part) {
    return whole.source == part.source && whole.start <= part.start && part.start < whole.end;
}

/* The behavior in which the text of an inherited part stands. */
static const TmDecl *ancestor_with(const TmBehavior *heir, const TmDecl *part) {
    const TmDecl *ancestor = &heir->decl;
    while (ancestor->base != NULL && !holds(ancestor->whole, part->whole))
        ancestor = ancestor->base;
    return ancestor;
}

static TmSentence say_origin(TmView *view, const TmBehavior *behavior, const TmDecl *part, TmSentence said) {
    if (behavior == NULL || !part->inherited)
        return said;
    return TM_SAY(view, "{a} (from {b})", "{a}（继承自 {b}）", said, tm_say_name(view, ancestor_with(behavior, part)));
}

static TmSentence doc_of(const TmDecl *decl) {
    const TmWording *docs = decl->docs == NULL && tm_decl_is_entry(decl) ? ((const TmEntry *)decl)->docs : decl->docs;
    return docs != NULL ? tm_choose_wording(docs) : tm_words(decl->doc, decl->doc);
}

static void write_variables(Outline *outline, const TmVariables *variables, uint32_t from, uint32_t to) {
    TmView *view = outline->view;
    for (uint32_t i = from; i < to; i++) {
        const TmVariable *variable = variables->at[i];
        TmSentence said = say_origin(view, variable->behavior, &variable->decl, tm_say_variable(view, variable));
        write_line(outline, "local", TM_SAY(view, "{a}[ — {b}]", "{a}[ — {b}]", said, doc_of(&variable->decl)),
                   variable->decl.span);
    }
}

static void write_params(Outline *outline, const TmVariables *params, uint32_t count) {
    begin_section(outline, "Parameters", "参数");
    write_variables(outline, params, 0, count);
}

static void write_locals(Outline *outline, const TmVariables *locals) {
    begin_section(outline, "Locals", "局部变量");
    write_variables(outline, locals, 0, locals->count);
}

/* Tests that are joined as the list round them is, stand in that list. */
static void write_conditions(Outline *outline, const TmExpr *test, TmExprKind joined) {
    if (test->kind != TM_EXPR_AND && test->kind != TM_EXPR_OR) {
        write_line(outline, "test", tm_capitalise(outline->view, tm_say_expr(outline->view, test)), test->span);
        return;
    }
    bool nests = test->kind != joined;
    if (nests)
        write_line(outline, "test",
                   test->kind == TM_EXPR_OR ? tm_words("Any of these", "满足任一条件")
                                            : tm_words("All of these", "满足全部条件"),
                   test->span);
    outline->depth += nests;
    for (uint32_t i = 0; i < test->arg_count; i++)
        write_conditions(outline, test->args[i], test->kind);
    outline->depth -= nests;
}

static void write_block(Outline *outline, const TmStmt *stmt) {
    for (; stmt != NULL; stmt = stmt->next) {
        TmSentence said = tm_say_statement(outline->view, stmt);
        if (stmt->kind == TM_STMT_VARIABLE)
            said = TM_SAY(outline->view, "{a}[ — {b}]", "{a}[ — {b}]", said, doc_of(&stmt->local->decl));
        write_line(outline, tm_box_kind_name(tm_statement_kind(stmt)), said, stmt->span);
        outline->depth++;
        write_listeners(outline, stmt->listeners);
        write_block(outline, stmt->body);
        outline->depth -= stmt->kind == TM_STMT_IF;
        write_block(outline, stmt->clauses);
        outline->depth -= stmt->kind != TM_STMT_IF;
    }
}

static void write_actions(Outline *outline, const TmStmt *actions) {
    begin_section(outline, "Actions", "动作");
    write_block(outline, actions);
}

static void write_note(Outline *outline, TmSentence text) {
    write_line(outline, "note", text, (TmSpan){0});
}

static void write_settings(Outline *outline, const TmTrigger *trigger) {
    static const TmSentence overlaps[] = {
        [TM_IGNORE] = {{"Doesn't start while it is running", "运行期间不再启动"}},
        [TM_RESTART] = {{"A new run ends the old one", "新的运行会结束旧的运行"}},
        [TM_QUEUE] = {{"Its runs take turns", "各次运行排队进行"}},
    };
    TmView *view = outline->view;
    if (!trigger->enabled)
        write_note(outline, tm_words("Off at first", "初始关闭"));
    if (trigger->once)
        write_note(outline, tm_words("Once", "仅一次"));
    if (trigger->listeners == NULL)
        write_note(outline, tm_words("Starts only when it is run", "仅在被运行时启动"));
    if (trigger->overlap != TM_PARALLEL)
        write_note(outline, overlaps[trigger->overlap]);
    if (trigger->pauses)
        write_note(outline, tm_words("Paused outside its phases", "在所属阶段之外暂停"));
    if (trigger->cooldown != NULL)
        write_note(outline, TM_SAY(view, "Cooldown {a}", "冷却 {a}", tm_say_expr(view, trigger->cooldown)));
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        write_note(outline, TM_SAY(view, "In phase {a}", "阶段 {a}", tm_say_name(view, &trigger->phases[i]->decl)));
}

static void write_trigger(Outline *outline, const TmTrigger *trigger) {
    write_settings(outline, trigger);
    begin_section(outline, "Events", "事件");
    write_listeners(outline, trigger->listeners);
    write_locals(outline, &trigger->locals);
    begin_section(outline, "Conditions", "条件");
    if (trigger->conditions != NULL)
        write_conditions(outline, trigger->conditions, TM_EXPR_AND);
    write_actions(outline, trigger->actions);
}

static void write_routine(Outline *outline, const TmRoutine *routine) {
    TmView *view = outline->view;
    if (routine->result != NULL)
        write_note(outline, TM_SAY(view, "Gives {a}", "返回 {a}", tm_say_type(view, routine->result)));
    write_params(outline, &routine->params, routine->params.count);
    write_locals(outline, &routine->locals);
    write_actions(outline, routine->actions);
    begin_section(outline, "Value", "值");
    for (const TmWording *text = routine->translations; text != NULL; text = text->next)
        write_fact(outline, TM_SAY(view, "{a}: {b}", "{a}: {b}", tm_words(text->language, text->language),
                                   tm_say_expr(view, text->value)));
    if (routine->type != NULL && routine->translations == NULL)
        write_fact(outline, tm_say_expr(view, routine->value));
}

/* == Behaviors == */

static TmSentence say_heading(TmView *view, const TmTrigger *trigger) {
    GArray *events = tm_sentence_list_new();
    for (const TmListener *listener = trigger->listeners; listener != NULL; listener = listener->next)
        tm_sentence_list_add(events, tm_say_listener(view, listener));
    TmSentence when = tm_join(view, events, tm_words("; ", "；"));
    TmSentence name = tm_say_name(view, &trigger->decl);
    return trigger->listeners != NULL ? TM_SAY(view, "{a}: {b}", "{a}：{b}", name, when) : name;
}

static void write_triggers_in(Outline *outline, const TmBehavior *behavior, const TmPhase *phase) {
    for (uint32_t i = 0; i < behavior->trigger_count; i++) {
        const TmTrigger *trigger = behavior->triggers[i];
        bool belongs = phase == NULL && trigger->phase_count == 0;
        for (uint32_t j = 0; j < trigger->phase_count; j++)
            belongs = belongs || trigger->phases[j] == phase;
        if (belongs)
            write_line(outline, "trigger",
                       say_origin(outline->view, behavior, &trigger->decl, say_heading(outline->view, trigger)),
                       trigger->decl.span);
    }
}

static void write_behavior(Outline *outline, const TmBehavior *behavior) {
    write_note(outline, behavior->of_player ? tm_words("For players", "用于玩家") : tm_words("For units", "用于单位"));
    if (behavior->decl.base != NULL)
        write_note(outline,
                   TM_SAY(outline->view, "Extends {a}", "继承 {a}", tm_say_name(outline->view, behavior->decl.base)));
    write_params(outline, &behavior->variables, behavior->param_count);
    begin_section(outline, "Variables", "变量");
    write_variables(outline, &behavior->variables, behavior->param_count, behavior->variables.count);
    begin_section(outline, "Always on", "始终开启");
    write_triggers_in(outline, behavior, NULL);
    begin_section(outline, "Phases", "阶段");
    for (uint32_t i = 0; i < behavior->phase_count; i++) {
        const TmPhase *phase = behavior->phases[i];
        write_line(outline, "phase",
                   say_origin(outline->view, behavior, &phase->decl, tm_say_name(outline->view, &phase->decl)),
                   phase->decl.span);
        outline->depth++;
        write_triggers_in(outline, behavior, phase);
        outline->depth--;
    }
}

/* == Data == */

static void write_initial_setup(Outline *outline, const TmInitialSetup *initial_setup) {
    TmView *view = outline->view;
    begin_section(outline, "Fields", "字段");
    for (const TmInitialValue *first = initial_setup->values; first != NULL; first = first->next)
        write_fact(outline, TM_SAY(view, "{a} = {b}", "{a} = {b}", tm_say_name(view, &first->field->decl),
                                   tm_say_expr(view, first->value)));
    begin_section(outline, "Behaviors", "行为");
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next)
        write_fact(outline, tm_say_expr(view, behave->call));
}

static void write_unit_type(Outline *outline, const TmUnitType *type) {
    for (uint32_t i = 0; i < type->tag_count; i++)
        write_note(outline, tm_say_name(outline->view, tm_map_get(outline->view->map, TRIGMAP_TAGS, type->tags[i])));
    begin_section(outline, "What players call it", "玩家看到的名称");
    for (const TmWording *name = type->names; name != NULL; name = name->next)
        write_fact(outline, TM_SAY(outline->view, "[{a}: ]{b}", "[{a}: ]{b}",
                                   *name->language != '\0' ? tm_words(name->language, name->language) : TM_UNSAID,
                                   tm_styled(outline->view, TM_AS_QUOTE, name->text, NULL)));
    write_initial_setup(outline, &type->initial_setup);
}

static void write_unit(Outline *outline, const TmPlacedUnit *unit) {
    TmView *view = outline->view;
    TmSentence owner = unit->owner != NULL ? tm_say_expr(view, unit->owner) : (TmSentence){0};
    write_fact(outline,
               TM_SAY(view, "A unit of type {a}[, owned by {b}], at {c}", "{a} 类型的单位[，属于 {b}]，位于 {c}",
                      tm_say_expr(view, unit->type), owner, tm_say_expr(view, unit->at)));
    write_initial_setup(outline, &unit->initial_setup);
}

static void write_type(Outline *outline, const TmType *type) {
    begin_section(outline, "Options", "选项");
    for (uint32_t i = 0; i < type->option_count; i++)
        write_fact(outline, TM_SAY(outline->view, "{a}[ — {b}]", "{a}[ — {b}]",
                                   tm_styled(outline->view, TM_AS_VALUE, type->options[i]->decl.name, NULL),
                                   doc_of(&type->options[i]->decl)));
    begin_section(outline, "Fields", "字段");
    write_variables(outline, &type->fields, 0, type->fields.count);
}

static void write_path(Outline *outline, const TmPath *path) {
    const TmType *point = tm_simple_type(outline->view->map, TM_POINT);
    GArray *points = tm_sentence_list_new();
    for (size_t i = 0; i < MIN(path->points->count, MOST_POINTS_LISTED); i++)
        tm_sentence_list_add(points, tm_say_value(outline->view, point, &path->points->items[i * TM_POINT_WIDTH]));
    if (path->points->count > MOST_POINTS_LISTED)
        tm_sentence_list_add(points, tm_words("…", "…"));
    write_fact(outline, tm_join(outline->view, points, tm_words(" → ", " → ")));
}

static TmSentence say_real(TmView *view, double real) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return tm_styled(view, TM_AS_VALUE, g_ascii_formatd(text, sizeof text, "%.14g", real), NULL);
}

static TmSentence say_point(TmView *view, trigmap_point point) {
    return TM_SAY(view, "({a}, {b})", "({a}, {b})", say_real(view, point.x), say_real(view, point.y));
}

static TmSentence say_polygon(TmView *view, const trigmap_region *region, size_t shape) {
    GArray *corners = tm_sentence_list_new();
    trigmap_point corner;
    for (size_t i = 0; i <= MOST_POINTS_LISTED && trigmap_region_corner(region, shape, i, &corner); i++)
        tm_sentence_list_add(corners, i < MOST_POINTS_LISTED ? say_point(view, corner) : tm_words("…", "…"));
    return TM_SAY(view, "A polygon with the corners {a}", "多边形，顶点为 {a}", tm_join(view, corners, TM_COMMA));
}

static void write_region(Outline *outline, const TmDecl *decl) {
    TmView *view = outline->view;
    const trigmap_region *region = trigmap_map_info(view->map, TRIGMAP_REGIONS, decl->id)->value->as.region;
    trigmap_shape shape;
    for (size_t i = 0; trigmap_region_shape(region, i, &shape); i++)
        if (shape.kind == TRIGMAP_CIRCLE)
            write_fact(outline, TM_SAY(view, "A circle of radius {a} around {b}", "圆，半径为 {a}，圆心在 {b}",
                                       say_real(view, shape.radius), say_point(view, shape.center)));
        else if (shape.kind == TRIGMAP_RECT)
            write_fact(outline, TM_SAY(view, "A rectangle from {a} to {b}", "矩形，从 {a} 到 {b}",
                                       say_point(view, shape.low), say_point(view, shape.high)));
        else
            write_fact(outline, say_polygon(view, region, i));
}

/* A list of records, such as a spreadsheet gives, has a line for each row. */
static void write_declared_value(Outline *outline, const TmVariable *variable) {
    const TmExpr *list = variable->value;
    if (list == NULL || list->kind != TM_EXPR_LIST || list->type->key != NULL ||
        list->type->element->kind != TM_RECORD) {
        write_fact(outline, tm_say_variable(outline->view, variable));
        return;
    }
    TmVariable bare = *variable;
    bare.value = NULL;
    write_fact(outline, tm_say_variable(outline->view, &bare));
    begin_section(outline, "Rows", "各行");
    for (uint32_t i = 0; i < list->arg_count; i++)
        write_fact(outline, tm_say_expr(outline->view, list->args[i]));
}

static void write_outline(Outline *outline, const TmDecl *decl) {
    const void *any = decl;
    if (tm_decl_is_entry(decl)) {
        const TmEntry *entry = any;
        if (entry->is_answered)
            write_note(outline, entry->type != NULL
                                    ? TM_SAY(outline->view, "Answers with {a}, or fails", "回答 {a}，或失败",
                                             tm_say_type(outline->view, entry->type))
                                    : tm_words("Can fail", "可能失败"));
        if (entry->is_watchable)
            write_note(outline, tm_words("Can be watched", "可被监视"));
        write_params(outline, &entry->params, entry->params.count);
        return;
    }
    switch (decl->category) {
    case TRIGMAP_TRIGGERS:
        write_trigger(outline, any);
        break;
    case TRIGMAP_MAP_ACTIONS:
    case TRIGMAP_MAP_FUNCTIONS:
        write_routine(outline, any);
        break;
    case TRIGMAP_BEHAVIORS:
        write_behavior(outline, any);
        break;
    case TRIGMAP_PHASES:
        begin_section(outline, "Triggers", "触发器");
        write_triggers_in(outline, tm_decl_behavior(decl), any);
        break;
    case TRIGMAP_PLAYERS:
        write_initial_setup(outline, &((const TmPlayerDecl *)any)->initial_setup);
        break;
    case TRIGMAP_UNIT_TYPES:
        write_unit_type(outline, any);
        break;
    case TRIGMAP_UNITS:
        write_unit(outline, any);
        break;
    case TRIGMAP_TYPES:
        write_type(outline, any);
        break;
    case TRIGMAP_PATHS:
        write_path(outline, any);
        break;
    case TRIGMAP_REGIONS:
        write_region(outline, decl);
        break;
    case TRIGMAP_POINTS:
    case TRIGMAP_VARIABLES:
    case TRIGMAP_CONSTANTS:
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        if (((const TmVariable *)any)->in_bank)
            write_note(outline, tm_words("In the bank: it outlasts the game", "存入存储库：游戏结束后保留"));
        write_declared_value(outline, any);
        break;
    default:
        break;
    }
}

static const char *kind_of(const TmDecl *decl) {
    static const char *const kinds[TM_CATEGORY_COUNT] = {
        [TRIGMAP_PLAYERS] = "player",
        [TRIGMAP_TAGS] = "tag",
        [TRIGMAP_UNIT_TYPES] = "unit_type",
        [TRIGMAP_POINTS] = "point",
        [TRIGMAP_PATHS] = "path",
        [TRIGMAP_REGIONS] = "region",
        [TRIGMAP_UNITS] = "unit",
        [TRIGMAP_VARIABLES] = "variable",
        [TRIGMAP_CONSTANTS] = "constant",
        [TRIGMAP_UNIT_FIELDS] = "unit_field",
        [TRIGMAP_PLAYER_FIELDS] = "player_field",
        [TRIGMAP_TYPES] = "type",
        [TRIGMAP_TIMERS] = "timer",
        [TRIGMAP_EVENTS] = "event",
        [TRIGMAP_ACTIONS] = "game_action",
        [TRIGMAP_ORDERS] = "game_order",
        [TRIGMAP_FUNCTIONS] = "game_function",
        [TRIGMAP_MAP_FUNCTIONS] = "function",
        [TRIGMAP_MAP_ACTIONS] = "action",
        [TRIGMAP_TRIGGERS] = "trigger",
        [TRIGMAP_BEHAVIORS] = "behavior",
        [TRIGMAP_PHASES] = "phase",
        [TRIGMAP_OBJECTIVES] = "objective",
        [TRIGMAP_BUTTONS] = "button",
    };
    return kinds[decl->category];
}

json_t *tm_entry_json(TmView *view, guint index, TmTexts *texts) {
    const TmDecl *decl = view->listed->pdata[index];
    const TmBehavior *behavior = tm_decl_behavior(decl);
    json_t *entry =
        json_pack("{s:s, s:o, s:i}", "kind", kind_of(decl), "name", tm_json_text(tm_decl_full_name(&view->arena, decl)),
                  "file", tm_view_file(view, tm_span_place(decl->span).file));
    json_object_set_new(entry, "line", json_integer(tm_span_place(decl->span).line));
    json_object_set_new(entry, "last", json_integer(tm_span_place(decl->whole).end_line));
    if (behavior != NULL)
        json_object_set_new(entry, "behavior", json_integer(tm_view_entry(view, &behavior->decl)));
    if (tm_is_said(doc_of(decl)))
        json_object_set_new(entry, "doc", json_integer(tm_texts_add(texts, doc_of(decl))));
    Outline outline = {.view = view, .texts = texts, .lines = tm_json_array_in(entry, "lines")};
    if (behavior != NULL && decl->inherited)
        write_note(&outline, TM_SAY(view, "From {a}", "继承自 {a}", tm_say_name(view, ancestor_with(behavior, decl))));
    write_outline(&outline, decl);
    return entry;
}
