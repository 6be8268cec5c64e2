/* Both systems' files are always compiled, so that one amalgamation serves them all. */
#include "base/file_system.h"

#ifndef _WIN32

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* in a chain, as in Linux */

FILE *tpi_open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Not `realpath` alone, which gives up at a link whose file doesn't exist yet. */
static bool follow_links(char path[TPI_PATH_SIZE]) {
    for (int i = 0; i < MOST_LINKS; i++) {
        char next[TPI_PATH_SIZE];
        ssize_t length = readlink(path, next, sizeof next);
        if (length <= 0) return true;
        size_t kept = next[0] == '/' ? 0 : folder_length(path);
        if (kept + (size_t)length >= TPI_PATH_SIZE) return false;
        memcpy(path + kept, next, (size_t)length);
        path[kept + (size_t)length] = '\0';
    }
    return false;
}

/* A folder that doesn't exist is left as it was written, for the open to complain of. */
static void make_absolute(char path[TPI_PATH_SIZE]) {
    char joined[TPI_PATH_SIZE];
    size_t length = folder_length(path);
    snprintf(joined, sizeof joined, "%.*s.", (int)length, path);
    char *folder = path[length] ? realpath(joined, NULL) : NULL;
    if (folder && snprintf(joined, sizeof joined, "%s/%s", folder[1] ? folder : "", path + length) < TPI_PATH_SIZE) {
        memcpy(path, joined, sizeof joined);
    }
    free(folder);
}

tpi_file_type tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]) {
    snprintf(target, TPI_PATH_SIZE, "%s", path);
    if (!follow_links(target)) return TPI_FILE_SPECIAL;
    make_absolute(target);
    struct stat about;
    if (stat(path, &about) != 0) return TPI_FILE_MISSING;
    return S_ISREG(about.st_mode) ? TPI_FILE_ORDINARY : TPI_FILE_SPECIAL;
}

bool tpi_same_path(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

/* The last holder may have renamed or removed the file between our opening and our locking it. A file system with no
 * locks is no reason not to save. */
static bool lock_file(int handle, const char *path) {
    struct stat opened, named;
    bool taken = flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    bool ours = !taken && fstat(handle, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
    if (!ours) errno = EBUSY;
    return ours;
}

FILE *tpi_claim_file(const char *path, const char *like) {
    struct stat old;
    bool has_old = stat(like, &old) == 0;
    if (has_old && access(like, W_OK) != 0) return NULL;
    int handle = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (handle < 0) return NULL;
    FILE *file = lock_file(handle, path) && ftruncate(handle, 0) == 0 ? fdopen(handle, "wb") : NULL;
    int cause = errno;
    if (!file) close(handle);
    if (file && has_old) chmod(path, old.st_mode & 0777);
    errno = cause;
    return file;
}

bool tpi_sync_file(FILE *file) {
    /* Some file systems have no way to sync, which is no reason not to save. */
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

bool tpi_move_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void tpi_remove_file(const char *path) {
    remove(path);
}

#endif
