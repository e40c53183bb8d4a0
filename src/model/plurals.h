/* Which form a language gives a word after a number. The forms have the names that Unicode's CLDR gives them. */
#pragma once

#include "base/value.h"

/* In the order of the parameters of plural() that follow the count. */
typedef enum TmPluralForm {
    TM_FORM_ONE,
    TM_FORM_OTHER,
    TM_FORM_ZERO,
    TM_FORM_TWO,
    TM_FORM_FEW,
    TM_FORM_MANY,
    TM_PLURAL_FORM_COUNT
} TmPluralForm;

/* What the languages that count alike share. */
typedef uint8_t TmPluralRule;

/* One that isn't known, or NULL, counts as English does. */
TmPluralRule tm_plural_rule(const char *language);
bool tm_plural_rule_has(TmPluralRule rule, TmPluralForm form);
/* Chooses among the forms, which are texts. An empty `zero` or `many` leaves it to `other`, and a `zero` that is given
 * stands for 0 in any language. */
TmSlot tm_plural(TmPluralRule rule, TmReal count, const TmSlot forms[TM_PLURAL_FORM_COUNT]);
