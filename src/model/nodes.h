/* The one list of a graph's nodes and their quick forms. The enums, the choice of forms, the interpreter's jump table
 * and its table of operations are all made from it. */
#pragma once

#include "base/value.h"

/* Where a value lies: the number of a slot, times four, plus its base. */
typedef uint32_t TmOperand;
enum { TM_IN_FRAME, TM_IN_CONSTANTS, TM_IN_GLOBALS, TM_IN_INSTANCE, TM_BASE_COUNT };

static inline TmOperand tm_operand(uint32_t base, uint32_t slot) {
    return slot * TM_BASE_COUNT + base;
}

typedef struct TmNode {
    uint8_t entry; /* the interpreter's: its form, and whether it has steps */
    uint8_t op;
    uint8_t steps; /* of the cascade's budget, paid before it is done */
    uint16_t n;
    uint32_t a, b, c;
} TmNode;

enum {
    TM_PREDICATE = 1, /* it goes on to the next node when it is true, and to node c when it is false */
    TM_SUSPENDS = 2,  /* a run may be suspended at it, so a save must be able to name it */
    TM_TIMED_NODE = TM_PREDICATE | TM_SUSPENDS /* a wait, false after a timeout. With TM_TIMED in n, a is that. */
};
enum { TM_TIMED = 1, TM_POLLED = 2 };
/* The n of a TM_CHANGED. At b is the list's former count, or the one element that was discarded. */
enum { TM_REPLACED, TM_MEMBERS_CHANGED, TM_APPENDED, TM_DISCARDED };
/* The n of a TM_IS_FOUND. */
enum { TM_BY_UNITS_IN, TM_BY_UNITS_NEAR };

/* Every node has an edge to the one after it, except TM_JUMP and TM_RETURN. Below, a, b and c are operands, and n a
 * width, unless they are said to be something else. "Its type" is the type in the node's origin.
 *
 * X(op, traits): the ops that the interpreter does itself. */
/* clang-format off */
#define TM_DIRECT_OPS(X)                                                                              \
    X(TM_NOTHING, 0)                                                                                  \
    X(TM_MOVE, 0) /* a = b */                                                                         \
    X(TM_MOVE_WIDE, 0) /* a = b, n slots */                                                           \
    X(TM_ADD, 0) /* a = b + c, and so on */                                                           \
    X(TM_SUBTRACT, 0)                                                                                 \
    X(TM_MULTIPLY, 0)                                                                                 \
    X(TM_REMAINDER, 0)                                                                                \
    X(TM_REAL_MULTIPLY, 0)                                                                            \
    X(TM_REAL_DIVIDE, 0)                                                                              \
    X(TM_ROUND_DIVIDE, 0) /* a duration by an int */                                                  \
    X(TM_NOW, 0) /* a = now */                                                                        \
    X(TM_COORDINATE, 0) /* a = b.x if n is 0, else b.y */                                             \
    X(TM_ALIVE, 0) /* a = b.alive */                                                                  \
    X(TM_UNIT_SLOT, 0) /* a = slot n of unit b */                                                     \
    X(TM_UNIT_SLOTS, 0) /* the same, for c slots */                                                   \
    X(TM_COUNT, 0) /* a = count(b) */                                                                 \
    X(TM_ELEMENT, 0) /* a = b[c] */                                                                   \
    X(TM_SET_ELEMENT, 0) /* a[b] = c */                                                               \
    X(TM_PURE, 0) /* a = the program's pure function c, of the arguments at b */                      \
    X(TM_FUNCTION, 0) /* a = the vocabulary's function with id c, of the arguments at b */            \
    X(TM_ACTION, 0) /* does the vocabulary's action with id c, with the arguments at b */             \
    X(TM_CALL, 0) /* a = the program's graph c, called with the arguments at b */                     \
    X(TM_RETURN, 0) /* gives the c slots at b */                                                      \
    X(TM_JUMP, 0) /* to node c */                                                                     \
    X(TM_START, TM_SUSPENDS) /* the conditions hold: the run starts, if overlap lets it */            \
    X(TM_IS_EQUAL, TM_PREDICATE) /* a == b, and so on */                                              \
    X(TM_IS_UNEQUAL, TM_PREDICATE)                                                                    \
    X(TM_IS_LESS, TM_PREDICATE)                                                                       \
    X(TM_IS_AT_MOST, TM_PREDICATE)                                                                    \
    X(TM_IS_CHECKED, TM_PREDICATE) /* the conditions are to be tested */                              \
    X(TM_HAS_TURNS, TM_PREDICATE) /* a > 0, and takes one from it */                                  \
    X(TM_HAS_COUNTED, TM_PREDICATE) /* a == b; if not, adds one to a */                               \
    X(TM_HAS_NEXT, TM_PREDICATE) /* a = the next element. At b are a list and how many were taken. */ \
    X(TM_HAS_NEXT_UNIT, TM_PREDICATE) /* the same, but skips units gone since the TM_SNAPSHOT */

/* X(op, name, traits): the ops that the runtime's function tm_do_NAME() does. */
#define TM_TABLED_OPS(X)                                                                                           \
    X(TM_IS_NOT_REMOVED, is_not_removed, TM_PREDICATE) /* player a can be changed, or is none */ \
    X(TM_IS_LIVING, is_living, TM_PREDICATE) /* unit a can be changed */                                           \
    X(TM_HAS_STEPPED, has_stepped, TM_PREDICATE) /* its <for>'s step would take a past b; if not, takes it */      \
    X(TM_IS_ACCEPTED, is_accepted, TM_PREDICATE) /* the host takes the reserved unit a, which then exists */       \
    X(TM_WAIT_UNTIL, wait_until, TM_TIMED_NODE) /* for plan b; with TM_POLLED, the slot after a is the poll */     \
    X(TM_WAIT_EVENT, wait_event, TM_TIMED_NODE) /* for the plans from b on, one for each listener */               \
    X(TM_WAIT_TRIGGER, wait_trigger, TM_TIMED_NODE) /* at b are the trigger and the moment */                      \
    X(TM_WAIT_ORDERS, wait_orders, TM_TIMED_NODE) /* of the units in list b */                                     \
    X(TM_WAIT_BLOCKS, wait_blocks, TM_TIMED_NODE) /* those given since the TM_EXPECT_BLOCKS */                     \
    X(TM_WAIT_ANSWER, wait_answer, TM_TIMED_NODE) /* of the statement's action, whose request is kept at b */      \
    X(TM_TEST_STEP, test_step, TM_PREDICATE) /* the runner of tests does what n says: see TmStepNode */            \
    X(TM_HAD_SUCCESS, had_success, TM_PREDICATE) /* nothing failed during the wait just ended */                   \
    X(TM_WAS_NOT_CANCELLED, was_not_cancelled, TM_PREDICATE) /* nor a block, unless another failed */              \
    X(TM_WAIT, wait, TM_SUSPENDS) /* for the duration a */                                                         \
    X(TM_ENTER, enter, TM_SUSPENDS) /* the exclusive blocks of label b; if n is a kind, those for a */                                \
    X(TM_LEAVE, leave, 0)                                                                                          \
    X(TM_RUN, run, TM_SUSPENDS) /* at b are the trigger, check and wait */                                         \
    X(TM_CALL_BESIDE, call_beside, 0) /* starts a run of the program's graph c, with the arguments at b */         \
    X(TM_RAISE, raise, 0) /* the event with id c, with the arguments at b */                                       \
    X(TM_GO, go, 0) /* to phase a */                                                                               \
    X(TM_RESET, reset, 0)                                                                                          \
    X(TM_ATTACH, attach, 0) /* to a, the behavior with id c, with the arguments at b */                            \
    X(TM_DETACH, detach, 0) /* from a, which is a player if n is 1, the behavior b */                              \
    X(TM_RESERVE_UNIT, reserve_unit, 0) /* a = a unit to be; at b are its type, owner and place */                 \
    X(TM_INITIAL_VALUE, initial_value, 0) /* field c (an id) of the reserved unit a = b */                         \
    X(TM_GIVE_ORDERS, give_orders, 0) /* to unit a, the statement's; at b are the mode, the name and their args */ \
                                          /* at c are their priority and lifetime; with n, the run waits for them */ \
    X(TM_EXPECT_BLOCKS, expect_blocks, 0)                                                                          \
    X(TM_MODIFY, modify, 0) /* field c of unit a; at b are by, times, for and lasts; without n, it only ends one */ \
    X(TM_UNIT_BASE, unit_base, 0) /* a = field c (an id) of unit b, without its modifiers */                       \
    X(TM_SET_UNIT, set_unit, 0) /* field c (an id) of unit a = b */                                                \
    X(TM_SET_PLAYER, set_player, 0)                                                                                \
    X(TM_CHANGED, changed, 0) /* invalidates the watches and filters that read the variable a */                   \
    X(TM_LIFE_PERCENT, life_percent, 0) /* a = b.life_percent */                                                   \
    X(TM_TYPE_FIELD, type_field, 0) /* a = field c (an id) of the unit type b */                                   \
    X(TM_PLAYER_SLOTS, player_slots, 0) /* a = c slots from slot n of player b */                                  \
    X(TM_BEHAVIOR_SLOTS, behavior_slots, 0) /* a = the slots from slot n of the behavior with id c on b */                             \
    X(TM_SET_GROUP, set_group, 0) /* sets the group variable a to b, which is owned */                                 \
    X(TM_OWN, own, 0) /* gives a its own copies of its lists; if n is 1, the list itself is new already */         \
    X(TM_BORROW, borrow, 0) /* the same for a list that is only read, whose copy may be shared */                  \
    X(TM_GIVE_BACK, give_back, 0) /* the borrowed list a; if n is 1, frees it unless it may be shared */           \
    X(TM_SNAPSHOT, snapshot, 0) /* a = list b, copied unless n is 1; then 0; then how many units have gone */      \
    X(TM_RELEASE, release, 0) /* frees the list a, which nothing else has, and leaves it empty */                  \
    X(TM_MAKE_LIST, make_list, 0) /* a = the c elements at b */                                                    \
    X(TM_APPEND, append, 0) /* b to the list a, which is of its type; if n is 1, each element of b */              \
    X(TM_DISCARD, discard, 0) /* the same; if c is 1, the list may have a hash table */                            \
    X(TM_DISCARD_AT, discard_at, 0) /* from the list a, the element with index b */                                \
    X(TM_FORGET_LIST, forget_list, 0) /* an element of list a has been set, so what is known of it is stale */     \
    X(TM_COLLECT, collect, 0) /* b to the list a, which is in no variable */                                       \
    X(TM_PAY_FOR_LIST, pay_for_list, 0) /* for a loop over list a with no steps; if n is 1, for those taken */     \
    X(TM_OPEN_VIEW, open_view, 0) /* of the group at a, with the inputs c at b; two slots on, whether it did */    \
    X(TM_VIEW_TURN, view_turn, 0) /* the test of its member a begins */                                            \
    X(TM_CLOSE_VIEW, close_view, 0) /* a, those that passed, becomes the whole result */                           \
    X(TM_ASK_ABOUT, ask_about, 0) /* in a watch, groups are now read only to look for unit a, or with 0 not */     \
    X(TM_CONVERT, convert, 0) /* a = b as its type */                                                              \
    X(TM_SAME, same, 0) /* a = b == c, of its type */                                                              \
    X(TM_MATCHES, matches, 0) /* a = b in c */                                                                     \
    X(TM_SEARCH, search, 0) /* the same, for a list of the type of b that may have a hash table */                 \
    X(TM_IS_FOUND, is_found, 0) /* a = whether the query c finds the unit at b, whose arguments follow it */       \
    X(TM_TEMPLATE, template, 0) /* a = the text of the arguments at b */                                           \
    X(TM_TRANSLATE, translate, 0) /* a = one text of those at b, one for each wording of the graph's routine */    \
    X(TM_GET_RANDOM, get_random, 0) /* a = the state of the random numbers */                                      \
    X(TM_SET_RANDOM, set_random, 0)                                                                                \
    X(TM_CHOOSE, choose, 0) /* a = the place of one of the c weights at b, or -1 */                                \
    X(TM_TRACK_VARIABLE, track_variable, 0) /* in a watch's test, tracks the read of a */                          \
    X(TM_TRACK_TIMER, track_timer, 0) /* the same, of the time left on timer a, in the comparison n with b */      \
    X(TM_TRACK_UNIT, track_unit, 0) /* the same, of slot n of unit a */                                            \
    X(TM_TRACK_END, track_end, 0) /* the same, of the position of unit a, for a TM_TRACK_DISTANCE */               \
    X(TM_TRACK_DISTANCE, track_distance, 0) /* the distance whose slots are at a is compared with b */             \
    X(TM_TRACK_GROUPS, track_groups, 0) /* the same, of the groups in a */

/* A form is how the interpreter does a node. The plain form is the op. A quick form does just the same in a common
 * case, and may do the nodes after it too, which stay in the graph. A trace uses only plain forms, so nothing that
 * looks at a graph needs to know of the others.
 *
 * X(op, bases): the form op_BASES, for operands a, b and c in the frame (F), constants (K) or globals (G). */
#define TM_OPERAND_FORMS(X)                                                         \
    X(TM_MOVE, FF) X(TM_MOVE, FK)                                                   \
    X(TM_ADD, FFF) X(TM_ADD, FFK) X(TM_ADD, GGF) X(TM_ADD, GGK)                     \
    X(TM_SUBTRACT, FFF) X(TM_SUBTRACT, FFK) X(TM_MULTIPLY, FFF) X(TM_MULTIPLY, FFK) \
    X(TM_IS_EQUAL, FF) X(TM_IS_EQUAL, FK) X(TM_IS_UNEQUAL, FF) X(TM_IS_UNEQUAL, FK) \
    X(TM_IS_LESS, FF) X(TM_IS_LESS, FK) X(TM_IS_LESS, KF)                           \
    X(TM_IS_AT_MOST, FF) X(TM_IS_AT_MOST, FK) X(TM_IS_AT_MOST, KF)                  \
    X(TM_HAS_COUNTED, FF) X(TM_UNIT_SLOT, FF)                                       \
    X(TM_ELEMENT, FFF) X(TM_SET_ELEMENT, FFF) /* of elements that are one slot wide */

/* X(test): TM_FIELD_test does a TM_UNIT_SLOT_FF, and then the TM_test whose last frame operand is the slot read. */
#define TM_FIELD_TEST_FORMS(X)                                      \
    X(IS_EQUAL_FK) X(IS_UNEQUAL_FK) X(IS_EQUAL_FF) X(IS_UNEQUAL_FF) \
    X(IS_LESS_FK) X(IS_LESS_KF) X(IS_AT_MOST_FK) X(IS_AT_MOST_KF)

/* X(form): those that load/lower/forms.c chooses by rules of their own. */
#define TM_SPECIAL_FORMS(X)                                                                                 \
    X(TM_LOW_BITS_FFK) /* a remainder by a power of two */                                                  \
    X(TM_REMAINDER_FFK) /* by another positive number; the constant after it is UINT64_MAX divided by it */ \
    X(TM_APPEND_NUMBER) /* one slot with no list in it, to a plain list */                                  \
    X(TM_JUMP_TO_NEXT) X(TM_JUMP_TO_NEXT_UNIT) /* and do the TM_HAS_NEXT or TM_HAS_NEXT_UNIT there */       \
    X(TM_SET_PLAIN_FIELD) /* of one slot, n, whose change means nothing to the engine */                    \
    X(TM_INCREASE_PLAIN_FIELD) /* TM_IS_LIVING, TM_UNIT_SLOT, TM_ADD and TM_SET_UNIT, of such a field */    \
    X(TM_QUICK_START) /* of a trigger with no wait, overlap, once or cooldown */                            \
    X(TM_QUICK_END) /* a TM_RETURN that gives nothing */                                                    \
    X(TM_TRACK_OWN_VARIABLE) X(TM_TRACK_OWN_FIELD) /* what can be an own read; the position is not */       \
    X(TM_QUICK_IS_LIVING) X(TM_QUICK_WAIT)

#define TM_AS_OP(op, ...) op,
#define TM_AS_OPERAND_FORM(op, bases) op##_##bases,
#define TM_AS_FIELD_FORM(test) TM_FIELD_##test,
#define TM_AS_FORM(form) form,
#define TM_PLUS_ONE(...) +1 /* NOLINT(bugprone-macro-parentheses): it is one term of a sum */
typedef enum TmOp { TM_DIRECT_OPS(TM_AS_OP) TM_TABLED_OPS(TM_AS_OP) TM_OP_COUNT } TmOp;
typedef enum TmForm {
    TM_TABLED = 0 TM_DIRECT_OPS(TM_PLUS_ONE), /* the plain form of every tabled op */
    TM_OPERAND_FORMS(TM_AS_OPERAND_FORM) TM_FIELD_TEST_FORMS(TM_AS_FIELD_FORM) TM_SPECIAL_FORMS(TM_AS_FORM)
    TM_FORM_COUNT
} TmForm;
/* clang-format on */
G_STATIC_ASSERT(TM_OP_COUNT <= UINT8_MAX + 1 && 2 * TM_FORM_COUNT <= UINT8_MAX + 1);

unsigned tm_op_traits(TmOp op);

static inline bool tm_op_is_predicate(TmOp op) {
    return (tm_op_traits(op) & TM_PREDICATE) != 0;
}

static inline TmForm tm_plain_form(const TmNode *node) {
    return (TmForm)MIN(node->op, (int)TM_TABLED);
}

/* What a node holds as its `entry`. */
static inline uint8_t tm_entry_of(TmForm form, bool has_steps) {
    return (uint8_t)(2 * form + has_steps);
}
