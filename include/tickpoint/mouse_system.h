/* The mouse for entity-component games: a plain component, and a system that fills it. It depends on no ECS.
 *
 *     tp_mouse_system system;
 *     tp_mouse_system_init(&system, input);
 *     tp_tick(input);
 *     tp_mouse_system_update(&system, &entities[0].mouse, count, sizeof entities[0]);
 *     tp_mouse_system_destroy(&system);
 *
 * The component is the polled state, in pixels and whoever owns the press. It is in no frame, so what a game does with
 * it doesn't replay. Every function here belongs to the ticking thread.
 */
#ifndef TICKPOINT_MOUSE_SYSTEM_H
#define TICKPOINT_MOUSE_SYSTEM_H

#include <tickpoint/device.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_mouse_component {
    tp_vec2 desktop;
    tp_vec2 window; /* physical pixels from the top left */
    tp_wheel wheel; /* the steps turned in this tick */
    bool left, right, middle;
} tp_mouse_component;

/* The game may change the first three at any time. */
typedef struct tp_mouse_system {
    const char *name; /* "mouse" */
    int priority;     /* 1, for a scheduler that runs the lowest first, as input must */
    bool enabled;
    const tp_input *input;
} tp_mouse_system;

/* Sets up an enabled system that reads `input`, which must outlive it. */
TP_API void tp_mouse_system_init(tp_mouse_system *system, const tp_input *input);

/* Copies the last tick's mouse into `count` components that lie `stride` bytes apart, or side by side if that is 0. It
 * may be called for any number of arrays in a tick. A system that is disabled or destroyed leaves them as they are. */
TP_API void tp_mouse_system_update(const tp_mouse_system *system, void *components, size_t count, size_t stride);

/* Lets go of the input, and disables the system. */
TP_API void tp_mouse_system_destroy(tp_mouse_system *system);

#ifdef __cplusplus
}
#endif

#endif
