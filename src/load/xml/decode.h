/* Turns a file's bytes into UTF-8, in the encoding that XML gives the file: that of its byte order mark, else the one
 * that it declares, else UTF-8. It owns the rule 'wrong-encoding'. No file ever loads in a guessed encoding. */
#pragma once

#include "base/diagnostics.h"

/* What is wrong with a file's bytes. It is reported once the caller has said where the source was included. */
typedef struct TmEncodingFault {
    char *message; /* NULL if nothing is */
    char *help;
    uint32_t start, end;
    bool mislabelled; /* the source is whole, and only its label, from start to end, has to become "UTF-8" */
} TmEncodingFault;

/* Takes over the bytes, which are from g_malloc() and followed by a NUL. There is always a source, if only to quote. */
TmSource *tm_decode(const char *path, char *bytes, size_t size, TmEncodingFault *fault);
/* The same for a table, which can't declare its encoding. The label is the one that the map gives it, or NULL. A byte
 * order mark wins over that. */
TmSource *tm_decode_table(const char *path, char *bytes, size_t size, const char *label, TmEncodingFault *fault);
bool tm_is_known_encoding(const char *label);
/* Whether it starts with a tag, as no table does. */
bool tm_looks_like_xml(const TmSource *source);
/* Reports the fault, if there is one, and frees its parts. */
void tm_report_encoding(TmDiagnostics *diagnostics, TmSource *source, TmEncodingFault *fault);
