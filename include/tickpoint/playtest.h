/* Playtests: automated, headless tests of a whole game. Give the runner a few callbacks, and your game gains a command
 * line for recording, replays, scripted tests (tours), bots, random play (the monkey), a search for bugs (the
 * explorer), shrinking a failure to a few inputs, and a rollback sync test. Link tickpoint::playtest. With no window:
 *
 *     tp_game game = {.name = "pong", .schema = schema, .user = &pong, .start = start, .step = step, .hash = hash};
 *     return tp_playtest(&game, argc, argv);
 *
 * A game with a window keeps its own main loop, and steps a run:
 *
 *     tp_run *run = tp_run_create(&game, argc, argv, &status);
 *     if (!run) return status;
 *     if (!tp_run_get_info(run)->window) tp_run_to_end(run);
 *     while (!tp_run_get_info(run)->over) poll_step_and_draw(); // tp_run_step(run, &frame) for each tick that is due
 *     return tp_run_finish(run);
 *
 * A run is "live" if a person plays it, and "scripted" if a replay, a tour, a bot, the monkey or the explorer does.
 * Scripts only make input frames, so anything that they play can be recorded and replayed. A scripted run passes only
 * if it plays to its end: a crash, a hang or a call of `exit` fails it, and leaves a replay.
 *
 * Threads: use a run from one thread, which also runs the callbacks. The game may have other threads. A process can
 * have only one run at a time, because the run installs crash handlers.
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

/* Collects the game events of one step, such as "door_opened", so that a tour can wait for them. */
typedef struct tp_events tp_events;

/* Reports a game event. `thing` is what it happened to, or zero for nothing. The name is copied. `events` is the one
 * that your `step` was given, and may be NULL. */
TP_API void tp_emit(tp_events *events, const char *name, tp_target thing);

/* Reports the events of click to move: "clicked", "arrived" (with "halted" if the walk stopped short) and "used". The
 * tour commands `click_to` and `click_use` wait for these. `events` may be NULL. */
TP_API void tp_emit_walk(tp_events *events, const tp_walk *walk);

/* Like `tp_emit_walk`, for movement on a grid. */
TP_API void tp_emit_grid_move(tp_events *events, const tp_grid_move *move);

/* The character that a player controls. */
typedef struct tp_body {
    tp_target who TP_INIT; /* Passed to the world's permission test. Default: none. */
    tp_point at TP_INIT;   /* Its position in the world. */
} tp_body;

/* A named position in the world. Tours refer to it as "place:NAME". */
typedef struct tp_place {
    const char *name TP_INIT;
    tp_point at TP_INIT;
} tp_place;

/* A goal of the game, and the next move toward it. Bots ask again at every tick, so the move can depend on the state:
 * first the villager, then a choice while the dialogue is open. If no move is given, they wait.
 *
 *     fields that are set       `seek`                                   `seek_click`
 *     thing                     walks up, faces it and presses `use`     clicks it
 *     thing, key                walks into `range`, faces it, presses    fails: "takes a key"
 *     point                     walks there                              clicks there
 *     key                       presses it                               fails: "takes a key"
 *     key, and command, hint    presses it                               sends the command, presses the hint,
 *       or point                                                         or clicks the point
 */
typedef struct tp_goal {
    const char *name TP_INIT; /* NULL ends the list of goals. */
    bool done TP_INIT;        /* The goal is met now. */
    bool optional TP_INIT;    /* Bots skip it, unless `--goal` names it. */

    bool has_point TP_INIT;
    tp_point point TP_INIT;    /* Where to go, if `has_point` is set. */
    tp_target thing TP_INIT;   /* What to go to and use. */
    int32_t range TP_INIT;     /* How near to the thing the key is pressed. Default: 1.1 units. */
    tp_action key TP_INIT;     /* The action to press. */
    tp_ivec2 value TP_INIT;    /* The value to give `key`, if it is an axis or a vector. */
    tp_target command TP_INIT; /* The command of a UI button that does the same as `key`. */
    tp_action hint TP_INIT;    /* Or the action that such a button presses. */
} tp_goal;

/* A command-line option of your own, such as {"--level", "N", "start at this level", &level}. The runner parses it and
 * lists it in --help. To have replays store it, list `value` in the game's `settings` too. */
typedef struct tp_option {
    const char *name TP_INIT;
    const char *argument TP_INIT; /* What --help calls the value. NULL makes it a flag, whose value is its name. */
    const char *help TP_INIT;
    const char **value TP_INIT; /* Receives the value. It is left alone if the option isn't given. */
} tp_option;

/* A variable that a run depends on besides its seed, such as {"level", .number = &level}. A replay stores the value
 * that it has when the game starts, and playback sets it before `start`. Its old value is restored after the run. */
typedef struct tp_run_setting {
    const char *name;
    int *number; /* Set exactly one of these three. */
    bool *flag;
    const char **text; /* Points to a UTF-8 string, or to NULL. */
    /* The value, as text, for a replay made before the game had this setting. Default: the variable is left alone. */
    const char *in_older_replays;
} tp_run_setting;

/* How often the monkey and the explorer use an action. */
typedef struct tp_weight {
    int32_t percent TP_INIT; /* 100 is normal, 300 is three times as often, and 0 is never. */
    tp_action action TP_INIT;
} tp_weight;

/* Tells the explorer what counts as progress in your game. Either field may be left 0. */
typedef struct tp_hint {
    uint64_t cell TP_INIT; /* Any number that tells interesting states apart: the room, the tile, the keys held. */
    int64_t score TP_INIT; /* Among states of the same cell, the explorer prefers a higher score. */
} tp_hint;

/* Describes your game to the runner. Only the first group of fields is required, and each of the others turns on a
 * feature. Whatever the fields point to must outlive the run. Each list ends with an item that is all zero. */
typedef struct tp_game {
    const char *name TP_INIT;
    const tp_schema *schema TP_INIT; /* From `tp_input_schema`. If a declaration failed, the run reports that error. */
    void *user TP_INIT;              /* Passed to every callback. */
    /* Starts a new game. It is called more than once, so it must reset all the state. */
    void (*start)(void *user, uint64_t seed) TP_INIT;
    /* Simulates one tick. `frames` has one frame for each player. `events` is for `tp_emit`, and may be NULL. */
    void (*step)(void *user, const tp_frame *frames, tp_events *events) TP_INIT;
    /* Returns a checksum of the state. Not needed with `hash_parts`, or with `save_size` and no `save`. */
    uint64_t (*hash)(const void *user) TP_INIT;

    const char *version TP_INIT;      /* Stored in replays. Playing one of another version prints a warning. */
    const char *about TP_INIT;        /* A few lines for --help. */
    int players TP_INIT;              /* Default: 1. */
    uint64_t seed TP_INIT;            /* The random seed when there is no --seed. Default: 1. */
    const tp_option *options TP_INIT; /* A list of your own command-line options. */

    /* Save states, for --sync-test and --explore. `save` writes `save_size` bytes, and `load` reads them back. Without
     * those two, the runner copies the first `save_size` bytes of `user`. */
    size_t save_size TP_INIT;
    void (*save)(const void *user, void *bytes) TP_INIT;
    void (*load)(void *user, const void *bytes) TP_INIT;

    /* Checks your invariants after every tick. Return NULL if all is well, or else a message. Give each invariant its
     * own: the shrinker takes two failures for the same bug if their messages differ only in numbers. */
    const char *(*check)(const void *user)TP_INIT;

    /* Returns goal number `index`, counted from 0. Goals are for bots, --goal and a tour's `expect`. */
    tp_goal (*goal)(const void *user, int index) TP_INIT;

    /* These let tours and bots find things by name, and walk to them. */
    tp_world (*world)(const void *user) TP_INIT;
    tp_body (*body)(const void *user, int player) TP_INIT;
    const tp_place *places TP_INIT;
    /* A list of every event that `step` emits, so that a misspelt `await` in a tour is an error at once. */
    const char *const *events TP_INIT;
    tp_point cell_origin TP_INIT; /* The lowest corner of what tours call "cell:0,0". */
    int32_t cell_size TP_INIT;    /* The "unit" of bots and tours, in steps of 1/64. Default: one world unit. */
    tp_vec2_action move TP_INIT;  /* The action that walks. Default: the one named "move". */
    tp_button_action use TP_INIT; /* The action that interacts. Default: the one named "use". */
    bool four_way TP_INIT;        /* The character moves from cell to cell, and never diagonally. */
    /* Converts a direction in the world to a value of `move`, as for a camera that turns. Default: `tp_flip_y`. */
    tp_ivec2 (*steer)(const void *user, tp_ivec2 direction) TP_INIT;

    /* Lets the monkey use your UI. Return command number `index` of those on offer now, or zero past the last. */
    tp_target (*command)(const void *user, int index) TP_INIT;

    /* Called for each frame that a script makes, to attach what your UI would, such as the selected units. For the
     * monkey and the explorer it also gets `random`, and may change the frame to steer them. Otherwise that is NULL. */
    void (*attach)(const void *user, int player, tp_frame *frame, tp_random *random) TP_INIT;

    tp_log output TP_INIT;          /* Receives the runner's results, line by line. Default: standard output. */
    tp_log errors TP_INIT;          /* Receives its failures and warnings. Default: standard error. */
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */

    /* Hashes the state in named parts, with `tp_hash_add`, so that a desync says "enemies differ at tick 95". */
    void (*hash_parts)(const void *user, tp_hash_parts *parts) TP_INIT;

    const tp_run_setting *settings TP_INIT; /* A list of the variables that replays store, such as the level. */
    /* Set this if your game parses the command line too. Arguments that the runner doesn't know are then no error. */
    bool own_arguments TP_INIT;
    /* Set this if `step` reads `step_microseconds` (delta time). Tours and bots then give each step the length of one
     * tick, and the monkey and the explorer vary it. */
    bool variable_step TP_INIT;

    const tp_weight *weights TP_INIT; /* A list of actions for the monkey and the explorer to use more or less. */
    /* The part of the world where those two point and click. Default: what view 0 shows, or around the character. */
    tp_rect area TP_INIT;
    /* Guides the explorer. It is needed only if the game has no save states. */
    tp_hint (*hint)(const void *user) TP_INIT;
} tp_game;

/* Plays what the command line asks for, with no window. Returns the exit status for `main`: 0 if it passed, 1 if it
 * failed or a replay desynced, and 2 for bad usage or a bad file. Like `tp_run_step`, it may end the process. */
TP_API int tp_playtest(const tp_game *game, int argc, char *const *argv);

/* A session of play that your own main loop steps. */
typedef struct tp_run tp_run;

typedef struct tp_run_info {
    bool window;       /* Open a window: the run is live or watched. */
    bool live;         /* A person is playing. Otherwise the run is scripted. */
    bool watched;      /* The run is scripted, and --watch asks to see it. */
    bool recording;    /* --record was given. Use the player's save files only in a live run that isn't recording. */
    int width, height; /* The window size from --size, or 0. */
    uint64_t seed;

    uint64_t ticks;         /* How many have been stepped so far. */
    const tp_frame *frames; /* The last tick's, one for each player. Use them to draw a script's pointer. */
    const char *doing;      /* A caption to draw: the tour's line, the bot's goal, or what failed. */
    bool over;              /* There is nothing more to play, so leave your loop. */
    bool failed;
} tp_run_info;

/* Parses the command line, opens the files that it names, calls `start` and returns a run. `game` is copied, and `argv`
 * must outlive the run. After --help or an error, which it prints, it returns NULL and sets `status` for `main`. */
TP_API tp_run *tp_run_create(const tp_game *game, int argc, char *const *argv, int *status);

/* Sets up a run in code. Each field is the command-line option of the same name, and zero leaves that option out. The
 * strings must outlive the run. */
typedef struct tp_run_desc {
    const char *replay TP_INIT, *tour TP_INIT, *bot TP_INIT;
    bool monkey TP_INIT, explore TP_INIT;
    bool watch TP_INIT, sync_test TP_INIT, shrink TP_INIT;
    const char *record TP_INIT, *junit TP_INIT, *report TP_INIT, *goal TP_INIT;
    uint64_t ticks TP_INIT, seed TP_INIT;
    uint64_t last_seed TP_INIT;  /* Plays once for each seed from `seed` to this one, like --seeds. */
    double step_timeout TP_INIT; /* Seconds after which a step has hung. Negative means never. Default: 10. */
    double seconds TP_INIT;      /* The explorer's time limit. */
    int memory TP_INIT;          /* The explorer's memory limit, in megabytes. */

    int argc TP_INIT; /* Optional: a command line, whose options override the fields above. */
    char *const *argv TP_INIT;
} tp_run_desc;

/* Like `tp_run_create`, with the options in a descriptor. */
TP_API tp_run *tp_run_open(const tp_game *game, const tp_run_desc *desc, int *status);

/* Returns what kind of run this is, and its progress. The run owns the struct, and keeps it up to date. */
TP_API const tp_run_info *tp_run_get_info(const tp_run *run);

/* Steps the game by one tick, and returns false if the run was already over. `live` has one frame for each player, or
 * is NULL for no input. A scripted run ignores it. To pause, skip the call: presses and releases are worked out from
 * the last frame that was stepped. The first call runs `start` again, in case opening the window changed the state.
 *
 * After a hang, an `exit`, or a crash that leaves the process unusable, it doesn't return. It reports the failure, and
 * ends the process with status 1. */
TP_API bool tp_run_step(tp_run *run, const tp_frame *live);

/* Plays the rest of a run with no window, as fast as it can. A live run plays --ticks ticks with no input, and is a
 * usage error without that option. */
TP_API void tp_run_to_end(tp_run *run);

/* Saves everything recorded so far as a complete replay, and goes on recording. Use it for a bug report or a download
 * button. Returns false with an error if it can't write, or if a person or a replay is playing without --record. */
TP_API bool tp_run_save(tp_run *run, const char *path, tp_error *error);

/* Ends and frees a run: closes its files, reports any failure and prints "ticks=N hash=HEX". Returns the exit status,
 * as `tp_playtest` does. A live run may end at any time. A scripted one that isn't `over` fails, even if watched. */
TP_API int tp_run_finish(tp_run *run);

/* Checks a tour for mistakes without playing it. Start the game first, as names are looked up in it. `name` is the
 * file name to put in errors. Returns false with an error at the first bad line. */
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
