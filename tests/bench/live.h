/* The rules of the live zone, as live.lua has them, and what live.c asks of a game that plays it in C. */
#pragma once

#include "bench/contest.h"

enum { LEASH = 15, REACH = 2, GUARD_SPEED = 4, HERO_SPEED = 6, COOLDOWN_MS = 1000, TICKS_PER_TURN = 50 };

Spot live_place(void);
/* Where a hero goes next. Returns in how many ticks. */
int live_turn(Spot from, Spot *to);

/* The game places `size` guards and then `others` heroes. */
void live_begin(const Task *task, double side);
/* The heroes from `first` on turn, with this gap between them. */
void live_tick(int tick, int first, int gap);
int64_t live_fights(void);
