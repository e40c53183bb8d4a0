/* Gives each node of a finished graph the quickest form that fits it. */
#include "load/lower/forms.h"

#include <string.h>

static bool has_bases(const TmNode *node, const char *wanted) {
    static const char letters[TM_BASE_COUNT] = {
        [TM_IN_FRAME] = 'F', [TM_IN_CONSTANTS] = 'K', [TM_IN_GLOBALS] = 'G', [TM_IN_INSTANCE] = 'I'};
    const char bases[] = {letters[node->a % TM_BASE_COUNT], letters[node->b % TM_BASE_COUNT],
                          letters[node->c % TM_BASE_COUNT]};
    return memcmp(bases, wanted, strlen(wanted)) == 0;
}

static TmForm form_by_bases(const TmNode *node) {
#define AS_CHOICE(op, bases) {#bases, op, op##_##bases},
    static const struct {
        const char *bases;
        TmOp op;
        TmForm form;
    } choices[] = {TM_OPERAND_FORMS(AS_CHOICE)};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        if (choices[i].op == node->op && has_bases(node, choices[i].bases))
            return choices[i].form;
    return tm_plain_form(node);
}

static TmForm form_of_commutative(TmNode *node) {
    if (node->b % TM_BASE_COUNT == TM_IN_CONSTANTS) {
        TmOperand constant = node->b;
        node->b = node->c;
        node->c = constant;
    }
    return form_by_bases(node);
}

static TmForm form_of_remainder(TmGraphBuilder *builder, TmNode *node) {
    int64_t divisor =
        has_bases(node, "FFK") ? g_array_index(builder->all->constants, TmSlot, node->c / TM_BASE_COUNT).i : 0;
    if (divisor <= 0)
        return tm_plain_form(node);
    if ((divisor & (divisor - 1)) == 0)
        return TM_LOW_BITS_FFK;
    TmSlot *pair = TM_NEW_ARRAY(&builder->all->load->arena, TmSlot, 2);
    pair[0].i = divisor;
    pair[1].i = (int64_t)(UINT64_MAX / (uint64_t)divisor);
    node->c = tm_constant(builder, pair, 2);
    return TM_REMAINDER_FFK;
}

static bool sets_plain_field(const TmGraphBuilder *builder, TmNode *node) {
    if (node->op != TM_SET_UNIT)
        return false;
    const TmVariable *field = tm_map_get(builder->all->map, TRIGMAP_UNIT_FIELDS, node->c);
    node->n = (uint16_t)field->offset;
    return field->type->width == 1 && tm_unit_slot_is_plain(field->offset) && !field->modified;
}

static bool increases_plain_field(const TmGraphBuilder *builder, TmNode *node, uint32_t nodes_left) {
    if (nodes_left < 4 || !sets_plain_field(builder, node + 3))
        return false;
    const TmNode *read = node + 1;
    const TmNode *add = node + 2;
    const TmNode *set = node + 3;
    return read->steps + add->steps + set->steps == 0 && read->op == TM_UNIT_SLOT && read->b == node->a &&
           read->n == set->n && add->op == TM_ADD && add->a == read->a && add->b == read->a && add->c != read->a &&
           set->a == node->a && set->b == read->a;
}

static TmForm form_of_field(const TmNode *read, uint32_t nodes_left) {
#define AS_FUSED(test) [TM_##test] = TM_FIELD_##test,
    static const TmForm fused[TM_FORM_COUNT] = {TM_FIELD_TEST_FORMS(AS_FUSED)};
    TmForm alone = form_by_bases(read);
    const TmNode *test = read + 1;
    if (alone != TM_UNIT_SLOT_FF || nodes_left < 2 || test->steps > 0)
        return alone;
    TmForm form = fused[form_by_bases(test)];
    TmOperand tested = test->b % TM_BASE_COUNT == TM_IN_FRAME ? test->b : test->a;
    return form != (TmForm)TM_NOTHING && tested == read->a ? form : alone;
}

static TmForm form_of_jump(const TmNode *jump, const TmNode *target) {
    bool fits = target->steps == 0 && target->n == 1 && has_bases(target, "FF");
    if (fits && target->op == TM_HAS_NEXT)
        return TM_JUMP_TO_NEXT;
    return fits && target->op == TM_HAS_NEXT_UNIT ? TM_JUMP_TO_NEXT_UNIT : tm_plain_form(jump);
}

static bool starts_quickly(const TmGraph *graph) {
    const TmTrigger *trigger = (const TmTrigger *)graph->owner;
    return !graph->waits && trigger->overlap == TM_PARALLEL && !trigger->once && trigger->cooldown == NULL;
}

static bool is_list_of_numbers(const TmType *type) {
    return type->kind == TM_LIST && type->element->width == 1 && !type->element->has_lists;
}

static bool is_own_field(const TmNode *track) {
    return track->a == tm_operand(TM_IN_INSTANCE, TM_INSTANCE_SELF) && track->n < TM_OWN_SLOTS &&
           track->n != TM_UNIT_XY && track->n != TM_UNIT_LIFE_PERCENT;
}

static TmForm quickest_form(TmGraphBuilder *builder, uint32_t at) {
    TmNode *nodes = &g_array_index(builder->nodes, TmNode, 0);
    TmNode *node = nodes + at;
    TmForm plain = tm_plain_form(node);
    switch (node->op) {
    case TM_ADD:
    case TM_MULTIPLY:
        return form_of_commutative(node);
    case TM_REMAINDER:
        return form_of_remainder(builder, node);
    case TM_ELEMENT:
    case TM_SET_ELEMENT:
        return node->n == 1 ? form_by_bases(node) : plain;
    case TM_APPEND:
        return node->n == 0 && is_list_of_numbers(g_array_index(builder->origins, TmOrigin, at).type) ? TM_APPEND_NUMBER
                                                                                                      : plain;
    case TM_JUMP:
        return node->c < builder->nodes->len ? form_of_jump(node, nodes + node->c) : plain;
    case TM_IS_LIVING:
        return increases_plain_field(builder, node, builder->nodes->len - at) ? TM_INCREASE_PLAIN_FIELD
                                                                              : TM_QUICK_IS_LIVING;
    case TM_SET_UNIT:
        return sets_plain_field(builder, node) ? TM_SET_PLAIN_FIELD : plain;
    case TM_START:
        return starts_quickly(builder->graph) ? TM_QUICK_START : plain;
    case TM_UNIT_SLOT:
        return form_of_field(node, builder->nodes->len - at);
    case TM_TRACK_VARIABLE:
        return has_bases(node, "I") && node->a / TM_BASE_COUNT < TM_OWN_SLOTS ? TM_TRACK_OWN_VARIABLE : plain;
    case TM_TRACK_UNIT:
        return is_own_field(node) ? TM_TRACK_OWN_FIELD : plain;
    case TM_WAIT:
        return TM_QUICK_WAIT;
    case TM_RETURN:
        return node->c == 0 ? TM_QUICK_END : plain;
    default:
        return form_by_bases(node);
    }
}

void tm_choose_forms(TmGraphBuilder *builder) {
    for (uint32_t at = 0; at < builder->nodes->len; at++) {
        TmNode *node = &g_array_index(builder->nodes, TmNode, at);
        bool may_be_quick = builder->all->optimise && !builder->too_large;
        node->entry = tm_entry_of(may_be_quick ? quickest_form(builder, at) : tm_plain_form(node), node->steps > 0);
    }
}
