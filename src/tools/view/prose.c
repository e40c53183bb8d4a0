/* Says expressions, events and actions in words. */
#include "tools/view/prose.h"
#include "tools/view/terms.h"

#include "base/fixed.h"
#include "model/calendar.h"
#include "model/values.h"
#include "run/debug/debug.h"

#include <string.h>

/* How tightly an expression's words hold together. One that is looser than its place asks for gets brackets. */
typedef enum Grip { LOOSE, OR, AND, NOT, COMPARISON, PHRASE, SUM, PRODUCT, TIGHT } Grip;

static const TmExpr *as_written(const TmExpr *expr) {
    while (expr->kind == TM_EXPR_CONVERT)
        expr = expr->args[0];
    return expr;
}

static bool is_plain_point(const TmExpr *expr) {
    bool plain = expr->kind == TM_EXPR_ENTRY_CALL && expr->constant != NULL && expr->type != NULL &&
                 expr->type->kind == TM_POINT;
    for (uint32_t i = 0; plain && i < expr->arg_count; i++) {
        const TmExpr *arg = as_written(expr->args[i]);
        arg = arg->kind == TM_EXPR_NEGATE ? arg->args[0] : arg;
        plain = arg->kind == TM_EXPR_LITERAL && arg->decl == NULL;
    }
    return plain;
}

static Grip grip_of(const TmExpr *expr) {
    switch (expr->kind) {
    case TM_EXPR_IF:
    case TM_EXPR_WHERE:
        return LOOSE;
    case TM_EXPR_OR:
        return OR;
    case TM_EXPR_AND:
        return AND;
    case TM_EXPR_NOT:
        return NOT;
    case TM_EXPR_COMPARE:
    case TM_EXPR_IN:
        return COMPARISON;
    case TM_EXPR_ARITHMETIC:
        return expr->op == TM_PLUS || expr->op == TM_MINUS ? SUM : PRODUCT;
    case TM_EXPR_ENTRY_CALL:
        if (expr->type != NULL && expr->type->kind == TM_BOOL)
            return COMPARISON;
        return expr->arg_count == 0 || is_plain_point(expr) ? TIGHT : PHRASE;
    default:
        return TIGHT;
    }
}

static TmSentence say_held(TmView *view, const TmExpr *expr, int least) {
    TmSentence said = tm_say_expr(view, expr);
    return (int)grip_of(as_written(expr)) < least ? TM_SAY(view, "({a})", "（{a}）", said) : said;
}

static TmSentence say_keyword(TmView *view, const char *english, const char *chinese) {
    return tm_words(tm_styled(view, TM_AS_VALUE, english, NULL).in[0],
                    tm_styled(view, TM_AS_VALUE, chinese, NULL).in[0]);
}

TmSentence tm_say_operand(TmView *view, const TmExpr *expr) {
    return say_held(view, expr, PHRASE);
}

TmSentence tm_say_formatted(TmView *view, const TmType *type, const char *text) {
    bool is_term =
        type != NULL && (type->kind == TM_BOOL || (type->kind == TM_PRESET && type->decl.origin == TRIGMAP_BUILT_IN));
    bool is_nothing =
        (type == NULL || type->kind != TM_TEXT) && (g_str_equal(text, "none") || g_str_equal(text, "(removed)"));
    if (*text == '\0')
        return tm_styled(view, TM_AS_QUOTE, "“”", NULL);
    if (is_term || is_nothing)
        return tm_say_term(view, TM_AS_VALUE, text);
    return tm_styled(view, type != NULL && type->kind == TM_UNIT ? TM_AS_NAME : TM_AS_VALUE, text, NULL);
}

TmSentence tm_say_duration(TmView *view, trigmap_time duration) {
    g_autoptr(GString) text = g_string_new(NULL);
    tm_duration_format(text, duration);
    return tm_styled(view, TM_AS_VALUE, text->str, NULL);
}

TmSentence tm_say_time(TmView *view, trigmap_time time) {
    enum { SECOND = 1000, MINUTE = 60 * SECOND };
    return tm_styled(view, TM_AS_VALUE,
                     tm_arena_printf(&view->arena, "%" G_GINT64_FORMAT ":%02d.%03d", (gint64)(time / MINUTE),
                                     (int)(time % MINUTE / SECOND), (int)(time % SECOND)),
                     NULL);
}

TmSentence tm_say_value(TmView *view, const TmType *type, const TmSlot *value) {
    g_autoptr(GString) text = g_string_new(type->kind == TM_TEXT ? "“" : "");
    tm_value_format(&(TmValueContext){.map = view->map}, text, type, value, SIZE_MAX);
    if (type->kind == TM_TEXT)
        return tm_styled(view, TM_AS_QUOTE, g_string_append(text, "”")->str, NULL);
    return tm_say_formatted(view, type, text->str);
}

static TmSentence say_day(TmView *view, int64_t day) {
    static const char *const names[TM_DAYS_IN_WEEK][TM_LANGUAGE_COUNT] = {
        {"Monday", "星期一"}, {"Tuesday", "星期二"},  {"Wednesday", "星期三"}, {"Thursday", "星期四"},
        {"Friday", "星期五"}, {"Saturday", "星期六"}, {"Sunday", "星期日"}};
    return say_keyword(view, names[day][TM_ENGLISH], names[day][TM_CHINESE]);
}

static TmSentence say_literal(TmView *view, const TmExpr *expr) {
    if (expr->type == tm_map_built_in(view->map, TRIGMAP_TYPES, "weekday") &&
        (expr->decl == NULL || expr->decl->category == TM_OPTIONS))
        return say_day(view, expr->constant->i);
    if (expr->decl != NULL)
        return tm_say_name(view, expr->decl);
    if (expr->type->kind == TM_DURATION && expr->span.source != NULL) {
        /* In the unit that it was written in: 5min, not 300s. A table's cell may lack the unit, or have a dot among its
         * thousands. */
        g_autofree char *text =
            g_strndup(expr->span.source->text + expr->span.start, expr->span.end - expr->span.start);
        if (g_ascii_isdigit(*text) && text[strspn(text, "0123456789hmins")] == '\0' &&
            g_ascii_isalpha(text[strlen(text) - 1]))
            return tm_styled(view, TM_AS_VALUE, text, NULL);
    }
    return tm_say_value(view, expr->type, expr->constant);
}

static TmSentence say_template(TmView *view, const TmExpr *expr) {
    GArray *parts = tm_sentence_list_new();
    tm_sentence_list_add(parts, tm_styled(view, TM_AS_QUOTE, "“", NULL));
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        const TmExpr *part = expr->args[i];
        if (part->kind == TM_EXPR_LITERAL && part->type->kind == TM_TEXT)
            tm_sentence_list_add(parts, tm_styled(view, TM_AS_QUOTE, tm_text_bytes(part->constant->text), NULL));
        else
            tm_sentence_list_add(parts, TM_SAY(view, "{{{a}}}", "{{{a}}}", tm_say_expr(view, part)));
    }
    tm_sentence_list_add(parts, tm_styled(view, TM_AS_QUOTE, "”", NULL));
    return tm_join(view, parts, tm_words("", ""));
}

static TmSentence say_labelled(TmView *view, const TmDecl *owner, const char *label, TmSentence value) {
    return TM_SAY(view, "{a}: {b}", "{a}: {b}", tm_say_param(owner, label), value);
}

static TmSentence say_list(TmView *view, const TmExpr *expr) {
    GArray *parts = tm_sentence_list_new();
    const TmType *key = expr->type->key;
    tm_sentence_list_add(parts, tm_words("[", "["));
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        TmSentence item = tm_say_expr(view, expr->args[i]);
        if (i > 0)
            tm_sentence_list_add(parts, TM_COMMA);
        tm_sentence_list_add(parts,
                             key != NULL ? say_labelled(view, &key->decl, key->options[i]->decl.name, item) : item);
    }
    tm_sentence_list_add(parts, tm_words("]", "]"));
    return tm_join(view, parts, tm_words("", ""));
}

/* What has no sentence of its own: the name, and each argument that was written. */
static TmSentence say_call(TmView *view, const TmDecl *callee, const TmVariables *params, const TmExpr *call) {
    GArray *parts = tm_sentence_list_new();
    for (uint32_t i = 0; i < call->arg_count; i++)
        if (call->args[i] != params->at[i]->value)
            tm_sentence_list_add(
                parts, say_labelled(view, callee, params->at[i]->decl.name, tm_say_expr(view, call->args[i])));
    bool bare = parts->len == 0;
    TmSentence args = tm_join(view, parts, TM_COMMA);
    TmSentence name = tm_say_name(view, callee);
    return bare ? name : TM_SAY(view, "{a}({b})", "{a}({b})", name, args);
}

static TmPlaceholder placeholder_for(TmView *view, const TmVariable *param, const TmExpr *arg, int least) {
    TmPlaceholder placeholder = {.name = param->decl.name, .given = arg != NULL && arg != param->value};
    if (arg != NULL)
        placeholder.value = say_held(view, arg, least);
    return placeholder;
}

static bool is_member(const TmExpr *call, const TmExpr *expr) {
    return call->member != NULL && as_written(expr)->kind == TM_EXPR_VARIABLE &&
           as_written(expr)->variable == call->member;
}

static TmSentence say_entry_call(TmView *view, const TmExpr *call) {
    const TmEntry *entry = call->entry;
    if (is_plain_point(call))
        return tm_say_value(view, call->type, call->constant);
    if (tm_expr_calls(call, "each") && call->args[1]->kind == TM_EXPR_FIELD && is_member(call, call->args[1]->args[0]))
        return TM_SAY(view, "the {b} of each of {a}", "{a} 中每个成员的 {b}", say_held(view, call->args[0], TIGHT),
                      tm_say_name(view, &call->args[1]->variable->decl));
    if (entry->sentences == NULL || call->type == NULL)
        return say_call(view, &entry->decl, &entry->params, call);
    TmPlaceholder *placeholders = TM_NEW_ARRAY(&view->arena, TmPlaceholder, call->arg_count);
    for (uint32_t i = 0; i < call->arg_count; i++) {
        bool alone = call->arg_count == 1 && grip_of(as_written(call->args[i])) == PHRASE;
        placeholders[i] = placeholder_for(view, entry->params.at[i], call->args[i], alone ? PHRASE : TIGHT);
        /* The loader puts the member itself where sum(list) or sorted(list) names nothing. */
        if (entry->params.at[i]->optional && call->args[i] != NULL && is_member(call, call->args[i]))
            placeholders[i].given = false;
    }
    return tm_say_entry(view, entry, placeholders, call->arg_count);
}

static TmSentence operator_of(const TmExpr *expr) {
    static const char *const arithmetic[] = {"{a} + {b}", "{a} − {b}", "{a} × {b}", "{a} ÷ {b}", "{a} mod {b}"};
    static const char *const comparisons[] = {"{a} = {b}", "{a} ≠ {b}", "{a} < {b}",
                                              "{a} ≤ {b}", "{a} > {b}", "{a} ≥ {b}"};
    switch (expr->kind) {
    case TM_EXPR_ARITHMETIC:
        return tm_words(arithmetic[expr->op], expr->op == TM_MODULO ? "{a} 模 {b}" : arithmetic[expr->op]);
    case TM_EXPR_COMPARE:
        return tm_words(comparisons[expr->op], comparisons[expr->op]);
    case TM_EXPR_AND:
        return tm_words("{a} and {b}", "{a} 且 {b}");
    case TM_EXPR_OR:
        return tm_words("{a} or {b}", "{a} 或 {b}");
    default:
        return tm_words("{a} is in {b}", "{a} 属于 {b}");
    }
}

static TmSentence say_operation(TmView *view, const TmExpr *expr) {
    int grip = (int)grip_of(expr);
    /* In prose, nobody knows that "and" binds before "or". */
    bool is_logic = grip <= AND;
    /* An <all> or an <any> has any number of parts. */
    TmSentence said = tm_words("", "");
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        bool chains = is_logic ? expr->args[i]->kind == expr->kind : i == 0 && grip != COMPARISON;
        TmSentence side = say_held(view, expr->args[i], chains ? grip : MAX(grip + 1, NOT));
        said = i == 0 ? side : tm_say(view, operator_of(expr), (TmSentence[]){said, side}, 2);
    }
    return said;
}

static TmSentence say_member(TmView *view, const TmExpr *expr) {
    static const char *const axes[] = {"x", "y", "z"};
    TmSentence member;
    if (expr->kind == TM_EXPR_COORDINATE)
        member = tm_styled(view, TM_AS_NAME, axes[expr->op], NULL);
    else if (expr->variable != NULL)
        member = tm_say_name(view, &expr->variable->decl);
    else
        member = tm_say_term(view, TM_AS_NAME, "phase");
    if (expr->kind == TM_EXPR_BEHAVIOR_FIELD)
        member = TM_SAY(view, "{a}.{b}", "{a}.{b}", tm_say_name(view, &expr->behavior->decl), member);
    return TM_SAY(view, "{a}.{b}", "{a}.{b}", say_held(view, expr->args[0], TIGHT), member);
}

TmSentence tm_say_expr(TmView *view, const TmExpr *expr) {
    expr = as_written(expr);
    TmExpr *const *args = expr->args;
    switch (expr->kind) {
    case TM_EXPR_LITERAL:
        return say_literal(view, expr);
    case TM_EXPR_VARIABLE:
        return tm_say_name(view, &expr->variable->decl);
    case TM_EXPR_SELF:
        return tm_say_term(view, TM_AS_NAME, "self");
    case TM_EXPR_NOW:
        return tm_words("the game time", "当前时间");
    case TM_EXPR_FIELD:
    case TM_EXPR_COORDINATE:
    case TM_EXPR_BEHAVIOR_FIELD:
        return say_member(view, expr);
    case TM_EXPR_INDEX:
        return TM_SAY(view, "{a}[{b}{c}", "{a}[{b}{c}", say_held(view, args[0], TIGHT), tm_say_expr(view, args[1]),
                      tm_words("]", "]"));
    case TM_EXPR_NEGATE:
        return TM_SAY(view, "−{a}", "−{a}", say_held(view, args[0], TIGHT));
    case TM_EXPR_NOT:
        return TM_SAY(view, "not {a}", "非 {a}", say_held(view, args[0], TIGHT));
    case TM_EXPR_IF:
        return TM_SAY(view, "{b} if {a}, otherwise {c}", "如果 {a} 则为 {b}，否则为 {c}", say_held(view, args[0], OR),
                      say_held(view, args[1], OR), say_held(view, args[2], OR));
    case TM_EXPR_WHERE:
        return TM_SAY(view, "those of {a} where {b}", "{a} 中满足 {b} 的成员", say_held(view, args[0], PHRASE),
                      say_held(view, args[1], OR));
    case TM_EXPR_LIST:
        return say_list(view, expr);
    case TM_EXPR_RECORD:
        return say_call(view, &expr->type->decl, &expr->type->fields, expr);
    case TM_EXPR_TEMPLATE:
        return say_template(view, expr);
    case TM_EXPR_ENTRY_CALL:
        return say_entry_call(view, expr);
    case TM_EXPR_ROUTINE_CALL:
        return say_call(view, &expr->routine->decl, &expr->routine->params, expr);
    case TM_EXPR_BEHAVIOR_CALL:
        return say_call(view, &expr->behavior->decl, &expr->behavior->variables, expr);
    default:
        return say_operation(view, expr);
    }
}

/* == Actions == */

/* The built-in parameters whose values read badly as they are written. */
static void reword(TmView *view, const TmStmt *stmt, const TmExpr *arg, TmPlaceholder *placeholder) {
    if ((stmt->kind == TM_STMT_ORDER || stmt->kind == TM_STMT_CALL) &&
        (g_str_equal(placeholder->name, "wait") || g_str_equal(placeholder->name, "timeout"))) {
        /* These are said at the sentence's end. */
        placeholder->given = false;
    } else if (stmt->kind == TM_STMT_VARIABLE && stmt->local != NULL && g_str_equal(placeholder->name, "type")) {
        placeholder->value = tm_say_type(view, stmt->local->type);
    } else if (stmt->kind == TM_STMT_MODIFY && g_str_equal(placeholder->name, "field")) {
        placeholder->value = tm_say_name(view, &stmt->local->decl);
        placeholder->given = true;
    } else if ((stmt->kind == TM_STMT_ORDER || stmt->kind == TM_STMT_MODIFY) &&
               g_str_equal(placeholder->name, "lasts") && arg != NULL && arg->kind == TM_EXPR_LITERAL) {
        placeholder->value = g_str_equal(arg->type->options[arg->constant->i]->decl.name, "phase")
                                 ? say_keyword(view, "phase", "本阶段")
                                 : say_keyword(view, "behavior", "本行为");
    }
}

static TmSentence say_by_entry(TmView *view, const TmStmt *stmt) {
    const TmVariables *params = &stmt->entry->params;
    TmPlaceholder *placeholders = TM_NEW_ARRAY(&view->arena, TmPlaceholder, params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        TmPlaceholder *placeholder = &placeholders[i];
        *placeholder = placeholder_for(view, params->at[i], stmt->args[i], LOOSE);
        bool is_name = g_str_equal(placeholder->name, "name") || g_str_equal(placeholder->name, "property");
        bool has_name = stmt->label != NULL || (stmt->local != NULL && stmt->kind != TM_STMT_MODIFY);
        if (stmt->args[i] == NULL && is_name && has_name) {
            placeholder->value = stmt->label != NULL ? tm_styled(view, TM_AS_NAME, stmt->label, NULL)
                                                     : tm_say_name(view, &stmt->local->decl);
            placeholder->given = true;
        } else if (stmt->args[i] == NULL && params->at[i]->each) {
            placeholder->value = tm_words("all players", "所有玩家");
        }
        reword(view, stmt, stmt->args[i], placeholder);
    }
    return tm_say_entry(view, stmt->entry, placeholders, params->count);
}

static TmSentence say_if_given(TmView *view, const TmExpr *expr) {
    return expr != NULL ? tm_say_expr(view, expr) : (TmSentence){0};
}

static bool only_ends_modifier(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_MODIFY && tm_stmt_arg(stmt, "by") == NULL &&
           tm_stmt_arg(stmt, "times") == tm_variables_find(&stmt->entry->params, "times")->value;
}

TmSentence tm_say_statement(TmView *view, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_TEST) {
        g_autoptr(GString) source = g_string_new(NULL);
        tm_debug_format_source(source, stmt->span);
        return tm_styled(view, TM_AS_VALUE, source->str, NULL);
    }
    if (stmt->kind == TM_STMT_RESET)
        return tm_words("Reset this behavior", "重置本行为");
    if (only_ends_modifier(stmt))
        return TM_SAY(view, "End the modifier {a} on {b} of {c}", "结束 {c} 的 {b} 上的修正 {a}",
                      tm_styled(view, TM_AS_NAME, stmt->label, NULL), tm_say_name(view, &stmt->local->decl),
                      tm_say_expr(view, stmt->args[0]));
    TmSentence said = tm_capitalise(view, say_by_entry(view, stmt));
    const TmExpr *waits = stmt->kind == TM_STMT_CALL ? tm_stmt_arg(stmt, "wait") : NULL;
    if (waits != NULL && waits->constant != NULL && waits->constant->i == 0)
        return TM_SAY(view, "{a}, and go on without waiting for it", "{a}，不等它结束便继续", said);
    if (stmt->entry->is_answered)
        return TM_SAY(view, "{a}, and wait for the game[ for at most {b}][, with its answer in {c}]",
                      "{a}，并等待游戏回应[，最多 {b}][，回答存入 {c}]", said, say_if_given(view, stmt->timeout),
                      say_if_given(view, stmt->into));
    if (stmt->kind == TM_STMT_ORDER && tm_stmt_has(stmt, TM_WAITS))
        return TM_SAY(view, "{a}, and wait for the block[ for at most {b}]", "{a}，并等待指令块结束[，最多 {b}]", said,
                      say_if_given(view, tm_stmt_arg(stmt, "timeout")));
    return said;
}

/* == Events == */

static TmSentence say_anything(TmView *view, const TmVariable *param) {
    switch (param->type->kind) {
    case TM_UNIT:
        return tm_words("any unit", "任意单位");
    case TM_PLAYER:
        return tm_words("any player", "任意玩家");
    case TM_REGION:
        return tm_words("any region", "任意区域");
    case TM_PHASE:
        return tm_words("the phase", "阶段");
    case TM_TEXT:
        return tm_words("anything", "任意内容");
    default:
        return TM_SAY(view, "any {a}", "任意 {a}", tm_words(param->decl.name, tm_chinese_term(param->decl.name)));
    }
}

static TmSentence say_stance(const TmExpr *stance, const TmVariable *param) {
    bool is_enemy = g_str_equal(stance->type->options[stance->constant->i]->decl.name, "enemy");
    if (param->type->kind == TM_PLAYER)
        return is_enemy ? tm_words("an enemy player", "敌方玩家") : tm_words("an allied player", "友方玩家");
    return is_enemy ? tm_words("an enemy unit", "敌方单位") : tm_words("an allied unit", "友方单位");
}

static TmSentence say_match(TmView *view, const TmFilter *filter, const TmVariable *param) {
    if (filter->value == NULL)
        return say_anything(view, param);
    if (filter->is_stance)
        return say_stance(filter->value, param);
    TmSentence value = say_held(view, filter->value, filter->is_predicate ? LOOSE : PHRASE);
    const TmType *type = filter->value->type;
    if (filter->is_predicate)
        return TM_SAY(view, "{a} (if {b})", "{a}（若 {b}）", say_anything(view, param), value);
    if (type == param->type)
        return value;
    if (param->type->kind != TM_UNIT)
        return tm_type_is_list(type) ? TM_SAY(view, "one of {a}", "{a} 之一", value) : value;
    switch (type->kind) {
    case TM_UNIT_TYPE:
    case TM_TAG:
        return TM_SAY(view, "any {a} unit", "任意 {a} 单位", value);
    case TM_PLAYER:
        return TM_SAY(view, "a unit of {a}", "{a} 的单位", value);
    default:
        return TM_SAY(view, "a unit in {a}", "{a} 中的单位", value);
    }
}

static TmPlaceholder placeholder_for_param(TmView *view, const TmListener *listener, uint32_t place) {
    const TmVariable *param = listener->params.at[place];
    GArray *alternatives = tm_sentence_list_new();
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        if (filter->param != place)
            continue;
        GArray *all = tm_sentence_list_new();
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            tm_sentence_list_add(all, say_match(view, part, param));
        tm_sentence_list_add(alternatives, tm_join(view, all, tm_words(" that is also ", " 且为 ")));
    }
    TmPlaceholder placeholder = {.name = param->decl.name, .given = alternatives->len > 0};
    if (!placeholder.given)
        tm_sentence_list_add(alternatives, say_anything(view, param));
    placeholder.value = tm_join(view, alternatives, tm_words(" or ", " 或 "));
    return placeholder;
}

/* A <daily>'s time needs no quotes, and its days no brackets. */
static void reword_schedule(TmView *view, const TmExpr *setting, TmPlaceholder *placeholder) {
    if (setting != NULL && setting->type->kind == TM_TEXT && setting->decl == NULL) {
        placeholder->value = tm_styled(view, TM_AS_VALUE, tm_text_bytes(setting->constant->text), NULL);
    } else if (setting != NULL && as_written(setting)->kind == TM_EXPR_LIST) {
        GArray *days = tm_sentence_list_new();
        for (uint32_t i = 0; i < setting->constant->list->count; i++)
            tm_sentence_list_add(days, say_day(view, setting->constant->list->items[i].i));
        placeholder->value = tm_join(view, days, tm_words(", ", "、"));
    }
}

TmSentence tm_say_listener(TmView *view, const TmListener *listener) {
    const TmEntry *event = listener->event;
    uint32_t params = listener->params.count;
    TmPlaceholder *placeholders = TM_NEW_ARRAY(&view->arena, TmPlaceholder, params + event->settings.count);
    for (uint32_t i = 0; i < params; i++)
        placeholders[i] = placeholder_for_param(view, listener, i);
    for (uint32_t i = 0; i < event->settings.count; i++) {
        const TmVariable *setting = event->settings.at[i];
        bool is_amount = setting->type->kind == TM_DURATION || setting->type->kind == TM_REAL;
        placeholders[params + i] =
            placeholder_for(view, setting, listener->settings[i], is_amount ? TIGHT : COMPARISON);
        if (event->event_kind == TM_DAILY)
            reword_schedule(view, listener->settings[i], &placeholders[params + i]);
    }
    TmSentence said = tm_say_entry(view, event, placeholders, params + event->settings.count);
    if (event->sentences == NULL) {
        const TmEntry *raised = tm_map_built_in(view->map, TRIGMAP_EVENTS, "raised");
        said = tm_say_entry(view, raised, &(TmPlaceholder){.name = "event", .value = said, .given = true}, 1);
    }
    return tm_capitalise(view, said);
}

/* == Variables == */

TmSentence tm_say_type(TmView *view, const TmType *type) {
    const TmType *named = type;
    while (named->element != NULL)
        named = named->element;
    TmSentence said = tm_styled(view, TM_AS_WORDS, type->decl.name, &named->decl);
    size_t length = strcspn(type->decl.name, "[");
    if (tm_view_entry(view, &named->decl) < 0) {
        const char *term = tm_chinese_term(tm_arena_printf(&view->arena, "%.*s", (int)length, type->decl.name));
        said.in[TM_CHINESE] = tm_arena_printf(&view->arena, "%s%s", term, type->decl.name + length);
    }
    return said;
}

TmSentence tm_say_variable(TmView *view, const TmVariable *variable) {
    TmSentence value = variable->value != NULL ? tm_say_expr(view, variable->value) : (TmSentence){0};
    return TM_SAY(view, "{a}: {b}[ = {c}]", "{a}: {b}[ = {c}]", tm_styled(view, TM_AS_NAME, variable->decl.name, NULL),
                  tm_say_type(view, variable->type), value);
}
