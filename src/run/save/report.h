/* What a reload tells its host. Notices with one text are gathered into one warning, with all whom they concern. */
#pragma once

#include "run/save/reader.h"

typedef struct TmNotice TmNotice;

/* Something in the save has no place in the map. Unless the save is being carried over, that rejects it. What only a
 * change to one of the engine's libraries has taken away is no loss, and gives NULL. */
TmNotice *tm_drop(TmReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same with a place in the edited map, and a whole message. */
TmNotice *tm_notify(TmReader *reader, TmSpan span, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The holder in hand is concerned anyway. NULL is fine. */
void tm_concerns(TmNotice *notice, TmHolder holder);
void tm_report_notices(TmReader *reader);
void tm_notice_free(void *notice);
