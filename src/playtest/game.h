/* The game as the runner uses it: its defaults, its saved state, and where its lines of output go. */
#ifndef TICKPOINT_PLAYTEST_GAME_H
#define TICKPOINT_PLAYTEST_GAME_H

#include <tickpoint/playtest.h>
#include <tickpoint/replay.h>

#include "base/buffer.h"
#include "base/file_system.h"

enum { TPI_LINE_SIZE = 4096, TPI_WORD_SIZE = 2 * TP_NAME_SIZE };

/* Returns a game with its defaults filled in. */
tp_game tpi_game_with_defaults(const tp_game *game);

/* Returns the number of the goal with this name, or -1 with an error that suggests the nearest. */
int tpi_find_goal(const tp_game *game, const char *name, tp_error *error);

/* Returns the hash of the game's state, and sets `parts`, which is empty if the game names none. */
uint64_t tpi_hash_game(const tp_game *game, tp_hash_parts *parts);

/* The game's settings as a replay holds them. */
typedef struct tpi_game_settings {
    int count;
    tp_game_setting list[TP_MAX_GAME_SETTINGS];
    char numbers[TP_MAX_GAME_SETTINGS][12];
} tpi_game_settings;

void tpi_get_game_settings(const tp_game *game, tpi_game_settings *settings);

/* Gives the game each setting that the header has. The texts aren't copied. */
bool tpi_set_game_settings(const tp_game *game, const tp_replay_header *header, tp_error *error);

/* Each takes `save_size` bytes. */
void tpi_save_game(const tp_game *game, void *bytes);
void tpi_load_game(const tp_game *game, const void *bytes);

/* Returns whether two sentences tell of the same failure. */
bool tpi_same_but_for_numbers(const char *a, const char *b);

/* A line of output, and a line of errors. */
void tpi_say(const tp_game *game, const char *format, ...) TP_PRINTF(2, 3);
void tpi_complain(const tp_game *game, const char *format, ...) TP_PRINTF(2, 3);
void tpi_complain_of(const tp_game *game, const tp_error *error);
tp_log tpi_error_log(const tp_game *game);

/* On a terminal, shows one line that the next call rewrites. Wipe it before printing anything else. */
void tpi_show_progress(const tp_game *game, const char *format, ...) TP_PRINTF(2, 3);
void tpi_wipe_progress(const tp_game *game);

/* Returns "s" for any count but 1. */
const char *tpi_plural(uint64_t count);

/* Adds text to XML or HTML so that it stays text. */
void tpi_add_escaped(tpi_buffer *markup, const char *text);

/* Returns whether a path leads to something that can't be replaced, such as /dev/stdout. */
bool tpi_is_device(const char *path);

/* Writes a path that leads to the same file after a change of the working folder. */
void tpi_pin_path(const char *path, char pinned[TPI_PATH_SIZE]);

/* Replaces a file with a buffer's bytes, or sends them to a device. */
bool tpi_write_buffer(const char *path, const tpi_buffer *buffer, tp_error *error);

#endif
