/* The input: events go in, and one frame a tick comes out for each player.
 *
 *     tp_input *input = tp_input_create(NULL);
 *     ... declare actions (action.h), and attach an adapter (such as sdl2.h) ...
 *     tp_frame frame = tp_tick(input);
 *     tp_input_destroy(input);
 *
 * A bad declaration returns a null handle, and the input keeps the first such error, on which attaching fails. So a
 * game declares everything and checks once. Players count from 0. Every function here belongs to the ticking thread.
 */
#ifndef TICKPOINT_INPUT_H
#define TICKPOINT_INPUT_H

#include <tickpoint/device.h>
#include <tickpoint/schema.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_input_desc {
    int tick_rate TP_INIT; /* Ticks a second. Default: 60. */
    int players TP_INIT;   /* Default: 1, who has every device. With more, each has none until given some. */
    tp_pointer_desc pointer TP_INIT;
    tp_tuning tuning TP_INIT;
    void (*on_event)(void *user, const tp_event *event) TP_INIT; /* hears each event as it is taken in; it can't tick */
    void *user TP_INIT;
    tp_log log TP_INIT;
    tp_allocator allocator TP_INIT;
} tp_input_desc;

/* Returns a new input, or NULL when out of memory. `desc` may be NULL. */
TP_API tp_input *tp_input_create(const tp_input_desc *desc);

/* Frees an input, which may be NULL. Detach its adapter first. */
TP_API void tp_input_destroy(tp_input *input);

/* Returns the first error in setting up. Its code is TP_OK if there was none. */
TP_API const tp_error *tp_input_error(const tp_input *input);

/* Keeps `error` as the input's error unless it has one. For an adapter that can't attach, or a loader of maps. */
TP_API void tp_input_fail(tp_input *input, const tp_error *error);

/* Returns the settings in force, with the defaults filled in. An adapter finds the allocator and the log here. */
TP_API const tp_input_desc *tp_input_settings(const tp_input *input);

/* Sets the ticks a second, for a loader of maps. A bad rate is an error in setting up, and returns false. */
TP_API bool tp_set_tick_rate(tp_input *input, int tick_rate);

/* Sets what the pointer does in the world, from the next tick. */
TP_API void tp_set_pointer(tp_input *input, const tp_pointer_desc *pointer);

/* Returns the schema of the simulation's frames. It lasts as long as the input. */
TP_API const tp_schema *tp_input_schema(const tp_input *input);

/* Returns the schema of the local frames. */
TP_API const tp_schema *tp_local_schema(const tp_input *input);

/* Resolves one tick for every player, and returns the frame of player 0. */
TP_API tp_frame tp_tick(tp_input *input);

/* Ticks for a game with a variable step, once a drawn frame, with the step's length. Rates and timing follow that, and
 * each frame has it in `step_microseconds`. Read them with `tp_player_frame`. Returns false, and does nothing, for a
 * length that is negative, not finite or past TP_MAX_STEP. */
TP_API bool tp_tick_variable(tp_input *input, double seconds, tp_error *error);

/* Returns a player's frame, which each tick rewrites. Before the first, every action reads its default. */
TP_API const tp_frame *tp_player_frame(const tp_input *input, int player);

/* Returns the frame of a player's local actions and local UI commands, which is for the camera and menus. */
TP_API const tp_frame *tp_local_frame(const tp_input *input, int player);

/* Gives a player exactly these devices from the next tick. Players can share one. With none, a frame is `absent`. */
TP_API void tp_set_devices(tp_input *input, int player, tp_devices devices);

/* Returns a player's devices. */
TP_API tp_devices tp_get_devices(const tp_input *input, int player);

/* Returns the one device that a player used last, for choosing prompts, or 0 before any. */
TP_API tp_devices tp_last_device(const tp_input *input, int player);

/* Returns the devices that belong to nobody and on which a button went down in the last tick. */
TP_API tp_devices tp_free_presses(const tp_input *input);

/* Gives one such device to the first player who has none, and returns that player, or -1. The keyboard, the mouse and
 * touch go together. The press that joins fires no button. Call it after each tick while players may join. */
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
