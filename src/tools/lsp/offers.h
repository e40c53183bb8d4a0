/* The list that answers a request for completions. It owns the items' order and their JSON, and keeps the list short
 * where a map has thousands of names. */
#pragma once

#include "tools/lsp/request.h"

/* The protocol's CompletionItemKind. */
typedef enum TmOfferKind {
    TM_OFFER_FUNCTION = 3,
    TM_OFFER_FIELD = 5,
    TM_OFFER_VARIABLE = 6,
    TM_OFFER_CLASS = 7,
    TM_OFFER_PROPERTY = 10,
    TM_OFFER_VALUE = 12,
    TM_OFFER_KEYWORD = 14,
    TM_OFFER_PATH = 17,
    TM_OFFER_OPTION = 20,
    TM_OFFER_CONSTANT = 21,
    TM_OFFER_EVENT = 23
} TmOfferKind;

/* The order of the list. */
typedef enum TmRank { TM_RANK_FITTING, TM_RANK_NEAR, TM_RANK_FAR } TmRank;

typedef struct TmOffer {
    const char *label;
    TmOfferKind kind;
    TmRank rank;
    const char *text;    /* to insert, if not the label */
    const char *snippet; /* to insert instead, if the editor can; or NULL */
    const char *detail;
    const TmElement *declaration;
    bool shows_signature; /* of the declaration, as its detail */
    const TmType *type;   /* for that signature, or NULL */
} TmOffer;

typedef struct TmOffers {
    GArray *items; /* of TmOffer */
    GHashTable *labels;
    GStringChunk *texts;
} TmOffers;

TmOffers tm_offers_new(void);
void tm_offers_clear(TmOffers *offers);
/* Copies its texts. Of two with one label, the first stays. */
void tm_offer(TmOffers *offers, TmOffer offer);
/* The answer, whose items replace `word`. If they are too many, it has the best for what is typed up to the cursor, and
 * tells the editor to ask again at the next key. */
json_t *tm_offers_json(TmOffers *offers, const TmServer *server, TmSpan word, uint32_t cursor);
