/* Reads what changes a unit for a while, and what that lasts for. */
#pragma once

#include "run/save/initial-values.h"
#include "run/save/reader.h"

/* The unit is alive, and its fields have been read. */
void tm_restore_modified_fields(TmReader *reader, uint32_t place, const TmInitialValues *initial);
/* Of an order or a modifier, if it has one. The link is made when all the givers are there. */
void tm_restore_lifetime(TmReader *reader, TmTopic topic, uint64_t serial, void *given, TmLink **lasts);
void tm_join_givers(TmReader *reader);
