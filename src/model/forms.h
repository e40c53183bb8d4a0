/* The forms of nodes: how the interpreter is to do each.
 *
 * A node's plain form is its op. A quick form does just the same, for one op and one choice of bases: its name ends in
 * those of a, b and c, F for the frame, K for constants and G for globals. It may do the nodes after it too, which stay
 * in the graph. While a trace is on only plain forms are used, so nothing that looks at a graph needs to know of these.
 */
#ifndef TM_MODEL_FORMS_H
#define TM_MODEL_FORMS_H

#include "model/graph.h"

typedef enum TmForm {
    TM_TABLED = TM_FIRST_TABLED, /* the plain form of every op that goes through the table of operations */
    TM_MOVE_FF,
    TM_MOVE_FK,
    TM_ADD_FFF,
    TM_ADD_FFK,
    TM_ADD_GGF,
    TM_ADD_GGK,
    TM_SUBTRACT_FFF,
    TM_SUBTRACT_FFK,
    TM_MULTIPLY_FFF,
    TM_MULTIPLY_FFK,
    TM_LOW_BITS_FFK,  /* a remainder by a power of two */
    TM_REMAINDER_FFK, /* by another positive number; the constant after it is UINT64_MAX divided by it */
    TM_IS_EQUAL_FF,
    TM_IS_EQUAL_FK,
    TM_IS_UNEQUAL_FF,
    TM_IS_UNEQUAL_FK,
    TM_IS_LESS_FF,
    TM_IS_LESS_FK,
    TM_IS_LESS_KF,
    TM_IS_AT_MOST_FF,
    TM_IS_AT_MOST_FK,
    TM_IS_AT_MOST_KF,
    TM_HAS_COUNTED_FF,
    TM_UNIT_SLOT_FF,
    /* A TM_UNIT_SLOT_FF, and the test after it, whose last operand in the frame is the slot just read: */
    TM_FIELD_IS_EQUAL_FK,
    TM_FIELD_IS_UNEQUAL_FK,
    TM_FIELD_IS_LESS_FK,
    TM_FIELD_IS_LESS_KF,
    TM_FIELD_IS_AT_MOST_FK,
    TM_FIELD_IS_AT_MOST_KF,
    TM_FIELD_IS_EQUAL_FF,
    TM_FIELD_IS_UNEQUAL_FF,
    /* Of elements that are one slot wide: */
    TM_ELEMENT_FFF,
    TM_SET_ELEMENT_FFF,
    TM_APPEND_NUMBER, /* one element with no list in it, to a plain list */
    TM_JUMP_TO_NEXT,  /* and do the TM_HAS_NEXT there */
    TM_JUMP_TO_NEXT_UNIT,
    /* Of a unit's field that is one slot wide, and whose change means nothing to the engine. n is that slot. */
    TM_SET_PLAIN_FIELD,
    TM_INCREASE_PLAIN_FIELD, /* TM_IS_LIVING, TM_UNIT_SLOT, TM_ADD and TM_SET_UNIT */
    TM_QUICK_IS_LIVING,
    TM_QUICK_START, /* of a trigger with no wait, overlap, once or cooldown */
    TM_QUICK_WAIT,
    TM_QUICK_END, /* a TM_RETURN that gives nothing */
    TM_FORM_COUNT
} TmForm;

static inline TmForm tm_plain_form(const TmNode *node) {
    return (TmForm)MIN(node->op, (int)TM_TABLED);
}

/* What a node holds as its `entry`. */
static inline uint8_t tm_entry_of(TmForm form, bool pays) {
    return (uint8_t)(2 * form + pays);
}

#endif
