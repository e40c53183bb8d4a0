/* What the fuzzing targets share. Each is linked with libFuzzer by `make fuzz`, and with replay.c by `make check`. */
#pragma once

#include "proof/play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Small enough that an input can reach each of them, and is soon done. */
trigmap_limits small_limits(void);
/* Loads a map. It must give errors or else play the same with plain graphs, with no trace and with the collector. */
void try_map(const void *text, size_t size);
enum { MAP_COUNT = 64 };
/* The map of a seed below MAP_COUNT. Loading is slow, so each is kept. */
trigmap_map *generated_map(unsigned seed, bool plain);
/* Takes a line with such a seed off the front of an input. NULL if it has no line. */
trigmap_map *take_map_line(const uint8_t **data, size_t *size);
/* Adds the last line of a save. */
void append_checksum(GString *save);
/* Makes a save of a text, whose checksum is made right first. NULL if it is refused. */
trigmap_save *open_save(const char *text, size_t size);
/* Each diagnostic must have a rule and a message, and print as UTF-8. */
void check_diagnostics(const trigmap_diagnostics *list);
