/* The adapter for raylib 5.5 and later. Link tickpoint::raylib beside the game's own raylib.
 *
 *     tp_raylib *platform = tp_raylib_attach(input);   // after InitWindow
 *     while (!WindowShouldClose()) {
 *         tp_raylib_update(platform);
 *         ... tick, then draw ...
 *     }
 *     tp_raylib_detach(platform);
 *
 * raylib keeps only the state once a frame, so the adapter hears events from what raylib is built on: GLFW, SDL or the
 * browser. Behind a shared raylib or another backend it polls, which loses a click that is shorter than a frame, and
 * it says so in the log. It empties the queue behind GetCharPressed while text entry is on. Call everything on the
 * window's thread.
 */
#ifndef TICKPOINT_RAYLIB_H
#define TICKPOINT_RAYLIB_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tp_raylib tp_raylib;

/* Connects `input` to raylib's window, before ticking starts. Returns NULL if the input has an error, there is no
 * window or it has an adapter already, or attaching fails; `tp_input_error` says why. */
TP_API tp_raylib *tp_raylib_attach(tp_input *input);

/* Reads every device, and applies what the game has asked for. Call it once a drawn frame, before the ticks. */
TP_API void tp_raylib_update(tp_raylib *platform);

/* Releases every control, frees and shows the cursor, and frees the adapter. Call it before CloseWindow. `platform`
 * may be NULL. */
TP_API void tp_raylib_detach(tp_raylib *platform);

#ifdef __cplusplus
}
#endif

#endif
