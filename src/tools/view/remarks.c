/* Reads the engine's lines of trace, and says them as sentences in each language. */
#include "tools/view/remarks.h"
#include "tools/view/prose.h"

#include "run/debug/debug.h"

#include <string.h>

/* The English is the engine's own. In it {a} stands for a unit or player, and {b} for a value. */
static const TmSentence remarks[] = {
    {{"starts", "启动"}},
    {{"ends", "结束"}},
    {{"ends with an error", "因错误而结束"}},
    {{"ends with its phase", "随阶段结束"}},
    {{"ends, to start again", "结束，以便重新启动"}},
    {{"ends, past the budget", "结束：超出运算预算"}},
    {{"is stopped", "被停止"}},
    {{"ends: its behavior is reset", "结束：行为被重置"}},
    {{"ends: its behavior is detached", "结束：行为被移除"}},
    {{"ends: its unit is gone", "结束：单位已消失"}},
    {{"ends: its unit is gone, so no phase starts", "结束：单位已消失，不再进入任何阶段"}},
    {{"goes on", "继续"}},
    {{"goes on after the timeout", "超时后继续"}},
    {{"waits", "等待"}},
    {{"waits until {b}", "等待到 {b}"}},
    {{"waits, at most until {b}", "等待，最迟到 {b}"}},
    {{"waits, but its unit is dormant", "等待，但单位正在休眠"}},
    {{"waits for its turn", "排队等待"}},
    {{"waits for its turn, at most until {b}", "排队等待，最迟到 {b}"}},
    {{"waits for its turn, but its unit is dormant", "排队等待，但单位正在休眠"}},
    {{"doesn't start: its conditions don't hold", "未启动：条件不成立"}},
    {{"doesn't start: it is cooling down", "未启动：正在冷却"}},
    {{"doesn't start: it is running, and its overlap is ignore", "未启动：正在运行，且运行期间不再启动"}},
    {{"doesn't start: it is in a loop that has passed the budget", "未启动：所在的循环已超出运算预算"}},
    {{"{a} appears at {b}", "{a} 出现在 {b}"}},
    {{"{a} lives again at {b}", "{a} 在 {b} 复活"}},
    {{"{a} jumps to {b}", "{a} 传送到 {b}"}},
    {{"{a} is damaged, to a life of {b}", "{a} 受到伤害，生命降至 {b}"}},
    {{"{a} dies", "{a} 死亡"}},
    {{"{a} is removed", "{a} 被移除"}},
    {{"{a} is refused by the game", "{a} 被游戏拒绝"}},
    {{"{a} is gone, so nothing is done", "{a} 已消失，因此不做任何事"}},
    {{"{a} is no unit, so nothing is done", "{a} 不是单位，因此不做任何事"}},
    {{"{a} isn't gone, so nothing is done", "{a} 并未消失，因此不做任何事"}},
};

static const char *piece(TmView *view, const char *start, const char *end) {
    return tm_arena_printf(&view->arena, "%.*s", (int)(end - start), start);
}

static TmSentence say_holder(TmView *view, const char *start, const char *end) {
    return tm_say_formatted(view, tm_simple_type(view->map, TM_UNIT), piece(view, start, end));
}

/* A unit's name has no space, and a value is the rest of the line. */
static bool say_by_pattern(TmView *view, TmSentence pattern, const char *text, TmSentence *said) {
    const char *words = pattern.in[TM_ENGLISH];
    bool has_holder = g_str_has_prefix(words, "{a}");
    const char *rest = has_holder ? text + strcspn(text, " ") : text;
    words += has_holder ? strlen("{a}") : 0;
    size_t length = strcspn(words, "{");
    if (strncmp(rest, words, length) != 0 || (words[length] == '\0' && rest[length] != '\0'))
        return false;
    TmSentence parts[] = {say_holder(view, text, rest), tm_say_formatted(view, NULL, rest + length)};
    *said = tm_say(view, pattern, parts, G_N_ELEMENTS(parts));
    return true;
}

/* == Calls == */

static TmPlaceholder placeholder_of(TmView *view, const TmVariable *param, const char *value) {
    return (TmPlaceholder){.name = param->decl.name,
                           .value = tm_say_formatted(view, param->type, value),
                           .given = !g_str_equal(value, "none")};
}

/* Takes the part of "NAME(PARAM: VALUE, ...)" after the name. The last parameters may be missing from it. */
static TmPlaceholder *read_args(TmView *view, const TmVariables *params, const char *text) {
    TmPlaceholder *placeholders = TM_NEW_ARRAY(&view->arena, TmPlaceholder, params->count + 1);
    const char *end = text + strlen(text) - (*text != '\0');
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        const char *label = tm_arena_printf(&view->arena, "%s%s: ", i == 0 ? "(" : ", ", param->decl.name);
        placeholders[i].name = param->decl.name;
        if (!g_str_has_prefix(text, label))
            continue;
        const char *value = text + strlen(label);
        text = i + 1 < params->count
                   ? strstr(value, tm_arena_printf(&view->arena, ", %s: ", params->at[i + 1]->decl.name))
                   : NULL;
        text = text != NULL ? text : MAX(end, value);
        placeholders[i] = placeholder_of(view, param, piece(view, value, text));
    }
    return placeholders;
}

static TmSentence say_args(TmView *view, const TmDecl *callee, const TmVariables *params, const char *text) {
    const TmPlaceholder *placeholders = read_args(view, params, text);
    GArray *args = tm_sentence_list_new();
    for (uint32_t i = 0; i < params->count; i++)
        if (tm_is_said(placeholders[i].value))
            tm_sentence_list_add(args, TM_SAY(view, "{a}: {b}", "{a}: {b}", tm_say_param(callee, placeholders[i].name),
                                              placeholders[i].value));
    bool any = args->len > 0;
    TmSentence all = tm_join(view, args, TM_COMMA);
    return any ? TM_SAY(view, "({a})", "（{a}）", all) : TM_UNSAID;
}

TmSentence tm_say_event_args(TmView *view, const TmListener *listener, const char *text) {
    return say_args(view, &listener->event->decl, &listener->params, text + strcspn(text, "("));
}

static TmSentence say_call(TmView *view, const TmDecl *callee, const TmVariables *params, const char *args) {
    return TM_SAY(view, "{a}[{b}]", "{a}[{b}]", tm_say_name(view, callee), say_args(view, callee, params, args));
}

static TmSentence say_entry_call(TmView *view, const TmEntry *entry, const char *args) {
    return tm_say_entry(view, entry, read_args(view, &entry->params, args), entry->params.count);
}

/* What follows the name, if the text is a call of this declaration; else NULL. */
static const char *args_of(const TmDecl *callee, const char *text) {
    const char *rest = g_str_has_prefix(text, callee->name) ? text + strlen(callee->name) : NULL;
    return rest != NULL && (*rest == '\0' || *rest == '(') ? rest : NULL;
}

/* A built-in order reads "move to (10, 0)" or "attack ann", and a game's like a call. */
static TmSentence say_order(TmView *view, const TmEntry *order, const char *text) {
    if (!g_str_has_prefix(text, order->decl.name))
        return tm_words(text, text);
    const char *rest = text + strlen(order->decl.name);
    if (order->decl.origin != TRIGMAP_BUILT_IN || order->params.count != 1 || *rest == '\0')
        return say_entry_call(view, order, rest);
    const TmVariable *param = order->params.at[0];
    const char *label = tm_arena_printf(&view->arena, " %s ", param->decl.name);
    TmPlaceholder arg = placeholder_of(view, param, rest + (g_str_has_prefix(rest, label) ? strlen(label) : 1));
    return tm_say_entry(view, order, &arg, 1);
}

/* == Effects == */

static bool say_orders(TmView *view, const TmStmt *stmt, const char *text, TmSentence *said) {
    const char *verb = text + strcspn(text, " ");
    const char *rest = strstr(verb, "): ");
    if (!g_str_has_prefix(verb, " is ordered (") || rest == NULL)
        return false;
    TmSentence mode = tm_say_term(view, TM_AS_VALUE, piece(view, verb + strlen(" is ordered ("), rest));
    GArray *orders = tm_sentence_list_new();
    rest += strlen("): ");
    for (const TmStmt *order = stmt->body; order != NULL; order = order->next) {
        const char *next = order->next != NULL
                               ? strstr(rest, tm_arena_printf(&view->arena, ", then %s", order->next->entry->decl.name))
                               : NULL;
        tm_sentence_list_add(orders, say_order(view, order->entry, next != NULL ? piece(view, rest, next) : rest));
        rest = next != NULL ? next + strlen(", then ") : "";
    }
    if (orders->len == 0)
        tm_sentence_list_add(orders, tm_words("nothing", "无"));
    *said = TM_SAY(view, "{a} is ordered ({b}): {c}", "{a} 收到指令（{b}）：{c}", say_holder(view, text, verb), mode,
                   tm_join(view, orders, tm_words(", then ", "，然后")));
    return true;
}

static TmSentence say_change(TmView *view, TmSentence place, const TmType *type, const char *value) {
    return TM_SAY(view, "{a} is now {b}", "{a} 变为 {b}", place, tm_say_formatted(view, type, value));
}

/* The engine quotes the place as the statement has it. */
static bool say_assignment(TmView *view, const TmStmt *stmt, const char *text, TmSentence *said) {
    const TmExpr *place = tm_stmt_place(stmt);
    if (place == NULL)
        return false;
    g_autoptr(GString) start = g_string_new(NULL);
    tm_debug_format_source(start, place->span);
    if (!g_str_has_prefix(text, g_string_append(start, " is now ")->str))
        return false;
    *said = say_change(view, tm_say_expr(view, place), place->type, text + start->len);
    return true;
}

static bool say_deed(TmView *view, const TmStmt *stmt, const char *text, TmSentence *said) {
    const TmRoutine *called = stmt->kind == TM_STMT_CALL ? stmt->args[0]->routine : NULL;
    if (called != NULL && args_of(&called->decl, text) != NULL)
        *said = say_call(view, &called->decl, &called->params, args_of(&called->decl, text));
    else if (stmt->entry != NULL && args_of(&stmt->entry->decl, text) != NULL)
        *said = say_entry_call(view, stmt->entry, args_of(&stmt->entry->decl, text));
    else
        return stmt->kind == TM_STMT_ORDER ? say_orders(view, stmt, text, said)
                                           : say_assignment(view, stmt, text, said);
    return true;
}

/* "HOLDER.FIELD is now VALUE" */
static bool say_field(TmView *view, const char *text, TmSentence *said) {
    const char *verb = strstr(text, " is now ");
    const char *dot = verb != NULL ? g_strrstr_len(text, verb - text, ".") : NULL;
    if (dot == NULL)
        return false;
    const char *name = piece(view, dot + 1, verb);
    const TmVariable *field = tm_map_find(view->map, TRIGMAP_UNIT_FIELDS, name);
    field = field != NULL ? field : tm_map_find(view->map, TRIGMAP_PLAYER_FIELDS, name);
    if (field == NULL)
        return false;
    TmSentence place = TM_SAY(view, "{a}.{b}", "{a}.{b}", say_holder(view, text, dot), tm_say_name(view, &field->decl));
    *said = say_change(view, place, field->type, verb + strlen(" is now "));
    return true;
}

static bool say_attaching(TmView *view, const char *text, TmSentence *said) {
    const char *verb = strstr(text, " gets the behavior ");
    if (verb == NULL)
        return false;
    const char *name = verb + strlen(" gets the behavior ");
    const char *args = name + strcspn(name, "(");
    const TmBehavior *behavior = tm_map_find(view->map, TRIGMAP_BEHAVIORS, piece(view, name, args));
    if (behavior == NULL)
        return false;
    TmVariables params = {.at = behavior->variables.at, .count = behavior->param_count};
    *said = TM_SAY(view, "{a} gets the behavior {b}", "{a} 获得行为 {b}", say_holder(view, text, verb),
                   say_call(view, &behavior->decl, &params, args));
    return true;
}

TmSentence tm_say_remark(TmView *view, trigmap_trace_kind kind, const char *text, TmLineSource source) {
    TmSentence said = tm_words(text, text);
    if (kind == TRIGMAP_TRACE_ERROR)
        return TM_SAY(view, "run error: {a}", "运行错误：{a}", said);
    if (kind == TRIGMAP_TRACE_EFFECT && g_str_has_prefix(text, "a call beside it "))
        return TM_SAY(view, "a call beside it {a}", "并行的调用{a}",
                      tm_say_remark(view, TRIGMAP_TRACE_END, text + strlen("a call beside it "), source));
    if (kind == TRIGMAP_TRACE_ACTION)
        return source.stmt != NULL ? tm_say_statement(view, source.stmt) : said;
    if (kind == TRIGMAP_TRACE_EVENT && source.listener != NULL)
        return TM_SAY(view, "{a}[ {b}]", "{a}[{b}]", tm_say_listener(view, source.listener),
                      tm_say_event_args(view, source.listener, text));
    if (kind == TRIGMAP_TRACE_EFFECT && ((source.stmt != NULL && say_deed(view, source.stmt, text, &said)) ||
                                         say_attaching(view, text, &said) || say_field(view, text, &said)))
        return said;
    for (size_t i = 0; i < G_N_ELEMENTS(remarks); i++)
        if (say_by_pattern(view, remarks[i], text, &said))
            break;
    return said;
}
