/* File helpers: UTF-8 paths on every platform, and atomic saves that never lose the old file.
 *
 *     static bool write_save(void *state, FILE *file, tp_error *error) {
 *         fwrite(state, sizeof(game_state), 1, file);
 *         return true;
 *     }
 *     if (!tp_replace_file("José/slot1.sav", write_save, &state, &error)) warn(&error);
 *
 * Tickpoint opens all its files this way, and you can use these functions for your own. On Windows, a path that isn't
 * valid UTF-8 is taken to be in the system's code page, as `argv` is.
 *
 * Threads: any thread may call these functions.
 */
#ifndef TICKPOINT_FILE_H
#define TICKPOINT_FILE_H

#include <stdio.h>

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Like `fopen`, with a UTF-8 path. Close the file with `fclose`. On failure it returns NULL and sets errno. */
TP_API FILE *tp_file_open(const char *path, const char *mode);

/* Returns whether two paths refer to the same file, which needn't exist yet. */
TP_API bool tp_same_file(const char *a, const char *b);

/* Writes the contents for `tp_replace_file`. To abort, fill `error` and return false. Don't close the file. You needn't
 * check for write errors, as the caller does. */
typedef bool tp_file_writer(void *user, FILE *file, tp_error *error);

/* Creates or replaces a file atomically with what `write` writes, keeping its permissions and any symbolic link to it.
 * If `write` or the disk fails, it returns false, and leaves the old file intact and no temporary file. A process that
 * is killed during the call leaves "PATH.1.tmp", which the next save removes. */
TP_API bool tp_replace_file(const char *path, tp_file_writer *write, void *user, tp_error *error);

#ifdef __cplusplus
}
#endif

#endif
