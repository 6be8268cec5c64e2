/* Files by UTF-8 paths on every system, and saving that never loses the old file (an atomic write).
 *
 *     static bool write_save(void *state, FILE *file, tp_error *error) {
 *         fwrite(state, sizeof(game_state), 1, file);
 *         return true;
 *     }
 *     if (!tp_replace_file("José/slot1.sav", write_save, &state, &error)) warn(&error);
 *
 * Every path that Tickpoint takes goes through these. On Windows, a path that isn't UTF-8 is read in the system's code
 * page, as `argv` is written. Any thread may call any function here.
 */
#ifndef TICKPOINT_FILE_H
#define TICKPOINT_FILE_H

#include <stdio.h>

#include <tickpoint/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Opens a file as `fopen` does. Returns NULL, with the cause in errno, if it can't. */
TP_API FILE *tp_file_open(const char *path, const char *mode);

/* Returns whether two paths lead to one file, which needn't exist yet. */
TP_API bool tp_same_file(const char *a, const char *b);

/* Fills a file. Returns false, with an error, to give up; it needn't look for errors in writing. */
typedef bool tp_file_writer(void *user, FILE *file, tp_error *error);

/* Replaces a file in one step with what `write` writes, keeping its permissions and any symbolic link to it. Returns
 * false, leaving the old file whole and no other behind, if `write` does or the disk refuses. A process that is killed
 * here leaves "PATH.1.tmp", which the next save takes away. */
TP_API bool tp_replace_file(const char *path, tp_file_writer *write, void *user, tp_error *error);

#ifdef __cplusplus
}
#endif

#endif
