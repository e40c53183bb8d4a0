/* Owns which buttons each player has been shown, and fails a test that presses any other. */
#pragma once

#include "tools/test/state.h"

typedef struct TmButtons TmButtons;

TmButtons *tm_buttons_new(const TmMap *map);
void tm_buttons_free(TmButtons *buttons);
/* Each of these is given all of its kind, and picks out what is about buttons. */
void tm_buttons_note_output(TmTestRunner *runner, const trigmap_sandbox_output *output);
void tm_buttons_note_node(TmTestRunner *runner, const TmNodeVisit *visit);
void tm_buttons_check_press(TmTestRunner *runner, const TmObservedCall *call);
