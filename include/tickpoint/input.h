/* The input object: it takes the platform's events, and gives one frame for each player in each tick.
 *
 *     tp_input *input = tp_input_create(NULL);
 *     ... declare actions (action.h), and attach an adapter (such as sdl2.h) ...
 *     tp_frame frame = tp_tick(input);   // once for each step of the game
 *     tp_input_destroy(input);
 *
 * A tick is one step of your simulation, and a frame (frame.h) is one player's input for that step. A picture on the
 * screen is called a "drawn frame". For a fixed timestep, call `tp_tick` as often as clock.h says. For delta time, call
 * `tp_tick_variable` once for each drawn frame.
 *
 * You needn't check each declaration. A bad one returns a null handle and the input keeps the first error, which makes
 * attaching an adapter fail. Check that one call, or `tp_input_error` if you have no window.
 *
 * For local multiplayer, set `players`, and hand out devices with `tp_join` or `tp_set_devices`. Players are numbered
 * from 0.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_INPUT_H
#define TICKPOINT_INPUT_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_input_desc {
    int tick_rate TP_INIT; /* Ticks a second, up to TP_MAX_TICK_RATE. Default: 60. */
    /* Local players, up to TP_MAX_PLAYERS. A single player has every device. With more, each has none until given some.
     * Default: 1. */
    int players TP_INIT;
    tp_pointer_desc pointer TP_INIT; /* Whether frames carry aim, clicks, hover and drags. Default: none of them. */
    tp_tuning tuning TP_INIT;        /* The thresholds of drags, double clicks and taps. */
    /* Optional. Called with each raw event as the input takes it from the queue. It must not tick or destroy the
     * input. */
    void (*on_event)(void *user, const tp_event *event) TP_INIT;
    void *user TP_INIT;             /* Passed to `on_event`. */
    tp_log log TP_INIT;             /* Receives warnings. Default: they are discarded. */
    tp_allocator allocator TP_INIT; /* Default: malloc and free. */
} tp_input_desc;

/* Creates an input. `desc` may be NULL for the defaults. It returns NULL only when out of memory: a bad value in `desc`
 * is reported by `tp_input_error`. */
TP_API tp_input *tp_input_create(const tp_input_desc *desc);

/* Frees an input, which may be NULL. Detach its adapter first. */
TP_API void tp_input_destroy(tp_input *input);

/* Returns the first error from creating the input, declaring things or attaching an adapter. It is never NULL, and its
 * code is TP_OK if there was none. */
TP_API const tp_error *tp_input_error(const tp_input *input);

/* Stores `error` for `tp_input_error`, unless there is one already. An adapter that can't attach calls this, and so
 * does a loader of input maps. */
TP_API void tp_input_fail(tp_input *input, const tp_error *error);

/* Returns the input's descriptor, with the defaults filled in. An adapter finds the allocator and the log here. */
TP_API const tp_input_desc *tp_input_settings(const tp_input *input);

/* Sets the tick rate, for a loader of input maps. A bad rate returns false, and is stored for `tp_input_error`. */
TP_API bool tp_set_tick_rate(tp_input *input, int tick_rate);

/* Sets whether frames carry aim, clicks, hover and drags, from the next tick. */
TP_API void tp_set_pointer(tp_input *input, const tp_pointer_desc *pointer);

/* Returns the schema that describes this input's frames, which packing, replays and playtests need. The input owns
 * it. */
TP_API const tp_schema *tp_input_schema(const tp_input *input);

/* Returns the schema of the frames from `tp_local_frame`. The input owns it. */
TP_API const tp_schema *tp_local_schema(const tp_input *input);

/* Runs one tick of a fixed timestep: it processes the queued events, and updates every player's frame. It returns a
 * copy of player 0's frame; `tp_player_frame` has the others. */
TP_API tp_frame tp_tick(tp_input *input);

/* Runs one tick of a variable timestep, where `seconds` is the delta time. `per_second` bindings and all timing follow
 * it, and each frame stores it in `step_microseconds`. Read the frames with `tp_player_frame`. It returns false and
 * does nothing if `seconds` is negative, not finite, or more than TP_MAX_STEP microseconds. */
TP_API bool tp_tick_variable(tp_input *input, double seconds, tp_error *error);

/* Returns a player's frame. The input owns it and each tick overwrites it, so copy it to keep it. Before the first
 * tick, every action has its default value. */
TP_API const tp_frame *tp_player_frame(const tp_input *input, int player);

/* Returns a player's frame of `local` actions and local UI commands. It is for the camera and for menus outside the
 * simulation, and is never recorded. Each tick overwrites it. */
TP_API const tp_frame *tp_local_frame(const tp_input *input, int player);

/* Replaces a player's devices, from the next tick. Players can share a device. A player with none gets frames marked
 * `absent`. */
TP_API void tp_set_devices(tp_input *input, int player, tp_devices devices);

/* Returns a player's devices. */
TP_API tp_devices tp_get_devices(const tp_input *input, int player);

/* Returns the bit of the device that a player used last, or 0 if they have used none yet. Use it to choose between
 * keyboard, gamepad and touch prompts. */
TP_API tp_devices tp_last_device(const tp_input *input, int player);

/* Returns the devices that no player has, and on which a button was pressed in the last tick. */
TP_API tp_devices tp_free_presses(const tp_input *input);

/* "Press any button to join": gives one device from `tp_free_presses` to the first player who has none. It returns that
 * player, or -1 if nobody joined. The keyboard, mouse and touch screen join as one. The press that joins triggers no
 * button action. Call it after each tick while players may join. */
TP_API int tp_join(tp_input *input);

#ifdef __cplusplus
}

inline tp_input *tp_input_create(const tp_input_desc &desc) {
    return tp_input_create(&desc);
}

inline void tp_set_pointer(tp_input *input, const tp_pointer_desc &pointer) {
    tp_set_pointer(input, &pointer);
}
#endif

#endif
