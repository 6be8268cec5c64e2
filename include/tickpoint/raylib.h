/* The adapter for raylib 5.5 and later. It feeds raylib's keyboard, mouse and gamepads to a `tp_input`. Link
 * tickpoint::raylib beside your own raylib, static or shared.
 *
 *     tp_raylib *platform = tp_raylib_attach(input);   // after InitWindow
 *     while (!WindowShouldClose()) {
 *         tp_raylib_update(platform);
 *         ... tick, then draw ...
 *     }
 *     tp_raylib_detach(platform);
 *
 * IsMouseButtonPressed misses a click that is shorter than a frame, such as a tap on a touchpad. The adapter doesn't:
 * it takes the events from GLFW, SDL, the browser, Windows, macOS, X11 or Wayland on their way to raylib. Where it can
 * reach none of those, it polls raylib and logs a warning.
 *
 * raylib's own input functions keep working, with two exceptions. The adapter empties the queue of GetCharPressed
 * during text entry, and with a shared raylib that of GetKeyPressed.
 *
 * Threads: call everything on the thread that called InitWindow. Another thread may tick meanwhile, except in a
 * browser.
 */
#ifndef TICKPOINT_RAYLIB_H
#define TICKPOINT_RAYLIB_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_raylib tp_raylib;

/* Connects `input` to raylib's window, and returns the adapter. Call it after InitWindow and before the first tick.
 * Returns NULL if there is no window or it already has an adapter, the input already has an error, or memory runs out;
 * `tp_input_error` says why. */
TP_API tp_raylib *tp_raylib_attach(tp_input *input);

/* Polls the devices, and applies your requests for pointer lock, cursor shape and rumble. Call it once a drawn frame,
 * before the ticks. */
TP_API void tp_raylib_update(tp_raylib *platform);

/* Releases every held key and button, unhooks from the window, unlocks and shows the cursor, and frees the adapter.
 * Call it before CloseWindow. `platform` may be NULL. */
TP_API void tp_raylib_detach(tp_raylib *platform);

#ifdef __cplusplus
}
#endif

#endif
