/* Gathers completions, chooses among them, and writes them. */
#include "tools/lsp/offers.h"

#include "base/names.h"
#include "tools/lsp/describe.h"

#include <string.h>

/* An ordinary map's list is sent whole, for the editor to filter. A longer one is cut kind by kind, so that thousands
 * of behaviors don't crowd out a unit's fields. */
enum { MOST_SENT_WHOLE = 400, MOST_OF_A_KIND = 60 };

TmOffers tm_offers_new(void) {
    return (TmOffers){g_array_new(FALSE, FALSE, sizeof(TmOffer)), tm_name_table_new(), g_string_chunk_new(4096)};
}

void tm_offers_clear(TmOffers *offers) {
    g_array_unref(offers->items);
    g_hash_table_unref(offers->labels);
    g_string_chunk_free(offers->texts);
}

void tm_offer(TmOffers *offers, TmOffer offer) {
    if (g_hash_table_contains(offers->labels, offer.label))
        return;
    const char **texts[] = {&offer.label, &offer.text, &offer.snippet, &offer.detail};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = *texts[i] ? g_string_chunk_insert(offers->texts, *texts[i]) : NULL;
    g_hash_table_add(offers->labels, (char *)offer.label);
    g_array_append_val(offers->items, offer);
}

/* == Choosing == */

typedef enum Match { WHOLE, AT_START, INSIDE, SCATTERED, NO_MATCH } Match;

/* As editors filter: the typed characters must come in their order, in either case. `typed` is folded already. */
static Match match_of(const char *label, const char *typed) {
    g_autofree char *folded = g_utf8_casefold(label, -1);
    const char *found = strstr(folded, typed);
    if (found)
        return found > folded ? INSIDE : folded[strlen(typed)] ? AT_START : WHOLE;
    for (const char *at = folded; *at && *typed; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) == g_utf8_get_char(typed))
            typed = g_utf8_next_char(typed);
    return *typed ? NO_MATCH : SCATTERED;
}

typedef struct Candidate {
    const TmOffer *offer;
    Match match;
} Candidate;

static int compare_labels(const void *one, const void *other) {
    return strcmp(((const TmOffer *)one)->label, ((const TmOffer *)other)->label);
}

static int compare_candidates(const void *one, const void *other) {
    const Candidate *a = one, *b = other;
    if (a->match != b->match)
        return (int)a->match - (int)b->match;
    return a->offer->rank != b->offer->rank ? (int)a->offer->rank - (int)b->offer->rank
                                            : compare_labels(a->offer, b->offer);
}

static void keep_best(TmOffers *offers, const char *typed) {
    g_autofree char *folded = g_utf8_casefold(typed, -1);
    g_autoptr(GArray) all = g_steal_pointer(&offers->items);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < all->len; i++) {
        const TmOffer *offer = &g_array_index(all, TmOffer, i);
        Candidate candidate = {offer, match_of(offer->label, folded)};
        if (candidate.match != NO_MATCH)
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    offers->items = g_array_new(FALSE, FALSE, sizeof(TmOffer));
    guint counts[TM_OFFER_EVENT + 1] = {0};
    for (guint i = 0; i < candidates->len; i++) {
        const TmOffer *offer = g_array_index(candidates, Candidate, i).offer;
        if (counts[offer->kind]++ < MOST_OF_A_KIND)
            g_array_append_vals(offers->items, offer, 1);
    }
}

/* == Writing == */

static json_t *offer_json(const TmOffer *offer, const TmClient *client, json_t *range) {
    enum { SNIPPET_FORMAT = 2 };
    bool as_snippet = offer->snippet && client->takes_snippets;
    const char *text = as_snippet ? offer->snippet : offer->text ? offer->text : offer->label;
    TmOfferKind kind =
        offer->kind > TM_OFFER_PATH && !client->takes_later_completion_kinds ? TM_OFFER_VALUE : offer->kind;
    g_autofree char *order = g_strdup_printf("%d%s", offer->rank, offer->label);
    g_autofree char *signature = offer->shows_signature ? tm_signature_of(offer->declaration, offer->type) : NULL;
    json_t *edit = tm_json_object("range", json_incref(range), "newText", tm_json_text(text), NULL);
    return tm_json_object(
        "label", tm_json_text(offer->label), "kind", json_integer(kind), "sortText", tm_json_text(order), "detail",
        tm_json_text(signature ? signature : offer->detail), "documentation",
        tm_description_of(client->language, client->markdown_in_completions, NULL, offer->declaration), "textEdit",
        edit, "insertTextFormat", as_snippet ? json_integer(SNIPPET_FORMAT) : NULL, NULL);
}

json_t *tm_offers_json(TmOffers *offers, const TmServer *server, TmSpan word, uint32_t cursor) {
    bool is_cut = offers->items->len > MOST_SENT_WHOLE;
    if (is_cut) {
        g_autofree char *typed = tm_span_text((TmSpan){word.source, word.start, MAX(word.start, cursor)});
        keep_best(offers, typed);
    }
    g_array_sort(offers->items, compare_labels);
    g_autoptr(json_t) range = tm_range_of(server, word);
    json_t *items = json_array();
    for (guint i = 0; i < offers->items->len; i++)
        json_array_append_new(items, offer_json(&g_array_index(offers->items, TmOffer, i), &server->client, range));
    return is_cut ? tm_json_object("isIncomplete", json_true(), "items", items, NULL) : items;
}
