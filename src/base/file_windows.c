#include "base/file_system.h"

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* `argv` is in the system's code page, whose accents are hardly ever valid UTF-8. A path that doesn't fit comes out
 * empty, and so names no file. */
static const wchar_t *widen(const char *path, wchar_t wide[TPI_PATH_SIZE]) {
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, TPI_PATH_SIZE) &&
        !MultiByteToWideChar(CP_ACP, 0, path, -1, wide, TPI_PATH_SIZE)) {
        wide[0] = 0;
    }
    return wide;
}

FILE *tpi_open_file(const char *path, const char *mode) {
    wchar_t wide_path[TPI_PATH_SIZE], wide_mode[TPI_PATH_SIZE];
    return _wfopen(widen(path, wide_path), widen(mode, wide_mode));
}

/* Windows says where a link leads only for an open file, so a missing one is made for that moment. */
static void follow_link(wchar_t path[TPI_PATH_SIZE]) {
    DWORD attributes = GetFileAttributesW(path), sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) return;
    HANDLE handle = CreateFileW(path, 0, sharing, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) return;
    bool made = GetLastError() != ERROR_ALREADY_EXISTS;
    DWORD length = GetFinalPathNameByHandleW(handle, path, TPI_PATH_SIZE, 0);
    CloseHandle(handle);
    if (made && length && length < TPI_PATH_SIZE) DeleteFileW(path);
}

tpi_file_type tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]) {
    wchar_t wide[TPI_PATH_SIZE], full[TPI_PATH_SIZE];
    DWORD length = GetFullPathNameW(widen(path, wide), TPI_PATH_SIZE, full, NULL);
    if (!length || length >= TPI_PATH_SIZE) full[0] = 0;
    bool device = wcsncmp(full, L"\\\\.\\", 4) == 0; /* such as NUL or a pipe */
    if (!device) follow_link(full);
    if (!WideCharToMultiByte(CP_UTF8, 0, full, -1, target, TPI_PATH_SIZE, NULL, NULL)) target[0] = '\0';
    if (device) return TPI_FILE_SPECIAL;
    DWORD attributes = GetFileAttributesW(full);
    if (attributes == INVALID_FILE_ATTRIBUTES) return TPI_FILE_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? TPI_FILE_SPECIAL : TPI_FILE_ORDINARY;
}

bool tpi_same_path(const char *a, const char *b) {
    wchar_t wide_a[TPI_PATH_SIZE], wide_b[TPI_PATH_SIZE];
    return CompareStringOrdinal(widen(a, wide_a), -1, widen(b, wide_b), -1, TRUE) == CSTR_EQUAL;
}

static int errno_of_last_error(void) {
    switch (GetLastError()) {
    case ERROR_SHARING_VIOLATION: return EBUSY;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return ENOENT;
    case ERROR_DISK_FULL: return ENOSPC;
    default: return EACCES;
    }
}

/* Not sharing the right to write is the claim. Sharing the right to delete lets the file be renamed while open. */
FILE *tpi_claim_file(const char *path, const char *like) {
    wchar_t wide[TPI_PATH_SIZE];
    DWORD old = GetFileAttributesW(widen(like, wide));
    if (old != INVALID_FILE_ATTRIBUTES && old & FILE_ATTRIBUTE_READONLY) {
        errno = EACCES;
        return NULL;
    }
    HANDLE handle = CreateFileW(widen(path, wide), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                                CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = errno_of_last_error();
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (descriptor < 0) CloseHandle(handle);
    if (descriptor >= 0 && !file) _close(descriptor);
    return file;
}

bool tpi_sync_file(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool tpi_move_file(const char *from, const char *to) {
    wchar_t wide_from[TPI_PATH_SIZE], wide_to[TPI_PATH_SIZE];
    if (MoveFileExW(widen(from, wide_from), widen(to, wide_to), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    errno = errno_of_last_error();
    return false;
}

void tpi_remove_file(const char *path) {
    wchar_t wide[TPI_PATH_SIZE];
    DeleteFileW(widen(path, wide));
}

#endif
