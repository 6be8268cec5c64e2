/* The adapter for sokol_app of 12 February 2026 and later. Link tickpoint::sokol, with the folder of the game's
 * sokol_app.h on the include path.
 *
 *     static void init(void) { platform = tp_sokol_attach(input); }
 *     static void event(const sapp_event *event) { tp_sokol_event(platform, event); }
 *     static void frame(void) {
 *         ... tick ...
 *         tp_sokol_update(platform);
 *     }
 *     static void cleanup(void) { tp_sokol_detach(platform); }
 *
 * sokol_app knows nothing of pads, layouts, the desktop, or mouse buttons past the third. A game that reads pads with
 * another library can push their events itself. Call everything from sokol_app's callbacks.
 */
#ifndef TICKPOINT_SOKOL_H
#define TICKPOINT_SOKOL_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct sapp_event;

typedef struct tp_sokol tp_sokol;

/* Connects `input` to sokol_app's window, in the init callback or later. Returns NULL if the input has an error,
 * sokol_app isn't running, or attaching fails; `tp_input_error` says why. */
TP_API tp_sokol *tp_sokol_attach(tp_input *input);

/* Takes any sokol_app event. Those that aren't input are ignored. */
TP_API void tp_sokol_event(tp_sokol *platform, const struct sapp_event *event);

/* Applies what the game has asked for: lock, cursor shape and the on-screen keyboard. Call it once a drawn frame. */
TP_API void tp_sokol_update(tp_sokol *platform);

/* Releases every control, restores the cursor, and frees the adapter, which may be NULL. */
TP_API void tp_sokol_detach(tp_sokol *platform);

#ifdef __cplusplus
}
#endif

#endif
