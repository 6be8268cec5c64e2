/* Replays (input recording, or demos): record every player's frames to a file, play them back, and detect desyncs.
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
 * A replay stores input and not game state, so your simulation must be deterministic. Record a hash of the state
 * (hash.h) with each tick, and playback finds the first tick that differs. Recording and playback both stream, in
 * constant memory. A game that uses playtest.h has `--record` and `--replay` already, and needs none of this.
 *
 * Threads: only one thread at a time may use a recorder or a replay.
 */
#ifndef TICKPOINT_REPLAY_H
#define TICKPOINT_REPLAY_H

#include <tickpoint/hash.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TP_REPLAY_VERSION = 2, /* The version of the file format that is written. */
    TP_MAX_GAME_SETTINGS = 256,
    TP_GAME_SETTING_SIZE = 1024 /* Bytes in a setting's value, including the terminating zero. */
};

/* The first bytes of a binary replay. No text file starts with them. */
#define TP_REPLAY_MAGIC "\x89TPR"

/* Anything besides the seed and the input that a run depends on, such as the level or the difficulty. */
typedef struct tp_game_setting {
    const char *name;  /* Follows the rules for names in base.h. */
    const char *value; /* Printable UTF-8, stored unchanged. NULL is read back as "". */
} tp_game_setting;

typedef struct tp_replay_header {
    /* Required. From `tp_input_schema`. It gives the tick rate, the pointer's settings, and the actions and kinds. */
    const tp_schema *schema TP_INIT;
    const char *game TP_INIT;                /* Your game's name, by the rules for names in base.h. Default: "". */
    const char *version TP_INIT;             /* Your game's version, by the same rules. Default: "". */
    uint64_t seed TP_INIT;                   /* The random seed that the run started with. */
    int players TP_INIT;                     /* Default: 1. */
    const tp_game_setting *settings TP_INIT; /* An array of `setting_count`. Default: none. */
    int setting_count TP_INIT;
} tp_replay_header;

/* Returns the value of a game setting, or `fallback` if the header has none with this name. */
TP_API const char *tp_replay_setting(const tp_replay_header *header, const char *name, const char *fallback);

typedef struct tp_recorder tp_recorder;

typedef struct tp_recorder_desc {
    tp_replay_header header TP_INIT; /* Its schema must outlive the recorder. */
    const char *path TP_INIT; /* The file to create or replace. With `write`, it only names the replay in errors. */
    /* Optional. Receives the bytes in place of a file. Return false if writing fails. */
    bool (*write)(void *user, const void *bytes, size_t size) TP_INIT;
    void *user TP_INIT;
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */
    bool keep_empty TP_INIT; /* Replaces an existing file even if no tick is recorded, as when copying a replay. */
} tp_recorder_desc;

/* Starts a recording, or returns NULL with an error. An existing file isn't replaced until the first tick is recorded,
 * so closing the recorder before then leaves it intact, unless `keep_empty` is set. */
TP_API tp_recorder *tp_recorder_create(const tp_recorder_desc *desc, tp_error *error);

/* Records one tick. `frames` has one frame for each player. `hash` is that of the game's state after the tick, and may
 * be NULL. Actions and kinds declared since the last tick are recorded too. It flushes after each second of ticks, so a
 * crash loses no more than that, and it never allocates.
 *
 * It returns false if `tp_check_frame` rejects a frame or a write fails, as on a full disk. Every later call then
 * returns the same error. */
TP_API bool tp_record(tp_recorder *recorder, const tp_frame *frames, const uint64_t *hash, tp_error *error);

/* Like `tp_record`, with a hash in named parts, which may be NULL or empty. The names are copied, and may change from
 * tick to tick. */
TP_API bool tp_record_parts(tp_recorder *recorder, const tp_frame *frames, const tp_hash_parts *parts, tp_error *error);

/* Writes out the buffered ticks now, as when the game pauses. It fails as `tp_record` does. */
TP_API bool tp_recorder_flush(tp_recorder *recorder, tp_error *error);

/* Finishes the file and frees the recorder, which may be NULL. Returns false if any of the recording was lost. */
TP_API bool tp_recorder_close(tp_recorder *recorder, tp_error *error);

typedef struct tp_replay tp_replay;

typedef struct tp_replay_desc {
    const char *path TP_INIT;  /* The file to play. With `bytes`, it only names the replay in errors. */
    const void *bytes TP_INIT; /* Optional: a replay in memory. It isn't copied, so it must outlive the `tp_replay`. */
    size_t size TP_INIT;
    /* Your game's schema, which frames are converted to. It must outlive the replay. Default: the file's own schema. */
    const tp_schema *schema TP_INIT;
    tp_log log TP_INIT;             /* Gets a warning for each action or kind that the file has and the game doesn't. */
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */
    const char *game TP_INIT;       /* Your game's name. Another game's replay is then an error. Default: any. */
} tp_replay_desc;

typedef struct tp_replay_tick {
    uint64_t number; /* Counted from 1. */
    bool has_hash;
    uint64_t hash;
    tp_frame frames[TP_MAX_PLAYERS]; /* Those past the file's number of players are `absent`. */
    tp_hash_parts parts;             /* Empty unless the hash was recorded in parts. `hash` is then their total. */
    /* How many were declared since the previous tick. They are last in the file's schema. */
    int new_actions, new_kinds;
} tp_replay_tick;

/* Opens a replay and reads its header, or returns NULL with an error. Actions are matched to your game's by name, so
 * replays survive updates: a new action has its default value, and a removed one is logged. It is an error if an
 * action's type or the tick rate has changed. */
TP_API tp_replay *tp_replay_open(const tp_replay_desc *desc, tp_error *error);

/* Closes and frees a replay, which may be NULL. */
TP_API void tp_replay_close(tp_replay *replay);

/* Returns the file's header, which the replay owns. Its schema is the file's own, and grows as playback reaches actions
 * and kinds that were declared during the recording. */
TP_API const tp_replay_header *tp_replay_get_header(const tp_replay *replay);

/* Returns the next tick, which is valid until the next call, or NULL when there is none. At the end of the replay the
 * error's code is TP_OK. In a truncated or corrupt file it is TP_ERROR_DAMAGED, and the message names the last good
 * tick. Anything that the file or the game has declared since the last call is matched first. It allocates only when
 * the file declares something. */
TP_API const tp_replay_tick *tp_replay_next(tp_replay *replay, tp_error *error);

/* Checks for a desync. Pass the hash of your state after stepping the tick just read. It returns false, with an error
 * that names the tick, if the recorded hash differs. */
TP_API bool tp_replay_verify(const tp_replay *replay, uint64_t hash, tp_error *error);

/* Like `tp_replay_verify`, and the error also names the parts that differ. */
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
