/* platform.h on Windows. */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* == Files == */

/* Moves Windows' last error to errno, and returns false. */
static bool fail(void) {
    static const struct {
        DWORD error;
        int number;
    } causes[] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                  {ERROR_PATH_NOT_FOUND, ENOENT},
                  {ERROR_INVALID_NAME, ENOENT},
                  {ERROR_INVALID_DRIVE, ENOENT},
                  {ERROR_BAD_PATHNAME, ENOENT},
                  {ERROR_ACCESS_DENIED, EACCES},
                  {ERROR_SHARING_VIOLATION, EACCES},
                  {ERROR_WRITE_PROTECT, EROFS},
                  {ERROR_DISK_FULL, ENOSPC},
                  {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
                  {ERROR_CANT_RESOLVE_FILENAME, ELOOP},
                  {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG}};
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].error == error)
            errno = causes[i].number;
    return false;
}

/* What isn't UTF-8 becomes the empty path, which names no file. */
static wchar_t *widen(const char *path) {
    wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    return wide ? wide : g_new0(wchar_t, 1);
}

/* A file or a folder, or NULL. It is shared in every way, so that an editor can save it meanwhile. */
static HANDLE open_existing(const char *path, DWORD access) {
    g_autofree wchar_t *wide = widen(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return file != INVALID_HANDLE_VALUE || fail() ? file : NULL;
}

static char *path_of(HANDLE file) {
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    g_autofree wchar_t *wide = g_new0(wchar_t, size + 1);
    g_autofree char *path =
        GetFinalPathNameByHandleW(file, wide, size, 0) ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) : NULL;
    if (!path)
        return NULL;
    g_strdelimit(path, "\\", '/');
    return g_str_has_prefix(path, "//?/UNC/") ? g_strconcat("/", path + strlen("//?/UNC"), NULL)
                                              : g_strdup(path + strlen("//?/"));
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32U | low;
}

static bool describe(HANDLE file, TmFileStatus *status) {
    BY_HANDLE_FILE_INFORMATION about;
    *status = (TmFileStatus){0};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    if (!GetFileInformationByHandle(file, &about))
        return fail();
    status->is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    status->is_regular = !status->is_folder;
    status->is_read_only = about.dwFileAttributes & FILE_ATTRIBUTE_READONLY;
    status->device = about.dwVolumeSerialNumber;
    status->number = join(about.nFileIndexHigh, about.nFileIndexLow);
    status->size = join(about.nFileSizeHigh, about.nFileSizeLow);
    status->modified = join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    /* Some network drives don't number their files. */
    g_autofree char *path = status->number == 0 ? path_of(file) : NULL;
    status->number = path ? g_str_hash(path) : status->number;
    return true;
}

bool tm_file_status(const char *path, TmFileStatus *status) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return false;
    bool described = describe(file, status);
    CloseHandle(file);
    return described;
}

bool tm_descriptor_status(int descriptor, TmFileStatus *status) {
    return describe((HANDLE)_get_osfhandle(descriptor), status);
}

char *tm_real_path(const char *path) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return NULL;
    char *real = path_of(file);
    CloseHandle(file);
    errno = real ? errno : ENODEV;
    return real;
}

/* Opening a pipe never waits here, and none lies among the files. */
int tm_open_to_read(const char *path, G_GNUC_UNUSED bool is_trusted) {
    HANDLE file = open_existing(path, GENERIC_READ);
    int descriptor = file ? _open_osfhandle((intptr_t)file, O_RDONLY | O_BINARY | O_NOINHERIT) : -1;
    if (file && descriptor < 0)
        CloseHandle(file);
    return descriptor;
}

/* For a folder, the right to write data is the right to add a file. */
bool tm_may_write(const char *path) {
    HANDLE file = open_existing(path, FILE_WRITE_DATA);
    return file && CloseHandle(file);
}

static bool write_all(HANDLE file, const char *bytes, size_t size) {
    for (DWORD count = 0; size > 0; bytes += count, size -= count)
        if (!WriteFile(file, bytes, (DWORD)MIN(size, 1U << 30U), &count, NULL))
            return false;
    return true;
}

/* GLib's way would lose the old file's permissions, and wouldn't wait for the disk. */
const char *tm_write_atomically(const char *path, const void *bytes, size_t size) {
    g_autofree char *new_path = g_strdup_printf("%s.%08x", path, g_random_int());
    g_autofree wchar_t *old_name = widen(path), *new_name = widen(new_path);
    DWORD rights_size = 0;
    GetFileSecurityW(old_name, DACL_SECURITY_INFORMATION, NULL, 0, &rights_size);
    g_autofree void *rights = g_malloc(rights_size);
    bool has_rights =
        rights && GetFileSecurityW(old_name, DACL_SECURITY_INFORMATION, rights, rights_size, &rights_size);
    SECURITY_ATTRIBUTES security = {sizeof security, has_rights ? rights : NULL, FALSE};
    HANDLE file = CreateFileW(new_name, GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE && !fail())
        return g_strerror(errno);
    bool written = (write_all(file, bytes, size) && FlushFileBuffers(file)) || fail();
    CloseHandle(file);
    if (written && (MoveFileExW(new_name, old_name, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) || fail()))
        return NULL;
    DeleteFileW(new_name);
    return g_strerror(errno);
}

/* == Memory and time == */

void *tm_alloc_aligned(size_t size, size_t alignment) {
    void *memory = _aligned_malloc(MAX(size, 1), alignment);
    if (!memory)
        g_error("failed to allocate %zu bytes", size);
    return memory;
}

void tm_free_aligned(void *memory) {
    _aligned_free(memory);
}

/* A reservation can't be cut, so its ends stay reserved. They take addresses, and no memory. */
void *tm_map_pages(size_t size, size_t alignment) {
    char *start = VirtualAlloc(NULL, size + alignment, MEM_RESERVE, PAGE_NOACCESS);
    void *memory =
        start ? VirtualAlloc(start + (-(uintptr_t)start & (alignment - 1)), size, MEM_COMMIT, PAGE_READWRITE) : NULL;
    if (!memory)
        g_error("failed to allocate %zu bytes", size);
    return memory;
}

void tm_unmap_pages(void *memory, G_GNUC_UNUSED size_t size) {
    MEMORY_BASIC_INFORMATION about;
    if (VirtualQuery(memory, &about, sizeof about))
        VirtualFree(about.AllocationBase, 0, MEM_RELEASE);
}

/* Windows gives large pages only to privileged accounts. */
void tm_prefer_huge_pages(G_GNUC_UNUSED void *memory, G_GNUC_UNUSED size_t size) {
}

void tm_release_pages(void *memory, size_t size) {
    VirtualAlloc(memory, size, MEM_RESET, PAGE_READWRITE);
    /* For pages that aren't locked, this takes them out of the working set. */
    VirtualUnlock(memory, size);
}

uint64_t tm_nanoseconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * 1000000000 + now.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}

/* == The process == */

static UINT old_code_page;
static HANDLE interrupt_event;
static gint catches_interrupts;

/* The console outlives the command, and older programs expect the code page that it had. */
static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(old_code_page);
}

/* Windows calls it on a thread of its own. */
static BOOL WINAPI on_console_event(DWORD event) {
    if (!g_atomic_int_get(&catches_interrupts)) {
        SetConsoleOutputCP(old_code_page);
        return FALSE;
    }
    SetEvent(interrupt_event);
    /* If the window is closing, the process ends as soon as this returns. Windows waits for five seconds. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/* How the C library starts a program that has wmain(). No header declares it. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_wildcards, int *new_mode);

char **tm_start_process(G_GNUC_UNUSED char **argv) {
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        _setmode(descriptor, O_BINARY);
    /* Left as they are, these would pass on a short text one byte at a time. */
    setvbuf(stderr, NULL, _IONBF, 0);
    if (tm_is_terminal(stdout))
        setvbuf(stdout, NULL, _IONBF, 0);
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    interrupt_event = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(on_console_event, TRUE);

    int count = 0, new_mode = 0;
    wchar_t **wide = NULL, **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, TRUE, &new_mode);
    char **arguments = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        char *argument = g_utf16_to_utf8(wide[i], -1, NULL, NULL, NULL);
        arguments[i] = argument ? argument : g_strdup("\uFFFD");
    }
    return arguments;
}

/* These two replace mingw-w64's own, which hand a console or standard error one byte at a time. That is slow, and
 * parts the bytes of a character. */
int __mingw_vfprintf(FILE *stream, const char *format, va_list arguments) {
    char *text = NULL;
    int length = __mingw_vasprintf(&text, format, arguments);
    bool written = length >= 0 && fwrite(text, 1, length, stream) == (size_t)length;
    free(text);
    return written ? length : -1;
}

int __mingw_vprintf(const char *format, va_list arguments) {
    return __mingw_vfprintf(stdout, format, arguments);
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(fileno(stream));
}

/* isatty() would take NUL for a terminal. */
bool tm_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool tm_takes_escapes(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool tm_process_lives(int64_t id) {
    if (id <= 0 || id != (DWORD)id)
        return false;
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process)
        return GetLastError() == ERROR_ACCESS_DENIED;
    bool lives = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return lives;
}

/* Such a write never does more than fail here. */
void tm_ignore_closed_pipes(void) {
}

void tm_note_interrupts(void) {
    g_atomic_int_set(&catches_interrupts, true);
}

bool tm_was_interrupted(void) {
    return WaitForSingleObject(interrupt_event, 0) == WAIT_OBJECT_0;
}

void tm_pause(int milliseconds) {
    WaitForSingleObject(interrupt_event, (DWORD)milliseconds);
}

/* Windows can't wait for a pipe or for a console's line without reading it, so a thread does each read. */
static struct {
    HANDLE thread; /* or NULL, between reads */
    char bytes[16 * 1024];
    DWORD count;
} reading;

/* Only the wide call gives a console's line whole, whatever its code page. Ctrl-Z ends the input, as is usual. */
static TmInputResult read_console(HANDLE console) {
    wchar_t line[sizeof reading.bytes / 4];
    DWORD length = 0;
    if (!ReadConsoleW(console, line, G_N_ELEMENTS(line), &length, NULL))
        return GetLastError() == ERROR_OPERATION_ABORTED ? TM_NO_INPUT_YET : TM_FAILED_INPUT;
    reading.count = WideCharToMultiByte(CP_UTF8, 0, line, (int)length, reading.bytes, sizeof reading.bytes, NULL, NULL);
    return length == 0 ? TM_NO_INPUT_YET : line[0] == 0x1A ? TM_END_OF_INPUT : TM_SOME_INPUT;
}

static DWORD WINAPI read_once(HANDLE source) {
    DWORD mode = 0;
    if (GetConsoleMode(source, &mode))
        return read_console(source);
    if (ReadFile(source, reading.bytes, sizeof reading.bytes, &reading.count, NULL))
        return reading.count > 0 ? TM_SOME_INPUT : TM_END_OF_INPUT;
    return GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF ? TM_END_OF_INPUT
                                                                                     : TM_FAILED_INPUT;
}

/* Input that has already come must be taken now, however long the thread takes to start, or a script wouldn't play the
 * same way each time. A pipe that can't tell is given a moment. */
static DWORD least_wait(HANDLE source) {
    enum { MOMENT_MS = 200 };
    DWORD waiting = 0;
    if (GetFileType(source) != FILE_TYPE_PIPE)
        return tm_is_terminal(stdin) ? 0 : INFINITE;
    if (PeekNamedPipe(source, NULL, 0, NULL, &waiting, NULL))
        return waiting > 0 ? INFINITE : 0;
    return MOMENT_MS;
}

TmInputResult tm_read_input(GString *input, int milliseconds) {
    DWORD wait = (DWORD)milliseconds, result = TM_FAILED_INPUT;
    if (!reading.thread) {
        DWORD least = least_wait(handle_of(stdin));
        wait = MAX(wait, least);
        reading.thread = CreateThread(NULL, 0, read_once, handle_of(stdin), 0, NULL);
    }
    const HANDLE sources[] = {reading.thread, interrupt_event};
    if (reading.thread && WaitForMultipleObjects(G_N_ELEMENTS(sources), sources, FALSE, wait) != WAIT_OBJECT_0)
        return TM_NO_INPUT_YET;
    GetExitCodeThread(reading.thread, &result);
    CloseHandle(g_steal_pointer(&reading.thread));
    if (result == TM_SOME_INPUT)
        g_string_append_len(input, reading.bytes, reading.count);
    errno = result == TM_FAILED_INPUT ? EIO : errno;
    return (TmInputResult)result;
}
