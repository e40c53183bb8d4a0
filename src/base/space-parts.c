/* What the spatial indexes share among themselves: lists of hits and rosters. */
#include "base/space-parts.h"

void tm_hits_add(TmHits *hits, TmHit hit) {
    if (hits->count == hits->capacity) {
        hits->capacity = MAX(hits->capacity * 2, 16);
        hits->at = g_renew(TmHit, hits->at, hits->capacity);
    }
    hits->at[hits->count++] = hit;
}

uint32_t tm_roster_add(TmRoster *roster, TmXY at, void *thing) {
    if (roster->points == NULL)
        roster->points = tm_points_new();
    uint32_t id = roster->first_free;
    if (roster->count < roster->used)
        roster->first_free = roster->seats[id].next_free;
    else
        id = roster->used++;
    if (id == roster->capacity) {
        roster->capacity += roster->capacity / 2 + 4;
        roster->seats = g_renew(union TmRosterSeat, roster->seats, roster->capacity);
    }
    roster->count++;
    roster->seats[id].thing = thing;
    tm_points_move(roster->points, id, NULL, &at);
    return id;
}

void tm_roster_remove(TmRoster *roster, uint32_t id, TmXY at) {
    if (--roster->count == 0) {
        tm_roster_clear(roster);
        return;
    }
    tm_points_move(roster->points, id, &at, NULL);
    roster->seats[id].next_free = roster->first_free;
    roster->first_free = id;
}

void tm_roster_clear(TmRoster *roster) {
    tm_points_free(roster->points);
    g_free(roster->seats);
    *roster = (TmRoster){0};
}

size_t tm_roster_bytes(const TmRoster *roster) {
    return roster->points != NULL ? tm_points_bytes(roster->points) + roster->capacity * sizeof *roster->seats : 0;
}
