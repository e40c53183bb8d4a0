/* Memory that is handed out piece by piece and freed all at once. */
#pragma once

#include <glib.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All zero is an empty arena. */
typedef struct TmArena {
    struct TmArenaBlock *blocks;
    char *next, *end;
    size_t bytes; /* taken from the system */
} TmArena;

enum { TM_ARENA_ALIGNMENT = 8 };

/* For tm_arena_take(), when the piece may not fit in the current block. */
void *tm_arena_grow(TmArena *arena, size_t size);

/* Aligned to 8 bytes, and not zeroed. */
static inline void *tm_arena_take(TmArena *arena, size_t size) {
    /* What is left is a multiple of the alignment, so a size that fits still does when it is rounded up. */
    if (G_UNLIKELY(size == 0 || size > (uintptr_t)arena->end - (uintptr_t)arena->next || arena->next == NULL))
        return tm_arena_grow(arena, size);
    char *piece = arena->next;
    arena->next += (size + TM_ARENA_ALIGNMENT - 1) & ~(size_t)(TM_ARENA_ALIGNMENT - 1);
    return piece;
}

/* Zeroed. */
static inline void *tm_arena_alloc(TmArena *arena, size_t size) {
    return memset(tm_arena_take(arena, size), 0, size);
}

void *tm_arena_copy(TmArena *arena, const void *bytes, size_t size);
char *tm_arena_strdup(TmArena *arena, const char *text);
char *tm_arena_strndup(TmArena *arena, const char *text, size_t length);
char *tm_arena_printf(TmArena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *tm_arena_vprintf(TmArena *arena, const char *format, va_list args) G_GNUC_PRINTF(2, 0);
/* Forgets every piece, but keeps one small block for the next ones. Cheap on an empty arena. */
void tm_arena_reset(TmArena *arena);
void tm_arena_free(TmArena *arena);

#define TM_NEW(arena, type) ((type *)tm_arena_alloc((arena), sizeof(type)))
#define TM_NEW_ARRAY(arena, type, count) ((type *)tm_arena_alloc((arena), sizeof(type) * (size_t)(count)))
