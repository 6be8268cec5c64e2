/* What the formats need of the file system, with UTF-8 paths on every system. */
#ifndef TICKPOINT_JSON_FILE_H
#define TICKPOINT_JSON_FILE_H

#include <tickpoint/json.h>

enum { TPI_PATH_SIZE = 4096 };

/* Returns NULL, with the cause in errno, if it can't. */
FILE *tpi_open_to_read(const char *path);

/* Fails with "WHAT: the cause in errno". */
bool tpi_fail_system(tp_error *error, const char *what);

/* Copies a file to "PATH.1.bak" or the next free number, and writes that path to `copy`. */
bool tpi_keep_aside(const char *path, char copy[TPI_PATH_SIZE], tp_error *error);

void tpi_remove_file(const char *path);

/* Makes a file that mustn't exist yet, with the permissions of `like` if there is such a file. */
FILE *tpi_create_file(const char *path, const char *like);

/* Writes to `target` the file that a path leads to. Returns false if it is something that can't be replaced. */
bool tpi_resolve_file(const char *path, char target[TPI_PATH_SIZE]);

/* Waits until what was written is on the disk. */
bool tpi_sync_file(FILE *file);

/* Gives a file another's name, in one step. */
bool tpi_move_file(const char *from, const char *to);

#endif
