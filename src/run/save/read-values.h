/* Values and alarms in a save. */
#pragma once

#include "run/save/reader.h"

/* How values are read: a group in the inbox isn't its holder's own yet, and may hold units that are still to come. */
typedef enum TmOwning { TM_OWNED, TM_LOOSE } TmOwning;

TmXY tm_scan_xy(TmReader *reader);
/* What follows the word of a circle or a rectangle. */
TmShape tm_scan_shape(TmReader *reader, bool is_circle);
TmRegion *tm_restore_region(TmReader *reader);
void tm_restore_value(TmReader *reader, const TmType *type, TmSlot *to, TmOwning owning);
/* Of the save's entry with this number, which the map has too. */
void tm_restore_member(TmReader *reader, const TmNames *members, uint32_t saved, TmSlot *to, TmOwning owning);
/* Leaves alone those that the save doesn't have. */
void tm_restore_members(TmReader *reader, const TmNames *members, TmSlot *slots, TmOwning owning);
/* Gives those their constant defaults, or else their types' zeros. */
void tm_fill_members(TmReader *reader, const TmNames *members, TmSlot *slots);
/* One that the save doesn't have, after all those that it has for that instant. */
void tm_add_alarm(TmReader *reader, TmAlarm *alarm, int64_t delay);
/* Whether the save has an alarm next. With NULL it is passed over. */
bool tm_restore_alarm(TmReader *reader, TmAlarm *alarm);

/* The same for one that may be frozen. An edit may have changed whether it should be, and `is_stopped` decides. */
bool tm_restore_clock(TmReader *reader, TmAlarm *alarm, bool is_stopped);
