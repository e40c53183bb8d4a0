/* The words in which map-run tells of a game, shared by --account and --play. */
#pragma once

#include "cli/run/session.h"

/* A unit's field as a map would print it. The caller frees it. */
char *tm_account_field(const TmSession *session, trigmap_unit unit, const char *field);
/* A unit's current order with its arguments, such as "move to gate", or NULL if it has none or, where a kind is
 * given, one of another kind. The caller frees it. */
char *tm_account_order(const TmSession *session, trigmap_unit unit, const char *kind);
/* Prints why the game stopped. */
void tm_account_ending(TmSession *session);

/* Tells a terminal how a game ended, as --account does. */
extern const TmFeature tm_ending_feature;
