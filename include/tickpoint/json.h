/* JSON files: input maps, saved bindings, event logs and text replays. This is a separate library: link
 * tickpoint::json.
 *
 *     tp_error error;
 *     if (!tp_load_map(input, "controls.json", &error)) fail(error.place, error.message);
 *     if (!tp_load_bindings(input, 0, saved_path, &error)) warn(error.place, error.message);
 *     ... the player remaps their controls ...
 *     if (!tp_save_bindings(input, 0, saved_path, &error)) warn(error.place, error.message);
 *
 * An input map declares actions, contexts and default bindings in a file, in place of calls to action.h. Saved bindings
 * hold what one player has changed. docs/formats.md describes each format.
 *
 * An error's place is "FILE:LINE" for bad syntax, or a path such as "FILE:actions.jump.bindings[1]" for a bad value.
 * Text and paths are UTF-8, and nothing depends on the locale. During a call, the JSON parser (Jansson) uses its own
 * global allocator and not yours.
 *
 * Threads: call a function that takes an input, or an event log, on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_JSON_H
#define TICKPOINT_JSON_H

#include <tickpoint/file.h>
#include <tickpoint/input.h>
#include <tickpoint/rebind.h>
#include <tickpoint/replay.h>
#include <tickpoint/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_MAX_JSON_FILE = 4 << 20,  /* Bytes in a map or in saved bindings. */
    TP_MAX_JSON_LINE = 16 << 20, /* Bytes in one line of an event log or a text replay. */
    TP_MAX_JSON_DEPTH = 32,      /* Levels of nested arrays and objects. */
    TP_MAX_JSON_VALUES = 1000000 /* Values in one file or line, not counting those of polygons and heightmaps. */
};

/* JSON in memory, as from your game's archive or a cloud save. */
typedef struct tp_json_text {
    const char *start;
    size_t size;      /* In bytes. Default: up to the terminating zero. */
    const char *name; /* Used in place of a file's name in messages. */
} tp_json_text;

/* Loads an input map, and adds its declarations to those that the input has. Get the handles with `tp_find_action`. On
 * failure it returns false, and also stores the error for `tp_input_error`. */
TP_API bool tp_load_map(tp_input *input, const char *path, tp_error *error);

/* Like `tp_load_map`, from memory. */
TP_API bool tp_parse_map(tp_input *input, tp_json_text text, tp_error *error);

/* Resets a player's bindings and settings to the defaults, and applies the changes saved in a file. If the file doesn't
 * exist, as on a first run, it changes nothing and returns true. An unknown action or control is skipped, with a
 * warning in the input's log. It returns false and changes nothing if the file is truncated, invalid or from a newer
 * version. */
TP_API bool tp_load_bindings(tp_input *input, int player, const char *path, tp_error *error);

/* Like `tp_load_bindings`, from memory. */
TP_API bool tp_parse_bindings(tp_input *input, int player, tp_json_text text, tp_error *error);

/* Saves the bindings and settings that a player has changed, replacing the file atomically. Entries that loading would
 * skip, such as those of another version of your game, stay in the file. If they can't, or the old file can't be
 * parsed, it is kept as "PATH.1.bak" or the next free number, with a warning in the input's log. On failure it returns
 * false and leaves the old file intact. */
TP_API bool tp_save_bindings(const tp_input *input, int player, const char *path, tp_error *error);

/* Returns a player's changes as a JSON string, for a game with its own storage, or NULL on failure. You own the string:
 * free it with `tp_free(&tp_input_settings(input)->allocator, text)`. */
TP_API char *tp_format_bindings(const tp_input *input, int player, tp_error *error);

/* Feeds an input from a file of raw events, cameras, things and ticks, one on each line. It serves tests that have no
 * window. */
typedef struct tp_event_log tp_event_log;

/* Creates a reader of `file`, or returns NULL with an error. You still own the file, and must keep it open. `name` is
 * used in messages. The log takes the place of an adapter, and sets the input's views and UI regions. */
TP_API tp_event_log *tp_event_log_create(tp_input *input, FILE *file, const char *name, tp_error *error);

/* Plays the log up to and including its next tick. Read the frames with `tp_player_frame`. It returns false at a bad
 * line, and at the end of the file, where the error's code is TP_OK. */
TP_API bool tp_event_log_tick(tp_event_log *log, tp_error *error);

/* Removes the log's things from the input, and frees the log, which may be NULL. Call it before you destroy the
 * input. */
TP_API void tp_event_log_destroy(tp_event_log *log);

/* Writes a frame to `file` as one line of JSON, leaving out `player` if it is 0. Returns false on a write error. Any
 * thread may call it. */
TP_API bool tp_print_frame(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player);

/* Writes the first line of a text replay. Returns false on a write error. Any thread may call it. */
TP_API bool tp_print_replay_header(FILE *file, const tp_replay_header *header);

/* Writes one tick of a text replay, as a line for each player. `before` is the previous tick written, or NULL for the
 * first. If the game has declared actions or kinds since then, give their counts in the tick's `new_actions` and
 * `new_kinds`. Returns false on a write error. Any thread may call it. */
TP_API bool tp_print_replay_tick(FILE *file, const tp_replay_header *header, const tp_replay_tick *tick,
                                 const tp_replay_tick *before);

/* Reads a text replay one line at a time. Only one thread at a time may use it. */
typedef struct tp_text_replay tp_text_replay;

typedef struct tp_text_replay_desc {
    FILE *file TP_INIT;       /* You still own it, and must keep it open. */
    const char *name TP_INIT; /* Used in messages. */
    /* Gets a warning at the first `pressed` or `released` that contradicts `held`. `held` is what counts. */
    tp_log log TP_INIT;
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */
} tp_text_replay_desc;

/* Opens a text replay and reads its header, or returns NULL with an error. Its frames use the file's own schema. */
TP_API tp_text_replay *tp_text_replay_open(const tp_text_replay_desc *desc, tp_error *error);

/* Frees a replay, which may be NULL. It doesn't close the file. */
TP_API void tp_text_replay_close(tp_text_replay *replay);

/* Returns the file's header, which the replay owns. */
TP_API const tp_replay_header *tp_text_replay_get_header(const tp_text_replay *replay);

/* Returns the next tick, which is valid until the next call, or NULL. The error's code is then TP_OK at the end of the
 * file, and TP_ERROR_DAMAGED if the file is truncated. */
TP_API const tp_replay_tick *tp_text_replay_next(tp_text_replay *replay, tp_error *error);

#ifdef __cplusplus
}

inline tp_text_replay *tp_text_replay_open(const tp_text_replay_desc &desc, tp_error *error) {
    return tp_text_replay_open(&desc, error);
}
#endif

#endif
