/* platform.h on Linux, macOS and other POSIX systems. */
#define _DEFAULT_SOURCE /* for madvise() and MAP_ANONYMOUS */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static uint64_t in_nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

/* == Files == */

static bool describe(const struct stat *file, TmFileStatus *status) {
    *status = (TmFileStatus){.is_regular = S_ISREG(file->st_mode),
                             .is_folder = S_ISDIR(file->st_mode),
                             .is_read_only = !(file->st_mode & 0222),
                             .device = (uint64_t)file->st_dev,
                             .number = file->st_ino,
                             .size = (uint64_t)file->st_size,
                             .modified = in_nanoseconds(file->st_mtim)};
    return true;
}

bool tm_file_status(const char *path, TmFileStatus *status) {
    struct stat file;
    return stat(path, &file) == 0 && describe(&file, status);
}

bool tm_descriptor_status(int descriptor, TmFileStatus *status) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && describe(&file, status);
}

/* g_free() is free() since GLib 2.46. */
char *tm_real_path(const char *path) {
    return realpath(path, NULL);
}

int tm_open_to_read(const char *path, bool is_trusted) {
    return open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (is_trusted ? 0 : O_NOFOLLOW | O_NONBLOCK));
}

bool tm_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

/* Only root may give a file away, but any member of a group may give it to that group. */
static const char *restore_permissions(const char *path, const struct stat *old) {
    int descriptor = open(path, O_WRONLY | O_NOFOLLOW);
    bool restored = descriptor >= 0 &&
                    (fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0 || errno == EPERM || errno == EINVAL) &&
                    (fchmod(descriptor, old->st_mode & 0777) == 0 || errno == EPERM);
    const char *cause = restored ? NULL : g_strerror(errno);
    if (descriptor >= 0)
        close(descriptor);
    return cause;
}

const char *tm_write_atomically(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* Until the new file is in the old one's group, no group may read it. */
    int mode = exists ? (int)(old.st_mode & 0707) | 0200 : 0666;
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &error)) {
        /* The start of GLib's message names its temporary file, which means nothing to the user. */
        const char *cause = g_strrstr(error->message, ": ");
        return g_intern_string(cause ? cause + 2 : error->message);
    }
    return exists ? restore_permissions(path, &old) : NULL;
}

/* == Memory and time == */

void *tm_alloc_aligned(size_t size, size_t alignment) {
    void *memory = NULL;
    if (posix_memalign(&memory, alignment, size) != 0)
        g_error("failed to allocate %zu bytes", size);
    return memory;
}

void tm_free_aligned(void *memory) {
    free(memory);
}

void *tm_map_pages(size_t size, size_t alignment) {
    char *start = mmap(NULL, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        g_error("failed to allocate %zu bytes", size);
    size_t before = -(uintptr_t)start & (alignment - 1);
    if (before > 0)
        munmap(start, before);
    munmap(start + before + size, alignment - before);
    return start + before;
}

void tm_unmap_pages(void *memory, size_t size) {
    munmap(memory, size);
}

void tm_prefer_huge_pages(G_GNUC_UNUSED void *memory, G_GNUC_UNUSED size_t size) {
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
}

void tm_release_pages(void *memory, size_t size) {
#ifdef MADV_NOHUGEPAGE
    /* Or the system would fill the gap again, to make its huge page whole. */
    madvise(memory, size, MADV_NOHUGEPAGE);
#endif
    madvise(memory, size, MADV_DONTNEED);
}

uint64_t tm_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return in_nanoseconds(now);
}

/* == The process == */

char **tm_start_process(char **argv) {
    /* A file that outgrows its limit is then reported, and its unfinished copy removed. */
    signal(SIGXFSZ, SIG_IGN);
    return g_strdupv(argv);
}

bool tm_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool tm_takes_escapes(FILE *stream) {
    return tm_is_terminal(stream) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool tm_process_lives(int64_t id) {
    return id > 0 && id == (pid_t)id && (kill((pid_t)id, 0) == 0 || errno == EPERM);
}

void tm_ignore_closed_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}

static volatile sig_atomic_t interrupted;
/* The flag alone would miss a signal that comes just before a long wait. */
static int wake_pipe[2] = {-1, -1};

static void on_signal(G_GNUC_UNUSED int number) {
    int saved = errno;
    if (!interrupted) {
        interrupted = 1;
        (void)!write(wake_pipe[1], "", 1);
    }
    errno = saved;
}

void tm_note_interrupts(void) {
    if (pipe(wake_pipe) != 0)
        return;
    /* Without SA_RESTART, so that a write to a stalled reader gives way too. */
    struct sigaction action = {.sa_handler = on_signal}, hangup;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup the command is meant to go on. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    /* Ctrl-C also ends the program that reads the output, as in `map-run ... | tee log`. */
    tm_ignore_closed_pipes();
}

bool tm_was_interrupted(void) {
    return interrupted;
}

/* Whether the descriptor can be read. poll() passes over one that is -1. */
static bool await(int descriptor, int milliseconds) {
    struct pollfd sources[] = {{descriptor, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
    return poll(sources, G_N_ELEMENTS(sources), milliseconds) > 0 && sources[0].revents;
}

TmInputResult tm_read_input(GString *input, int milliseconds) {
    if (!await(STDIN_FILENO, milliseconds))
        return TM_NO_INPUT_YET;
    char bytes[16 * 1024];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count < 0)
        return errno == EINTR || errno == EAGAIN ? TM_NO_INPUT_YET : TM_FAILED_INPUT;
    g_string_append_len(input, bytes, count);
    return count > 0 ? TM_SOME_INPUT : TM_END_OF_INPUT;
}

void tm_pause(int milliseconds) {
    await(-1, milliseconds);
}
