/* A file's text, and places in it. */
#pragma once

#include "trigmap.h"

typedef struct TmSource TmSource;

/* Bytes of a source's text. All zero is no place. */
typedef struct TmSpan {
    TmSource *source;
    uint32_t start, end;
} TmSpan;

/* Counted: a map and its diagnostics each keep their sources alive. */
struct TmSource {
    char *path;
    char *text; /* UTF-8 with no BOM, ended by a NUL; lines end as in the file, in LF, CRLF or CR */
    uint32_t length;
    char *encoding; /* of the file's bytes, as iconv names it; from g_malloc(), and freed with the source */
    bool had_bom;
    bool embedded;      /* part of the engine, so the path names no file and the text is static */
    TmSpan included_at; /* where another file first took it in */
    uint32_t order;     /* among the files of its map, as they were opened */
    struct TmLines *lines;
};

/* Takes over the text, which is from g_malloc(), and copies the path. */
TmSource *tm_source_new(const char *path, char *text, uint32_t length);
TmSource *tm_source_retain(TmSource *source);
void tm_source_release(TmSource *source);

/* Quick on any line, however long. The place's file is NULL for no place. */
trigmap_place tm_span_place(TmSpan span);
/* A whole line, counted from 1, without its line end. Past the last, it is empty. */
TmSpan tm_source_line(TmSource *source, uint32_t line);
