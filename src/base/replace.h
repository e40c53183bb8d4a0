/* Owns the way that an output reaches a file, so that a failure loses nothing. */
#pragma once

#include <stdio.h>

/* Replaces a file atomically: afterwards it is either whole, or as it was. It keeps its mode, and its owner and group
 * as far as this user may give them. A symbolic link is followed, and a device or pipe is simply written to.
 * Returns NULL, or else the cause of the failure, which is never freed. */
const char *tm_replace_file(const char *path, const void *bytes, size_t size);

/* Why tm_replace_file() is bound to fail, or NULL. It changes nothing. */
const char *tm_why_unwritable(const char *path);

/* For an output that grows during a game and must survive a crash: replaces the file by an empty one, and opens that.
 * Returns NULL or the cause, as above. */
const char *tm_open_stream(const char *path, FILE **stream);
/* Returns NULL, or else why some of the stream was lost. */
const char *tm_close_stream(FILE *stream);

/* Where a path's symbolic links lead, even if that file is yet to be made. The caller frees it. */
char *tm_follow_links(const char *path);
