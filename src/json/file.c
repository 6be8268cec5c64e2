/* Replaces a file in one step: the new one is written beside it, and takes its name only once it is whole. */
#include "json/file.h"

#include <errno.h>
#include <string.h>

#include "json/parse.h"

enum { MOST_FILES_BESIDE = 10000 };

bool tpi_fail_system(tp_error *error, const char *what) {
    return tp_fail(error, TP_ERROR_IO, NULL, "%s: %s", what, strerror(errno));
}

static FILE *create_beside(const char *path, const char *ending, char name[TPI_PATH_SIZE]) {
    errno = ENAMETOOLONG;
    for (int number = 1; number <= MOST_FILES_BESIDE; number++) {
        if (snprintf(name, TPI_PATH_SIZE, "%s.%d.%s", path, number, ending) >= TPI_PATH_SIZE) break;
        FILE *file = tpi_create_file(name, path);
        if (file || errno != EEXIST) return file;
    }
    return NULL;
}

/* Leaves either a whole file, whose path is written to `name`, or none. */
static bool write_beside(const char *path, const char *ending, char name[TPI_PATH_SIZE], tp_file_writer *write,
                         void *user, tp_error *error) {
    FILE *file = create_beside(path, ending, name);
    if (!file) return tpi_fail_system(error, "can't write there");
    bool whole = write(user, file, error);
    if (ferror(file) || (whole && !tpi_sync_file(file))) whole = tpi_fail_system(error, "can't write it");
    if (fclose(file) != 0 && whole) whole = tpi_fail_system(error, "can't write it");
    if (!whole) tpi_remove_file(name);
    return whole;
}

static bool replace_file(const char *path, tp_file_writer *write, void *user, tp_error *error) {
    char target[TPI_PATH_SIZE], draft[TPI_PATH_SIZE];
    if (!tpi_resolve_file(path, target)) return tp_fail(error, TP_ERROR_IO, NULL, "it isn't an ordinary file");
    if (!write_beside(target, "tmp", draft, write, user, error)) return false;
    if (tpi_move_file(draft, target)) return true;
    tpi_fail_system(error, "can't replace it");
    tpi_remove_file(draft);
    return false;
}

bool tp_replace_file(const char *path, tp_file_writer *write, void *user, tp_error *error) {
    tp_error fault = {TP_OK};
    return replace_file(path, write, user, &fault) || tpi_fail_in_file(&fault, fault.place[0] ? NULL : path, error);
}

static bool copy_from(void *source, FILE *file, tp_error *error) {
    char block[4096];
    while (!feof(source) && !ferror(source) && !ferror(file))
        fwrite(block, 1, fread(block, 1, sizeof block, source), file);
    return !ferror(source) || tpi_fail_system(error, "can't read it");
}

bool tpi_keep_aside(const char *path, char copy[TPI_PATH_SIZE], tp_error *error) {
    FILE *source = tpi_open_to_read(path);
    if (!source) return tpi_fail_system(error, "can't open it");
    bool kept = write_beside(path, "bak", copy, copy_from, source, error);
    fclose(source);
    return kept;
}
