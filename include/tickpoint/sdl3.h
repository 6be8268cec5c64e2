/* The adapter for SDL 3.2 and later. It feeds SDL's keyboard, mouse, touch, gamepad, gyro and joystick events to a
 * `tp_input`. Link tickpoint::sdl3 beside your own SDL.
 *
 *     tp_sdl3 *platform = tp_sdl3_attach(input, window);
 *     while (running) {
 *         for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl3_event(platform, &event);
 *         ... tick ...
 *         tp_sdl3_update(platform);
 *     }
 *     tp_sdl3_detach(platform);
 *
 * You keep your window and your event loop. The adapter starts SDL's gamepad subsystem and handles hot-plugging, so you
 * needn't open any gamepad yourself. With SDL's main callbacks, call `tp_sdl3_event` from SDL_AppEvent and
 * `tp_sdl3_update` from SDL_AppIterate.
 *
 * Threads: call everything on the thread that made the window. Another thread may tick meanwhile.
 */
#ifndef TICKPOINT_SDL3_H
#define TICKPOINT_SDL3_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_Window;
union SDL_Event;

typedef struct tp_sdl3 tp_sdl3;

/* Connects `input` to `window`, and returns the adapter. Call it before the first tick. Returns NULL if `window` is
 * NULL, the input already has an error, or memory runs out; `tp_input_error` says why. */
TP_API tp_sdl3 *tp_sdl3_attach(tp_input *input, struct SDL_Window *window);

/* Passes one SDL event to the input. Call it for every event: it ignores those that aren't input, and presses in other
 * windows. */
TP_API void tp_sdl3_event(tp_sdl3 *platform, const union SDL_Event *event);

/* Applies your requests for pointer lock, cursor shape, text entry and rumble, and switches gyros on or off. Call it
 * once a drawn frame. */
TP_API void tp_sdl3_update(tp_sdl3 *platform);

/* Releases every held key and button, restores the SDL settings that the adapter changed, and frees the adapter. Call
 * it before SDL_DestroyWindow. `platform` may be NULL. */
TP_API void tp_sdl3_detach(tp_sdl3 *platform);

#ifdef __cplusplus
}
#endif

#endif
