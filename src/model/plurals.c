/* The plural rules of languages, which are those of Unicode's CLDR. */
#include "model/plurals.h"

#include <string.h>

/* A count as the rules look at it. */
typedef struct Count {
    uint64_t whole;
    bool has_fraction;
    unsigned last_digit, last_two; /* of the whole part */
    unsigned decimals, places;     /* as they are printed: 25 and 2 for 1.25 */
} Count;

static Count whole_count(uint64_t whole) {
    return (Count){.whole = whole, .last_digit = whole % 10, .last_two = whole % 100};
}

static Count count_of(TmReal count) {
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    Count n = whole_count(size / TM_ONE);
    for (uint64_t rest = size % TM_ONE; rest != 0; rest = rest * 10 % TM_ONE, n.places++)
        n.decimals = n.decimals * 10 + (unsigned)(rest * 10 / TM_ONE);
    n.has_fraction = n.places > 0;
    return n;
}

/* Some languages go by the digits that are read out last, so that 2.21 counts as 21 does. */
static Count last_read(Count n) {
    return n.has_fraction ? whole_count(n.decimals) : n;
}

static bool is(Count n, uint64_t low, uint64_t high) {
    return !n.has_fraction && n.whole >= low && n.whole <= high;
}

static bool ends_in(Count n, unsigned low, unsigned high) {
    return !n.has_fraction && n.last_two >= low && n.last_two <= high;
}

/* The teens don't go by their last digit. */
static bool ends_in_digit(Count n, unsigned low, unsigned high) {
    return !n.has_fraction && n.last_digit >= low && n.last_digit <= high && !ends_in(n, 11, 19);
}

static TmPluralForm english(Count n) {
    return is(n, 1, 1) ? TM_FORM_ONE : TM_FORM_OTHER;
}

static TmPluralForm chinese(G_GNUC_UNUSED Count n) {
    return TM_FORM_OTHER;
}

static TmPluralForm armenian(Count n) {
    return n.whole <= 1 ? TM_FORM_ONE : TM_FORM_OTHER;
}

static bool is_millions(Count n) {
    return !n.has_fraction && n.whole != 0 && n.whole % 1000000 == 0;
}

static TmPluralForm french(Count n) {
    return is_millions(n) ? TM_FORM_MANY : armenian(n);
}

static TmPluralForm spanish(Count n) {
    return is_millions(n) ? TM_FORM_MANY : english(n);
}

static TmPluralForm danish(Count n) {
    return n.has_fraction ? armenian(n) : english(n);
}

static TmPluralForm punjabi(Count n) {
    return is(n, 0, 1) ? TM_FORM_ONE : TM_FORM_OTHER;
}

static TmPluralForm sinhala(Count n) {
    return n.whole == 0 && n.decimals == 1 ? TM_FORM_ONE : punjabi(n);
}

static TmPluralForm filipino(Count n) {
    unsigned digit = last_read(n).last_digit;
    return digit == 4 || digit == 6 || digit == 9 ? TM_FORM_OTHER : TM_FORM_ONE;
}

static TmPluralForm hindi(Count n) {
    return n.whole == 0 ? TM_FORM_ONE : english(n);
}

static TmPluralForm icelandic(Count n) {
    return ends_in_digit(last_read(n), 1, 1) ? TM_FORM_ONE : TM_FORM_OTHER;
}

static TmPluralForm croatian(Count n) {
    return ends_in_digit(last_read(n), 2, 4) ? TM_FORM_FEW : icelandic(n);
}

static TmPluralForm russian(Count n) {
    if (n.has_fraction)
        return TM_FORM_OTHER;
    return ends_in_digit(n, 1, 4) ? croatian(n) : TM_FORM_MANY;
}

static TmPluralForm polish(Count n) {
    return ends_in_digit(n, 1, 1) && n.whole != 1 ? TM_FORM_MANY : russian(n);
}

static TmPluralForm czech(Count n) {
    if (n.has_fraction)
        return TM_FORM_MANY;
    return is(n, 2, 4) ? TM_FORM_FEW : english(n);
}

static TmPluralForm romanian(Count n) {
    if (is(n, 1, 1))
        return TM_FORM_ONE;
    return n.has_fraction || n.whole == 0 || ends_in(n, 1, 19) ? TM_FORM_FEW : TM_FORM_OTHER;
}

static TmPluralForm lithuanian(Count n) {
    if (n.has_fraction)
        return TM_FORM_MANY;
    return ends_in_digit(n, 2, 9) ? TM_FORM_FEW : icelandic(n);
}

static TmPluralForm latvian(Count n) {
    if (n.has_fraction && n.places != 2)
        return n.decimals % 10 == 1 ? TM_FORM_ONE : TM_FORM_OTHER;
    return ends_in_digit(n, 0, 0) || ends_in(last_read(n), 11, 19) ? TM_FORM_ZERO : icelandic(n);
}

static TmPluralForm slovenian(Count n) {
    if (ends_in(n, 1, 2))
        return n.last_two == 1 ? TM_FORM_ONE : TM_FORM_TWO;
    return n.has_fraction || ends_in(n, 3, 4) ? TM_FORM_FEW : TM_FORM_OTHER;
}

static TmPluralForm sami(Count n) {
    return is(n, 2, 2) ? TM_FORM_TWO : english(n);
}

static TmPluralForm hebrew(Count n) {
    return n.whole == 0 && n.has_fraction ? TM_FORM_ONE : sami(n);
}

static TmPluralForm irish(Count n) {
    if (is(n, 3, 10))
        return n.whole <= 6 ? TM_FORM_FEW : TM_FORM_MANY;
    return sami(n);
}

static TmPluralForm gaelic(Count n) {
    if (!is(n, 1, 19))
        return TM_FORM_OTHER;
    return ends_in(n, 1, 2) || ends_in(n, 11, 12) ? sami(whole_count(n.last_digit)) : TM_FORM_FEW;
}

static TmPluralForm welsh(Count n) {
    if (is(n, 3, 3) || is(n, 6, 6))
        return n.whole == 3 ? TM_FORM_FEW : TM_FORM_MANY;
    return sami(n);
}

static TmPluralForm maltese(Count n) {
    if (is(n, 0, 0) || ends_in(n, 3, 19))
        return n.last_two <= 10 ? TM_FORM_FEW : TM_FORM_MANY;
    return sami(n);
}

static TmPluralForm arabic(Count n) {
    if (ends_in(n, 3, 99))
        return n.last_two <= 10 ? TM_FORM_FEW : TM_FORM_MANY;
    return is(n, 0, 0) ? TM_FORM_ZERO : sami(n);
}

enum { TWO = 1 << TM_FORM_TWO, FEW = 1 << TM_FORM_FEW, MANY = 1 << TM_FORM_MANY };

static const struct {
    const char *languages;
    TmPluralForm (*form_of)(Count n);
    unsigned more_forms;
} rules[] = {
    {"en", english, 0},
    {"zh yue ja ko vi th id ms my km lo bo dz ii jv su ig yo wo to", chinese, 0},
    {"fr pt", french, MANY},
    {"hi bn as fa am gu kn zu", hindi, 0},
    {"is mk", icelandic, 0},
    {"hr sr bs sh", croatian, FEW},
    {"ru uk be", russian, FEW | MANY},
    {"pl", polish, FEW | MANY},
    {"cs sk", czech, FEW | MANY},
    {"ro mo", romanian, FEW},
    {"lt", lithuanian, FEW | MANY},
    {"lv", latvian, 0},
    {"sl", slovenian, TWO | FEW},
    {"he iw", hebrew, TWO},
    {"ar", arabic, TWO | FEW | MANY},
    {"es it ca pt-pt", spanish, MANY},
    {"hy ff kab", armenian, 0},
    {"da", danish, 0},
    {"pa ak ln mg ti", punjabi, 0},
    {"si", sinhala, 0},
    {"fil tl ceb", filipino, 0},
    {"se iu", sami, TWO},
    {"ga", irish, TWO | FEW | MANY},
    {"gd", gaelic, TWO | FEW},
    {"cy", welsh, TWO | FEW | MANY},
    {"mt", maltese, TWO | FEW | MANY},
};

static bool find_rule(const char *language, size_t length, TmPluralRule *rule) {
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        for (const char *at = rules[i].languages; *at != '\0'; at += strspn(at, " ")) {
            size_t own = strcspn(at, " ");
            if (own == length && g_ascii_strncasecmp(at, language, length) == 0) {
                *rule = (TmPluralRule)i;
                return true;
            }
            at += own;
        }
    }
    return false;
}

TmPluralRule tm_plural_rule(const char *language) {
    TmPluralRule rule = 0;
    if (language != NULL && !find_rule(language, strlen(language), &rule))
        find_rule(language, strcspn(language, "-"), &rule);
    return rule;
}

bool tm_plural_rule_has(TmPluralRule rule, TmPluralForm form) {
    return form <= TM_FORM_ZERO || (rules[rule].more_forms & 1U << form) != 0;
}

TmSlot tm_plural(TmPluralRule rule, TmReal count, const TmSlot forms[TM_PLURAL_FORM_COUNT]) {
    TmPluralForm form = rules[rule].form_of(count_of(count));
    if (count == 0 && forms[TM_FORM_ZERO].text != NULL)
        form = TM_FORM_ZERO;
    bool is_optional = form == TM_FORM_ZERO || form == TM_FORM_MANY;
    return is_optional && forms[form].text == NULL ? forms[TM_FORM_OTHER] : forms[form];
}
