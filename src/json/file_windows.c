#include "json/file.h"

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

/* A path that isn't UTF-8 or doesn't fit comes out empty, and so names no file. */
static const wchar_t *widen(const char *path, wchar_t wide[TPI_PATH_SIZE]) {
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, TPI_PATH_SIZE)) wide[0] = 0;
    return wide;
}

FILE *tpi_open_to_read(const char *path) {
    wchar_t wide[TPI_PATH_SIZE];
    return _wfopen(widen(path, wide), L"rb");
}

void tpi_remove_file(const char *path) {
    wchar_t wide[TPI_PATH_SIZE];
    _wremove(widen(path, wide));
}

FILE *tpi_create_file(const char *path, const char *like) {
    (void)like; /* permissions come from the folder */
    wchar_t wide[TPI_PATH_SIZE];
    int handle = _wopen(widen(path, wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *file = handle < 0 ? NULL : _fdopen(handle, "wb");
    if (!file && handle >= 0) _close(handle);
    return file;
}

bool tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]) {
    wchar_t wide[TPI_PATH_SIZE];
    DWORD attributes = GetFileAttributesW(widen(path, wide));
    snprintf(target, TPI_PATH_SIZE, "%s", path);
    return attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool tpi_sync_file(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool tpi_move_file(const char *from, const char *to) {
    wchar_t wide_from[TPI_PATH_SIZE], wide_to[TPI_PATH_SIZE];
    if (MoveFileExW(widen(from, wide_from), widen(to, wide_to), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    errno = EACCES;
    return false;
}
