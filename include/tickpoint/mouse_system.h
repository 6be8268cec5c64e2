/* The mouse for an entity-component system (ECS): a plain component, and a system that fills it. It works with any ECS.
 *
 *     tp_mouse_system system;
 *     tp_mouse_system_init(&system, input);
 *
 *     tp_tick(input);   // in each tick
 *     tp_mouse_system_update(&system, &entities[0].mouse, count, sizeof entities[0]);
 *
 *     tp_mouse_system_destroy(&system);
 *
 * The component holds the raw state of the mouse, in pixels, even when UI consumed a press. It isn't part of the frame,
 * so what you do with it isn't replayed.
 *
 * Threads: call these functions on the thread that calls `tp_tick`.
 */
#ifndef TICKPOINT_MOUSE_SYSTEM_H
#define TICKPOINT_MOUSE_SYSTEM_H

#include <tickpoint/device.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_mouse_component {
    tp_vec2 desktop; /* The cursor's position on the desktop. */
    tp_vec2 window;  /* Its position in physical pixels from the window's top left. */
    tp_wheel wheel;  /* Notches scrolled in this tick. */
    bool left, right, middle;
} tp_mouse_component;

/* You may change `name`, `priority` and `enabled` at any time. */
typedef struct tp_mouse_system {
    const char *name; /* For your scheduler. Default: "mouse". */
    int priority;     /* For a scheduler that runs the lowest first, as input must run early. Default: 1. */
    bool enabled;     /* Default: true. */
    const tp_input *input;
} tp_mouse_system;

/* Initializes a system that reads `input`, which must outlive it. */
TP_API void tp_mouse_system_init(tp_mouse_system *system, const tp_input *input);

/* Copies the mouse's state at the last tick into `count` components that are `stride` bytes apart. A stride of 0 means
 * a packed array. You can call it for any number of arrays in a tick. A disabled or destroyed system leaves them
 * unchanged. */
TP_API void tp_mouse_system_update(const tp_mouse_system *system, void *components, size_t count, size_t stride);

/* Disables the system, and clears its pointer to the input. */
TP_API void tp_mouse_system_destroy(tp_mouse_system *system);

#ifdef __cplusplus
}
#endif

#endif
