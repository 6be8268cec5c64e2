/* Tickpoint's JSON formats: input maps, saved bindings, event logs, frames and text replays. Link tickpoint::json.
 *
 *     tp_error error;
 *     if (!tp_load_map(input, "controls.json", &error)) fail(error.place, error.message);
 *     if (!tp_load_bindings(input, 0, saved_path, &error)) warn(error.place, error.message);
 *     ... the player rebinds ...
 *     if (!tp_save_bindings(input, 0, saved_path, &error)) warn(error.place, error.message);
 *
 * An error's place is "FILE:LINE", or "FILE:actions.jump.bindings[1]" for a fault of meaning. Text and paths are UTF-8,
 * and no result depends on the locale. The JSON library allocates with its own, global allocator while a call lasts.
 * Every function that takes an input belongs to the ticking thread.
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
    TP_MAX_JSON_FILE = 4 << 20,  /* bytes in a map or in saved bindings */
    TP_MAX_JSON_LINE = 16 << 20, /* bytes in a line of an event log or a text replay */
    TP_MAX_JSON_DEPTH = 32,      /* lists and objects inside each other */
    TP_MAX_JSON_VALUES = 1000000 /* in one file or line, not counting a polygon's or a heightfield's */
};

/* JSON that is in memory, as from a game's archive or a cloud save. */
typedef struct tp_json_text {
    const char *start;
    size_t size;      /* in bytes; by default, up to the terminator */
    const char *name; /* stands for the file's name in messages */
} tp_json_text;

/* Declares all that a map file holds, beside what the input has already. A fault is an error in setting up: it returns
 * false, and the input keeps the error too. */
TP_API bool tp_load_map(tp_input *input, const char *path, tp_error *error);

/* Does the same for a map in memory. */
TP_API bool tp_parse_map(tp_input *input, tp_json_text text, tp_error *error);

/* Gives a player the declared bindings and the usual settings, with the file's changes. Where there is no file, as on a
 * first run, it changes nothing and returns true. An action or control that the game doesn't have is skipped, with a
 * line in the input's log. Returns false, changing nothing, for a file that is cut, wrong or from a newer version. */
TP_API bool tp_load_bindings(tp_input *input, int player, const char *path, tp_error *error);

/* Does the same for saved bindings in memory. */
TP_API bool tp_parse_bindings(tp_input *input, int player, tp_json_text text, tp_error *error);

/* Writes what a player has changed, replacing the file in one step. What loading would skip stays in the file. If that
 * can't be, or the old file can't be understood, it is kept as "PATH.1.bak" or the next free number, with a line in the
 * input's log. Returns false, leaving the old file whole, if it can't save. */
TP_API bool tp_save_bindings(const tp_input *input, int player, const char *path, tp_error *error);

/* Returns what a player has changed as JSON, for a game with storage of its own, or NULL. Give it back with `tp_free`
 * and the input's allocator. */
TP_API char *tp_format_bindings(const tp_input *input, int player, tp_error *error);

/* Plays a file of events, cameras, things and ticks into an input, a line at a time. */
typedef struct tp_event_log tp_event_log;

/* Returns a log that reads `file`, which stays the caller's, or NULL. `name` is for messages. The log takes the place
 * of an adapter, and sets the input's views and regions. */
TP_API tp_event_log *tp_event_log_create(tp_input *input, FILE *file, const char *name, tp_error *error);

/* Plays up to and including the next tick, whose frames are then the input's. Returns false at a bad line, and at the
 * end of the file, where the error's code is TP_OK. */
TP_API bool tp_event_log_tick(tp_event_log *log, tp_error *error);

/* Takes its things out of the input and frees a log, which may be NULL. Call it before the input is destroyed. */
TP_API void tp_event_log_destroy(tp_event_log *log);

/* Writes a frame to `file` as one line of JSON. `player` is left out when it is 0. Returns false if the file has an
 * error. Any thread. */
TP_API bool tp_print_frame(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player);

/* Writes the first line of a text replay. Returns false if the file has an error. Any thread. */
TP_API bool tp_print_replay_header(FILE *file, const tp_replay_header *header);

/* Writes a tick of a text replay: a line for each player. `before` is the tick written last, or NULL for the first.
 * A game that declares as it plays says how many in the tick's `new_actions` and `new_kinds`. Returns false if the file
 * has an error. Any thread. */
TP_API bool tp_print_replay_tick(FILE *file, const tp_replay_header *header, const tp_replay_tick *tick,
                                 const tp_replay_tick *before);

/* Reads a text replay a line at a time. One thread at a time may use it. */
typedef struct tp_text_replay tp_text_replay;

typedef struct tp_text_replay_desc {
    FILE *file TP_INIT;       /* it stays the caller's */
    const char *name TP_INIT; /* for messages */
    tp_log log TP_INIT; /* hears of the first `pressed` or `released` that doesn't follow from `held`, which rules */
    tp_allocator allocator TP_INIT;
} tp_text_replay_desc;

/* Reads the header and returns a replay, whose frames are in the file's own schema, or NULL. */
TP_API tp_text_replay *tp_text_replay_open(const tp_text_replay_desc *desc, tp_error *error);

/* Frees a replay, which may be NULL. */
TP_API void tp_text_replay_close(tp_text_replay *replay);

/* Returns the file's header. It lasts as long as the replay. */
TP_API const tp_replay_header *tp_text_replay_get_header(const tp_text_replay *replay);

/* Returns the next tick, which lasts until the next call, or NULL. The error's code is then TP_OK at the end of the
 * file, and TP_ERROR_DAMAGED at a cut. */
TP_API const tp_replay_tick *tp_text_replay_next(tp_text_replay *replay, tp_error *error);

#ifdef __cplusplus
}

inline tp_text_replay *tp_text_replay_open(const tp_text_replay_desc &desc, tp_error *error) {
    return tp_text_replay_open(&desc, error);
}
#endif

#endif
