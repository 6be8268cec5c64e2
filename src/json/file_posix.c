#include "json/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *tpi_open_to_read(const char *path) {
    return fopen(path, "rb");
}

void tpi_remove_file(const char *path) {
    remove(path);
}

FILE *tpi_create_file(const char *path, const char *like) {
    FILE *file = fopen(path, "wbx");
    struct stat old;
    if (file && stat(like, &old) == 0) fchmod(fileno(file), old.st_mode & 0777);
    return file;
}

bool tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]) {
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) return false;
    char *real = realpath(path, NULL);
    snprintf(target, TPI_PATH_SIZE, "%s", real ? real : path);
    free(real);
    return true;
}

bool tpi_sync_file(FILE *file) {
    /* Some file systems have no way to sync, which is no reason not to save. */
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

bool tpi_move_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}
