/* Brings what an edit has added or changed into a world that was carried over. Nothing has its turn until every value
 * is there and every trigger is in force. */
#pragma once

#include "run/save/resume.h"

bool tm_new_values_ask_host(const TmWorld *world, const TmResumption *resumption);
/* Gives new variables and locals their initial values, and takes them off the list. */
void tm_give_new_values(TmWorld *world, TmResumption *resumption);
/* What must be done before the host is called, which may move units and end runs. */
void tm_begin_catching_up(TmWorld *world, const TmResumption *resumption);
void tm_catch_up(TmWorld *world, TmResumption *resumption);
