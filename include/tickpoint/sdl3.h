/* The adapter for SDL 3.2 and later. Link tickpoint::sdl3 beside the game's own SDL.
 *
 *     tp_sdl3 *platform = tp_sdl3_attach(input, window);
 *     while (running) {
 *         for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl3_event(platform, &event);
 *         ... tick ...
 *         tp_sdl3_update(platform);
 *     }
 *     tp_sdl3_detach(platform);
 *
 * It starts SDL's gamepad subsystem, and opens and closes pads itself. With SDL's main callbacks, give it each event
 * in SDL_AppEvent. Call everything on the window's thread.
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

/* Connects `input` to a window, before ticking starts. Returns NULL if the input has an error or attaching fails;
 * `tp_input_error` says why. */
TP_API tp_sdl3 *tp_sdl3_attach(tp_input *input, struct SDL_Window *window);

/* Takes any SDL event. Those of other windows, and those that aren't input, are ignored. */
TP_API void tp_sdl3_event(tp_sdl3 *platform, const union SDL_Event *event);

/* Applies what the game has asked for: lock, cursor shape, text entry and rumble. Call it once a drawn frame. */
TP_API void tp_sdl3_update(tp_sdl3 *platform);

/* Releases every control, restores what the adapter changed in SDL, and frees it. Call it before the window is
 * destroyed. `platform` may be NULL. */
TP_API void tp_sdl3_detach(tp_sdl3 *platform);

#ifdef __cplusplus
}
#endif

#endif
