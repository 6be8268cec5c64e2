/* Replay files: every player's frames and the state hashes, streamed in constant memory.
 *
 *     tp_recorder *recorder = tp_recorder_create(&(tp_recorder_desc){.path = "run.tpr", .header = header}, &error);
 *     if (!tp_record(recorder, &frame, &hash_after_the_step, &error)) warn(&error); // each tick
 *     if (!tp_recorder_close(recorder, &error)) warn(&error);
 *
 *     tp_replay *replay = tp_replay_open(&(tp_replay_desc){.path = "run.tpr", .schema = schema}, &error);
 *     for (const tp_replay_tick *tick; (tick = tp_replay_next(replay, &error));) {
 *         step(game, tick->frames);
 *         if (!tp_replay_verify(replay, hash(game), &error)) break;
 *     }
 *     tp_replay_close(replay); // error.code is TP_OK if all of it played
 *
 * A game that uses playtest.h needs none of this. One thread at a time may use a recorder or a replay.
 */
#ifndef TICKPOINT_REPLAY_H
#define TICKPOINT_REPLAY_H

#include <tickpoint/hash.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_REPLAY_VERSION = 2,
    TP_MAX_GAME_SETTINGS = 256,
    TP_GAME_SETTING_SIZE = 1024 /* bytes in a setting's value, with its terminator */
};

/* A binary replay starts with these bytes. No text does. */
#define TP_REPLAY_MAGIC "\x89TPR"

/* Something beside the seed that a run depends on: the level, the difficulty, an option. */
typedef struct tp_game_setting {
    const char *name;  /* a name, as an action has */
    const char *value; /* printable UTF-8, kept as it is; NULL reads back as "" */
} tp_game_setting;

typedef struct tp_replay_header {
    /* With the tick rate, the pointer's settings, and the names of actions and kinds. */
    const tp_schema *schema TP_INIT;
    const char *game TP_INIT;    /* a name, as an action has; may be NULL, which reads back as "" */
    const char *version TP_INIT; /* the game's own; likewise */
    uint64_t seed TP_INIT;
    int players TP_INIT; /* Default: 1. */
    const tp_game_setting *settings TP_INIT;
    int setting_count TP_INIT;
} tp_replay_header;

/* Returns the value of the game's setting with this name, or `fallback` if the header has none. */
TP_API const char *tp_replay_setting(const tp_replay_header *header, const char *name, const char *fallback);

typedef struct tp_recorder tp_recorder;

typedef struct tp_recorder_desc {
    tp_replay_header header TP_INIT; /* its schema must outlast the recorder */
    const char *path TP_INIT;        /* the file to replace; with `write`, only a name for errors */
    /* Takes the bytes in place of a file; false fails. */
    bool (*write)(void *user, const void *bytes, size_t size) TP_INIT;
    void *user TP_INIT;
    tp_allocator allocator TP_INIT;
    bool keep_empty TP_INIT; /* a replay of no ticks replaces an older file too, as when copying or shrinking one */
} tp_recorder_desc;

/* Writes the header and returns a recorder, or NULL. The file takes its name at the first tick, so an older one stays
 * whole until then, and for good if the recorder is closed with no tick and without `keep_empty`. */
TP_API tp_recorder *tp_recorder_create(const tp_recorder_desc *desc, tp_error *error);

/* Adds a tick: one frame for each player, and the hash of the state after it, which may be NULL. Actions and kinds
 * declared since the last tick go in too. Each second of ticks goes to the system at once, so a killed game loses no
 * more. Returns false for a frame that `tp_check_frame` refuses or a failed write, such as to a full disk; every later
 * call then gives the same error. It allocates nothing. */
TP_API bool tp_record(tp_recorder *recorder, const tp_frame *frames, const uint64_t *hash, tp_error *error);

/* As `tp_record`, with a hash in named parts, which may be NULL or empty. The names are copied, and may differ from
 * tick to tick. */
TP_API bool tp_record_parts(tp_recorder *recorder, const tp_frame *frames, const tp_hash_parts *parts, tp_error *error);

/* Writes out the ticks that are waiting, as on pausing. Returns false as `tp_record` does. */
TP_API bool tp_recorder_flush(tp_recorder *recorder, tp_error *error);

/* Ends the file and frees the recorder, which may be NULL. Returns false if any of the recording was lost. */
TP_API bool tp_recorder_close(tp_recorder *recorder, tp_error *error);

typedef struct tp_replay tp_replay;

typedef struct tp_replay_desc {
    const char *path TP_INIT;  /* the file; with `bytes`, only a name for errors */
    const void *bytes TP_INIT; /* read in place of a file; they must outlast the replay */
    size_t size TP_INIT;
    /* The game's, which must outlast the replay; with NULL, frames are in the file's own. */
    const tp_schema *schema TP_INIT;
    tp_log log TP_INIT; /* hears of each action or kind that the file has and the game lacks */
    tp_allocator allocator TP_INIT;
} tp_replay_desc;

typedef struct tp_replay_tick {
    uint64_t number; /* counted from 1 */
    bool has_hash;
    uint64_t hash;
    tp_frame frames[TP_MAX_PLAYERS]; /* those past the file's players are `absent` */
    tp_hash_parts parts;             /* empty unless the hash was recorded in parts; `hash` is then their total */
    int new_actions, new_kinds;      /* declared since the tick before: the last ones of the file's schema */
} tp_replay_tick;

/* Reads the header and returns a replay, or NULL. Actions are matched to the game's by name: one that is new reads its
 * default, one that is gone is logged, and a changed type or tick rate is an error. */
TP_API tp_replay *tp_replay_open(const tp_replay_desc *desc, tp_error *error);

/* Frees a replay, which may be NULL. */
TP_API void tp_replay_close(tp_replay *replay);

/* Returns the file's header, with the file's own schema, which grows as late declarations are read. It lasts as long as
 * the replay. */
TP_API const tp_replay_header *tp_replay_get_header(const tp_replay *replay);

/* Returns the next tick, which lasts until the next call, or NULL. At the proper end `error` is cleared to TP_OK. At a
 * cut or at damage it is TP_ERROR_DAMAGED, and names the last good tick. What either the file or the game has
 * declared since the last call is matched first. It allocates only for a declaration in the file. */
TP_API const tp_replay_tick *tp_replay_next(tp_replay *replay, tp_error *error);

/* Takes the hash of the state after the tick last read. Returns false, naming the tick, if the file has another. */
TP_API bool tp_replay_verify(const tp_replay *replay, uint64_t hash, tp_error *error);

/* As `tp_replay_verify`, and names the parts that differ. */
TP_API bool tp_replay_verify_parts(const tp_replay *replay, const tp_hash_parts *parts, tp_error *error);

#ifdef __cplusplus
}

inline tp_recorder *tp_recorder_create(const tp_recorder_desc &desc, tp_error *error) {
    return tp_recorder_create(&desc, error);
}

inline tp_replay *tp_replay_open(const tp_replay_desc &desc, tp_error *error) {
    return tp_replay_open(&desc, error);
}
#endif

#endif
