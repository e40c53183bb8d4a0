/* The lines that a player types under --play. */
#pragma once

#include "cli/run/session.h"

typedef struct TmConsole {
    TmSession *session;
    trigmap_time paused_until; /* /wait takes no line before this time */
    bool quit;
} TmConsole;

#define TM_CONSOLE_HINT "Type a line to chat, /press BUTTON, /move UNIT X,Y, /units, /help or /quit."

/* Reports the facts that a line stands for, or says on standard error what is wrong with it. */
void tm_console_line(TmConsole *console, const char *line);
void tm_console_say(const TmConsole *console, const char *format, ...) G_GNUC_PRINTF(2, 3);
