/* The parts of other worlds: a player, and a bank. */
#pragma once

#include "run/save/arrival.h"

/* Reads the player into the world, within a cascade, and returns what is left to do. NULL after adding an error. */
TmResumption *tm_read_traveller(TmWorld *world, TmArrival *arrival, TmDiagnostics *errors);
/* False after adding an error, with the inbox as it was. */
bool tm_read_bank(TmWorld *world, const TmSaveText *text, TmDiagnostics *errors);
