/* The options of the built-in presets that trigmap.h has no enum for. model/builtins.c holds them to the XML. */
#pragma once

typedef enum TmCause { TM_WALKED, TM_TELEPORTED, TM_DIED, TM_REMOVED, TM_HIDDEN } TmCause;

enum { TM_MOMENT_STARTS, TM_MOMENT_ENDS };

/* The shorter comes first. */
typedef enum TmLifetime { TM_LASTS_PHASE, TM_LASTS_BEHAVIOR } TmLifetime;
