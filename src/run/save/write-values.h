/* Values and alarms, into a save. */
#pragma once

#include "run/save/writer.h"

/* The object's number among the shared ones; it is given one if it is new. */
uint32_t tm_share(TmWriter *writer, const void *object, bool *is_new);
void tm_reach_unit(TmWriter *writer, int64_t place);
void tm_write_unit(TmWriter *writer, int64_t place);
void tm_write_player(TmWriter *writer, int64_t player);
/* It is given one if it is new. 0 stays 0. */
uint32_t tm_number_of(TmNumbering *numbering, int64_t id);
/* Nothing if the world has no calendar. */
void tm_write_clock(TmWriter *writer);
void tm_write_region(TmWriter *writer, const TmRegion *region);
void tm_write_value(TmWriter *writer, const TmType *type, const TmSlot *value);
void tm_write_members(TmWriter *writer, const TmNames *members, const TmSlot *slots);
void tm_rank_alarms(TmWriter *writer);
void tm_write_alarm(TmWriter *writer, const TmAlarm *alarm);
