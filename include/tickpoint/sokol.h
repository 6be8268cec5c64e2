/* The adapter for sokol_app of 12 February 2026 and later. It feeds sokol_app's keyboard, mouse and touch events to a
 * `tp_input`. Link tickpoint::sokol, with the folder of your sokol_app.h on the include path.
 *
 *     static void init(void) { platform = tp_sokol_attach(input); }
 *     static void event(const sapp_event *event) { tp_sokol_event(platform, event); }
 *     static void frame(void) {
 *         ... tick ...
 *         tp_sokol_update(platform);
 *     }
 *     static void cleanup(void) { tp_sokol_detach(platform); }
 *
 * sokol_app has no gamepads, keyboard layouts, desktop position, or mouse buttons past the third. If you read gamepads
 * with another library, send their events with `tp_push`. In a browser the adapter listens to the page itself, as web.h
 * does, and has all of those.
 *
 * Threads: call everything from sokol_app's callbacks.
 */
#ifndef TICKPOINT_SOKOL_H
#define TICKPOINT_SOKOL_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct sapp_event;

typedef struct tp_sokol tp_sokol;

/* Connects `input` to sokol_app's window, and returns the adapter. Call it in the init callback or later. Returns NULL
 * if sokol_app isn't running, the input already has an error, or memory runs out; `tp_input_error` says why. */
TP_API tp_sokol *tp_sokol_attach(tp_input *input);

/* Passes one sokol_app event to the input. Call it for every event: it ignores those that aren't input. In a browser it
 * does nothing, so keep input from the game with `tp_claim`, and not by leaving events out. */
TP_API void tp_sokol_event(tp_sokol *platform, const struct sapp_event *event);

/* Applies your requests for pointer lock, cursor shape and the on-screen keyboard. Call it once a drawn frame. */
TP_API void tp_sokol_update(tp_sokol *platform);

/* Releases every held key and button, restores the cursor, and frees the adapter. `platform` may be NULL. */
TP_API void tp_sokol_detach(tp_sokol *platform);

#ifdef __cplusplus
}
#endif

#endif
