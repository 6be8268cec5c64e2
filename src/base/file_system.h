/* What differs between the file systems of POSIX and Windows. A call that fails leaves its cause in errno. */
#ifndef TICKPOINT_BASE_FILE_SYSTEM_H
#define TICKPOINT_BASE_FILE_SYSTEM_H

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <tickpoint/base.h>

enum { TPI_PATH_SIZE = 4096 };

typedef enum tpi_file_type {
    TPI_FILE_MISSING,
    TPI_FILE_ORDINARY,
    TPI_FILE_SPECIAL /* a folder, a pipe or a device, which can't be replaced */
} tpi_file_type;

FILE *tpi_open_file(const char *path, const char *mode);

/* Follows symbolic links, even to a file that isn't there yet, and writes the full path at their end to `target`. */
tpi_file_type tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]);

/* Compares two results of `tpi_resolve_file`. */
bool tpi_same_path(const char *a, const char *b);

/* Opens a file, emptied, for this writer alone, with the permissions of `like` if there is such a file. Fails with
 * EBUSY while another writer has it, and with EACCES if `like` is read-only. */
FILE *tpi_claim_file(const char *path, const char *like);

/* Waits until what was written is on the disk. */
bool tpi_sync_file(FILE *file);

/* Gives a file another's name, in one step. The file may be claimed and open. */
bool tpi_move_file(const char *from, const char *to);

void tpi_remove_file(const char *path);

/* Fails with "WHAT: the cause in errno". */
static inline bool tpi_fail_system(tp_error *error, const char *what) {
    return tp_fail(error, TP_ERROR_IO, NULL, "%s: %s", what, strerror(errno));
}

#endif
