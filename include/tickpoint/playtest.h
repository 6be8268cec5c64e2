/* Playtests: a game hands over a few callbacks, and gains recording, replays, tours, bots, a monkey, an explorer,
 * shrinking and a sync test, with the command line for them all. Link tickpoint::playtest. With no window:
 *
 *     tp_game game = {.name = "pong", .schema = schema, .user = &pong, .start = start, .step = step, .hash = hash};
 *     return tp_playtest(&game, argc, argv);
 *
 * A game with a window keeps its own loop, and steps a run:
 *
 *     tp_run *run = tp_run_create(&game, argc, argv, &status);
 *     if (!run) return status;
 *     if (!tp_run_get_info(run)->window) tp_run_to_end(run);
 *     while (!tp_run_get_info(run)->over) poll_step_and_draw(); // tp_run_step(run, &frame) for each tick that is due
 *     return tp_run_finish(run);
 *
 * Tours and bots only make frames, so whatever they play is a replay. Everything here belongs to one thread, on which
 * the callbacks run. As a run catches its game's crashes, a process has one run at a time.
 */
#ifndef TICKPOINT_PLAYTEST_H
#define TICKPOINT_PLAYTEST_H

#include <tickpoint/grid_walk.h>
#include <tickpoint/hash.h>
#include <tickpoint/schema.h>
#include <tickpoint/walk.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where a step says what happened in it, for tours to wait on. */
typedef struct tp_events tp_events;

/* Says that `name` happened, to `thing` or to none. The name is copied. `events` may be NULL. */
TP_API void tp_emit(tp_events *events, const char *name, tp_target thing);

/* Emits what an order did: "clicked", "arrived", "halted" too if it didn't get there, and "used". The tour steps
 * `click_to` and `click_use` wait on these. `events` may be NULL. */
TP_API void tp_emit_walk(tp_events *events, const tp_walk *walk);

/* The same for a grid walk. */
TP_API void tp_emit_grid_move(tp_events *events, const tp_grid_move *move);

/* The body that a player moves. */
typedef struct tp_body {
    tp_target who TP_INIT; /* passed to the world's permission test; may be none */
    tp_point at TP_INIT;
} tp_body;

/* What a tour calls "place:NAME". */
typedef struct tp_place {
    const char *name TP_INIT;
    tp_point at TP_INIT;
} tp_place;

/* A goal, and the next move toward it from the present state. Bots ask afresh at every tick, so the move follows the
 * game: the villager, then a choice while the dialogue is open. With no move given, they wait.
 *
 *     the move                  `seek`                                   `seek_click`
 *     thing                     walks up, faces it and presses `use`     clicks it
 *     thing, key                walks into `range`, faces it, presses    fails: "takes a key"
 *     point                     walks there                              clicks there
 *     key                       presses it                               fails: "takes a key"
 *     key, and command, hint    presses it                               sends the command, presses the hint,
 *       or point                                                         or clicks the point
 */
typedef struct tp_goal {
    const char *name TP_INIT; /* NULL past the last goal */
    bool done TP_INIT;
    bool optional TP_INIT; /* bots play it only when `--goal` names it */

    bool has_point TP_INIT;
    tp_point point TP_INIT;
    tp_target thing TP_INIT;
    int32_t range TP_INIT; /* How near the thing the key is pressed. Default: 1.1 units. */
    tp_action key TP_INIT;
    tp_ivec2 value TP_INIT;    /* of a key that is an axis or a vector */
    tp_target command TP_INIT; /* what a click on the UI sends in the key's place */
    tp_action hint TP_INIT;    /* or the action that a click on the UI presses in its place */
} tp_goal;

/* An option of the game's own, such as {"--level", "N", "start at this level", &level}. It is recorded only if
 * `value` is also among the game's `settings`. */
typedef struct tp_option {
    const char *name TP_INIT;
    const char *argument TP_INIT; /* NULL for a flag, whose value is then its name */
    const char *help TP_INIT;
    const char **value TP_INIT; /* set only if the option is given */
} tp_option;

/* A variable that a run depends on beside its seed, such as {"level", .number = &level}. A replay keeps the value that
 * it has when the game starts, and playback sets it before `start`. It gets its old value back when the run ends. */
typedef struct tp_run_setting {
    const char *name;
    int *number; /* one of these three is set */
    bool *flag;
    const char **text; /* points to UTF-8, or to NULL */
    /* The value, as text, for a replay made before the game had this setting. Default: the variable is left alone. */
    const char *in_older_replays;
} tp_run_setting;

/* How often the monkey and the explorer play an action: 100 is as usual, 300 more often, and 0 never. */
typedef struct tp_weight {
    int32_t percent TP_INIT;
    tp_action action TP_INIT;
} tp_weight;

/* What a game tells the explorer of its progress. Either field may stay 0. */
typedef struct tp_hint {
    uint64_t cell TP_INIT; /* differs between states worth keeping apart: a room, a tile, the keys that are held */
    int64_t score TP_INIT; /* within a cell, higher is better */
} tp_hint;

/* The first group of fields is required. Each of the others unlocks what its comment says. What the fields point to
 * must outlast the run. Lists end with an item that is all zero. */
typedef struct tp_game {
    const char *name TP_INIT;
    const tp_schema *schema TP_INIT; /* a run refuses it if a declaration failed */
    void *user TP_INIT;
    void (*start)(void *user, uint64_t seed) TP_INIT; /* resets everything; it may be called again at any time */
    void (*step)(void *user, const tp_frame *frames, tp_events *events) TP_INIT; /* one frame for each player */
    /* May be left out for `hash_parts`, or for `save_size` with no `save`. */
    uint64_t (*hash)(const void *user) TP_INIT;

    const char *version TP_INIT; /* kept in replays */
    const char *about TP_INIT;   /* a few lines for --help */
    int players TP_INIT;         /* Default: 1. */
    uint64_t seed TP_INIT;       /* Used when there is no --seed. Default: 1. */
    const tp_option *options TP_INIT;

    /* --sync-test and --explore. Without `save` and `load`, the state is the first `save_size` bytes of `user`. */
    size_t save_size TP_INIT;
    void (*save)(const void *user, void *bytes) TP_INIT;
    void (*load)(void *user, const void *bytes) TP_INIT;

    /* Invariants, checked after every tick. Returns NULL, or a sentence for the one that is broken. Failures are the
     * same to the shrinker when their sentences are, digits aside. */
    const char *(*check)(const void *user)TP_INIT;

    /* `expect` and the bots. Returns goal number `index`, from 0. */
    tp_goal (*goal)(const void *user, int index) TP_INIT;

    /* Naming things and walking to them. */
    tp_world (*world)(const void *user) TP_INIT;
    tp_body (*body)(const void *user, int player) TP_INIT;
    const tp_place *places TP_INIT;
    /* The names that `step` emits, so that a misspelt `await` is refused before it waits. */
    const char *const *events TP_INIT;
    tp_point cell_origin TP_INIT; /* the lowest corner of "cell:0,0" */
    int32_t cell_size TP_INIT;    /* The "unit" of bots and tours, in steps of 1/64. Default: one world unit. */
    tp_vec2_action move TP_INIT;  /* Default: the action named "move". */
    tp_button_action use TP_INIT; /* Default: the action named "use". */
    bool four_way TP_INIT;        /* the body moves along one axis at a time, from cell to cell */
    /* The `move` that goes this way in the world. Default: tp_flip_y. */
    tp_ivec2 (*steer)(const void *user, tp_ivec2 direction) TP_INIT;

    /* The monkey. Returns command number `index` of those that the UI offers now, from 0, and none past the last. */
    tp_target (*command)(const void *user, int index) TP_INIT;

    /* Attaches to a made frame what the game's view would, such as a selection. `random` is NULL but for the monkey
     * and the explorer, whose frames it may also change or replace, to steer them. */
    void (*attach)(const void *user, int player, tp_frame *frame, tp_random *random) TP_INIT;

    tp_log output TP_INIT; /* takes lines in place of standard output */
    tp_log errors TP_INIT; /* and of standard error */
    tp_allocator allocator TP_INIT;

    /* Hashes the state in named parts, with `tp_hash_add`, so that a desync says "enemies differ at tick 95". */
    void (*hash_parts)(const void *user, tp_hash_parts *parts) TP_INIT;

    const tp_run_setting *settings TP_INIT;
    /* The game reads the command line too, so a word that the runner doesn't know is no error. */
    bool own_arguments TP_INIT;
    /* `step` reads `step_microseconds`, so scripts give it one, and the monkey and the explorer a ragged one. */
    bool variable_step TP_INIT;

    /* The monkey and the explorer. */
    const tp_weight *weights TP_INIT;
    tp_rect area TP_INIT; /* of the world, where they point and click. Default: what view 0 shows, or near the body. */
    tp_hint (*hint)(const void *user) TP_INIT; /* the explorer needs none, unless the game can't save */
} tp_game;

/* Plays what the command line asks for, with no window, and returns the exit status: 0 fine, 1 a check failed or a
 * replay differs, 2 bad usage or bad input. */
TP_API int tp_playtest(const tp_game *game, int argc, char *const *argv);

typedef struct tp_run tp_run;

typedef struct tp_run_info {
    bool window;       /* it wants one, as it is live or watched */
    bool live;         /* a person plays it; otherwise it is scripted, by a replay, a tour, a bot or the monkey */
    bool watched;      /* it is scripted, and shown in the window */
    bool recording;    /* has --record; use the player's saved files only in a live run without it */
    int width, height; /* of --size, or 0 */
    uint64_t seed;

    uint64_t ticks;         /* stepped so far */
    const tp_frame *frames; /* of the last tick, one for each player, for drawing the pointer */
    const char *doing;      /* a caption: the tour's line, the bot's goal, or what failed */
    bool over;
    bool failed;
} tp_run_info;

/* Reads the command line, opens its files, starts the game and returns a run. `game` is copied, and `argv` must outlast
 * the run. Returns NULL and sets `status` when there is nothing to play: after --help, or after printing what is wrong.
 */
TP_API tp_run *tp_run_create(const tp_game *game, int argc, char *const *argv, int *status);

/* A run set up in code. Each field does what the option of its name does, and zero leaves the option out. The strings
 * must outlast the run. */
typedef struct tp_run_desc {
    const char *replay TP_INIT, *tour TP_INIT, *bot TP_INIT;
    bool monkey TP_INIT, explore TP_INIT;
    bool watch TP_INIT, sync_test TP_INIT, shrink TP_INIT;
    const char *record TP_INIT, *junit TP_INIT, *report TP_INIT, *goal TP_INIT;
    uint64_t ticks TP_INIT, seed TP_INIT;
    uint64_t last_seed TP_INIT;  /* plays each seed from `seed` to this one, as --seeds does */
    double step_timeout TP_INIT; /* in seconds. Default: 10. Less than 0 is never. */
    double seconds TP_INIT;
    int memory TP_INIT; /* in megabytes */

    int argc TP_INIT; /* a command line, whose options come before the fields above; may be 0 */
    char *const *argv TP_INIT;
} tp_run_desc;

/* As `tp_run_create`, from a descriptor. */
TP_API tp_run *tp_run_open(const tp_game *game, const tp_run_desc *desc, int *status);

/* Returns what kind of run this is and how far it has come. It lasts as long as the run, and stays up to date. */
TP_API const tp_run_info *tp_run_get_info(const tp_run *run);

/* Steps one tick, unless the run is over, and returns whether it did. `live` has one frame for each player, or is NULL
 * for no input. Only a live run reads it. Edges follow from the frame stepped last, so a pause may leave frames out.
 * The first call starts the game afresh. After a crash that this process can't outlive, a hang or an `exit`, it doesn't
 * return: the failure is reported, and the process ends with status 1. */
TP_API bool tp_run_step(tp_run *run, const tp_frame *live);

/* Plays a run to its end with no window. A live run plays its --ticks with no input, and without them is bad usage. */
TP_API void tp_run_to_end(tp_run *run);

/* Writes what has been recorded so far as a whole replay at `path`, and goes on recording. It serves a page's download
 * button or a bug report. Returns false if it can't, or if a person or a replay plays with no --record. */
TP_API bool tp_run_save(tp_run *run, const char *path, tp_error *error);

/* Ends a run wherever it is: closes its files, reports any failure, prints "ticks=N hash=HEX", and frees it. Returns
 * the exit status. A script that hasn't played to its end has failed, unless it is watched. */
TP_API int tp_run_finish(tp_run *run);

/* Checks a tour's text against a game that has been started, and plays nothing. `name` is the file's, for the error's
 * place. Returns false at the first bad line. */
TP_API bool tp_check_tour(const tp_game *game, const char *name, const char *text, size_t size, tp_error *error);

#ifdef __cplusplus
}

inline int tp_playtest(const tp_game &game, int argc, char *const *argv) {
    return tp_playtest(&game, argc, argv);
}

inline tp_run *tp_run_create(const tp_game &game, int argc, char *const *argv, int *status) {
    return tp_run_create(&game, argc, argv, status);
}

inline tp_run *tp_run_open(const tp_game &game, const tp_run_desc &desc, int *status) {
    return tp_run_open(&game, &desc, status);
}
#endif

#endif
