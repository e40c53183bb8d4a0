/* Words a filter that doesn't match, a condition that is false, and whatever else keeps a trigger from starting. */
#include "tools/view/reasons.h"
#include "tools/view/prose.h"

#include <string.h>

static TmSentence say_slots(TmView *view, trigmap_world *world, const TmType *type, const TmSlot *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    tm_debug_format(world, text, type, value);
    return tm_say_formatted(view, type, text->str);
}

/* A part that only spells out its own value, as the name of a unit does, tells nothing. */
static bool spells(const TmExpr *expr, const char *value) {
    g_autoptr(GString) source = g_string_new(NULL);
    tm_debug_format_source(source, expr->span);
    return strcmp(source->str, value) == 0;
}

static TmSentence say_part(TmView *view, const TmPartValue *part) {
    if (part->kind == TM_PART_VALUE)
        return TM_SAY(view, "{a} is {b}", "{a} 为 {b}", tm_say_operand(view, part->expr),
                      tm_say_formatted(view, part->expr->type, part->text));
    TmSentence holder = tm_styled(view, TM_AS_NAME, part->text, NULL);
    if (part->kind == TM_PART_IN_PHASE)
        return TM_SAY(view, "{a} is in the phase {b}", "{a} 处于阶段 {b}", holder, tm_say_full_name(view, part->decl));
    return TM_SAY(view, "{a} has no behavior {b}", "{a} 没有行为 {b}", holder, tm_say_name(view, part->decl));
}

static TmSentence with_parts(TmView *view, TmSentence verdict, const GArray *parts) {
    GArray *values = tm_sentence_list_new();
    for (guint i = 0; i < parts->len; i++) {
        const TmPartValue *part = &g_array_index(parts, TmPartValue, i);
        if (part->kind == TM_PART_VALUE && spells(part->expr, part->text))
            continue;
        TmSentence said = say_part(view, part);
        guint same = 0;
        while (same < values->len && !g_str_equal(g_array_index(values, TmSentence, same).in[0], said.in[0]))
            same++;
        if (same == values->len)
            tm_sentence_list_add(values, said);
    }
    bool any = values->len > 0;
    TmSentence all = tm_join(view, values, tm_words("; ", "；"));
    return any ? TM_SAY(view, "{a} ({b})", "{a}（{b}）", verdict, all) : verdict;
}

/* Without a world, it leaves out what variables hold. */
static TmSentence say_filter(TmView *view, trigmap_world *world, const TmFilter *filter, GHashTable *wanted) {
    GArray *all = tm_sentence_list_new();
    for (const TmFilter *part = filter; part != NULL; part = part->also) {
        TmSentence said = part->value != NULL ? tm_say_expr(view, part->value) : tm_words("any", "任意");
        g_autoptr(GString) value = g_string_new(NULL);
        if (world != NULL && part->value != NULL && g_hash_table_contains(wanted, part))
            tm_debug_format(world, value, part->value->type, g_hash_table_lookup(wanted, part));
        if (part->value != NULL && value->len > 0 && !spells(part->value, value->str))
            said = TM_SAY(view, "{a} (which is {b})", "{a}（即 {b}）", said,
                          tm_say_formatted(view, part->value->type, value->str));
        tm_sentence_list_add(all, said);
    }
    return tm_join(view, all, tm_words(" and ", " 且 "));
}

static TmSentence say_mismatches(TmView *view, trigmap_world *world, const GArray *mismatches) {
    GArray *each = tm_sentence_list_new();
    for (guint i = 0; i < mismatches->len; i++) {
        const TmMismatch *mismatch = &g_array_index(mismatches, TmMismatch, i);
        GArray *ways = tm_sentence_list_new();
        for (const TmFilter *way = mismatch->filter; way != NULL && way->param == mismatch->filter->param;
             way = way->next)
            tm_sentence_list_add(ways, say_filter(view, world, way, mismatch->wanted));
        TmSentence wanted = tm_join(view, ways, tm_words(" or ", " 或 "));
        TmSentence param = tm_say_term(view, TM_AS_NAME, mismatch->param->decl.name);
        tm_sentence_list_add(
            each, world == NULL
                      ? TM_SAY(view, "the event's {a} isn't {b}", "事件的 {a} 不是 {b}", param, wanted)
                      : TM_SAY(view, "its {a} is {b}, but the filter wants {c}", "事件的 {a} 是 {b}，而筛选要求 {c}",
                               param, say_slots(view, world, mismatch->param->type, mismatch->value), wanted));
    }
    return tm_join(view, each, tm_words("; and ", "；并且"));
}

TmSentence tm_say_obstacle(TmView *view, const TmReason *reason) {
    switch (reason->kind) {
    case TM_REASON_DISABLED:
        return tm_words("it is disabled", "它已关闭");
    case TM_REASON_OTHER_PHASE:
        return TM_SAY(view, "it isn't on in the phase {a}", "它在阶段 {a} 中不生效", tm_say_name(view, reason->phase));
    case TM_REASON_UNIT_GONE:
        return tm_words("its unit is gone", "它的单位已消失");
    case TM_REASON_FILTERS:
        return say_mismatches(view, NULL, reason->mismatches);
    case TM_REASON_FUNCTION_FILTER:
        return reason->is_false
                   ? TM_SAY(view, "its filter “{a}” is false", "筛选“{a}”不成立", tm_say_expr(view, reason->expr))
                   : TM_SAY(view, "its filter “{a}” doesn't match", "筛选“{a}”不匹配", tm_say_expr(view, reason->expr));
    case TM_REASON_FILTER_ERROR:
        return tm_words("a filter met a run error", "筛选遇到运行错误");
    case TM_REASON_OVERTAKEN:
        return tm_words("what came before it in this event's turn took that turn away",
                        "先处理同一事件的触发器使它失去了机会");
    case TM_REASON_CONDITION:
        return TM_SAY(view, "its condition “{a}” is false", "条件“{a}”不成立", tm_say_expr(view, reason->expr));
    case TM_REASON_COOLDOWN:
        return tm_words("it is cooling down", "正在冷却");
    case TM_REASON_OVERLAP:
        return tm_words("it is running, and its overlap is ignore", "正在运行，且运行期间不再启动");
    case TM_REASON_RUNAWAY:
        break;
    }
    return tm_words("it is in a loop that has passed the budget", "所在的循环已超出运算预算");
}

TmSentence tm_say_reason(TmView *view, trigmap_world *world, const TmReason *reason, TmSentence disabled) {
    switch (reason->kind) {
    case TM_REASON_DISABLED:
        return disabled;
    case TM_REASON_FILTERS:
        return say_mismatches(view, world, reason->mismatches);
    case TM_REASON_FUNCTION_FILTER:
    case TM_REASON_CONDITION:
        return with_parts(view, tm_say_obstacle(view, reason), reason->parts);
    case TM_REASON_COOLDOWN:
        return TM_SAY(view, "it is cooling down, until {a}", "正在冷却，直到 {a}", tm_say_time(view, reason->until));
    default:
        return tm_say_obstacle(view, reason);
    }
}

TmSentence tm_say_watch_obstacle(TmView *view, const TmWatchTest *test) {
    TmSentence watched = tm_say_expr(view, test->expr);
    if (test->holds)
        return TM_SAY(view, "its watch “{a}” is still true, and must be false before it can fire again",
                      "监视的条件“{a}”仍然成立，须先变为不成立才能再次触发", watched);
    return TM_SAY(view, "its watch “{a}” is false", "监视的条件“{a}”不成立", watched);
}

TmSentence tm_say_watch_test(TmView *view, const TmWatchTest *test) {
    return with_parts(view, tm_say_watch_obstacle(view, test), test->parts);
}
