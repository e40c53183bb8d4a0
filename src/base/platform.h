/* Owns all that differs between systems and that GLib doesn't cover. platform-posix.c and platform-windows.c each
 * implement it.
 *
 * A path is UTF-8 on Windows and bytes elsewhere. Trigmap spells its own paths with '/' on every system, as in
 * "C:/maps/a.xml": paths.h has the calls that keep to that. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef G_OS_WIN32
enum { TM_ON_WINDOWS = true };
#else
enum { TM_ON_WINDOWS = false };
#endif

/* == Files. A call that fails leaves the cause in errno. == */

typedef struct TmFileStatus {
    bool is_regular, is_folder, is_read_only;
    uint64_t device, number; /* together, the same for all paths and links to one file */
    uint64_t size;
    uint64_t modified; /* in the finest unit that the system has */
} TmFileStatus;

/* Both follow links. */
bool tm_file_status(const char *path, TmFileStatus *status);
bool tm_descriptor_status(int descriptor, TmFileStatus *status);

/* Absolute, through every link, and on Windows in the letter case that is on the disk. NULL if there is no such file.
 * The caller frees it. */
char *tm_real_path(const char *path);

/* A descriptor for binary reading, or -1. For a path that isn't trusted it neither waits for a pipe's writer nor
 * follows a last link. */
int tm_open_to_read(const char *path, bool is_trusted);

/* Whether this user may change the file, or make files in the folder. */
bool tm_may_write(const char *path);

/* Puts a new regular file in the path's place in one step, with the old one's permissions, and waits for the disk.
 * Returns NULL, or else the cause of the failure, which is never freed. Outputs go through replace.h. */
const char *tm_write_atomically(const char *path, const void *bytes, size_t size);

/* == Memory and time. Running out of memory aborts. == */

/* The alignment is a power of two. It isn't zeroed. */
void *tm_alloc_aligned(size_t size, size_t alignment);
void tm_free_aligned(void *memory);

/* Memory that is mapped by itself. The size and the alignment, a power of two, are multiples of 64 KiB. */
void *tm_map_pages(size_t size, size_t alignment);
void tm_unmap_pages(void *memory, size_t size);
/* Asks for huge pages for a part of such memory, where the system gives those on request. */
void tm_prefer_huge_pages(void *memory, size_t size);
/* Gives the pages of a part of such memory back to the system. They may be used again, with their contents lost. */
void tm_release_pages(void *memory, size_t size);

/* Of a clock that never goes back. */
uint64_t tm_nanoseconds(void);

/* == The process. These are for the commands: a library must leave its host's signals and streams alone. == */

/* Makes the standard streams binary and a console UTF-8, and returns the arguments, to be freed by g_strfreev(). On
 * Windows they are UTF-8 with their wildcards expanded, which its shells leave to each program. */
char **tm_start_process(char **argv);

bool tm_is_terminal(FILE *stream);
/* Whether it is a terminal that obeys the escape sequences for colors and for wiping a line. */
bool tm_takes_escapes(FILE *stream);

bool tm_process_lives(int64_t id);

/* From now on a write to a closed pipe only fails. */
void tm_ignore_closed_pipes(void);
/* The same; and Ctrl-C, a request to terminate and the closing of the terminal are only noted, so that a command can
 * write its outputs first. */
void tm_note_interrupts(void);
bool tm_was_interrupted(void);

typedef enum TmInputResult { TM_NO_INPUT_YET, TM_SOME_INPUT, TM_END_OF_INPUT, TM_FAILED_INPUT } TmInputResult;

/* Appends what has come on standard input. If nothing has, it waits for up to so long, or with -1 for ever, but not
 * past an interrupt. It doesn't mix with reading through stdio. A failure leaves its cause in errno. */
TmInputResult tm_read_input(GString *input, int milliseconds);
/* Waits for so long, but not past an interrupt. */
void tm_pause(int milliseconds);
