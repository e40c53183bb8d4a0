/* A file's bytes as UTF-8. */
#ifndef TM_LOAD_XML_DECODE_H
#define TM_LOAD_XML_DECODE_H

#include "base/diagnostics.h"

/* What is wrong with a file's bytes. It is reported once the caller has said where the source was included. */
typedef struct TmEncodingFault {
    char *message; /* NULL if nothing is */
    char *help;
    uint32_t start, end;
    bool readable; /* the text is all but surely what was meant */
} TmEncodingFault;

/* Takes over the bytes, which are from g_malloc() and followed by a NUL. There is always a source, if only to quote. */
TmSource *tm_decode(const char *path, char *bytes, size_t size, TmEncodingFault *fault);
/* Reports the fault, if there is one, and frees its parts. */
void tm_report_encoding(TmDiagnostics *diagnostics, TmSource *source, TmEncodingFault *fault);

/* The length of the blank lines and spare byte order marks before a file's first tag. */
uint32_t tm_leading_blanks(const char *text);

#endif
