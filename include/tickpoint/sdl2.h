/* The adapter for SDL 2.0.18 and later. Link tickpoint::sdl2 beside the game's own SDL.
 *
 *     tp_sdl2 *platform = tp_sdl2_attach(input, window);
 *     while (running) {
 *         for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl2_event(platform, &event);
 *         ... tick ...
 *         tp_sdl2_update(platform);
 *     }
 *     tp_sdl2_detach(platform);
 *
 * It starts SDL's controller subsystem, and opens and closes pads itself. Call everything on the window's thread.
 */
#ifndef TICKPOINT_SDL2_H
#define TICKPOINT_SDL2_H

#include <tickpoint/input.h>

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_Window;
union SDL_Event;

typedef struct tp_sdl2 tp_sdl2;

/* Connects `input` to a window, before ticking starts. Returns NULL if the input has an error or attaching fails;
 * `tp_input_error` says why. */
TP_API tp_sdl2 *tp_sdl2_attach(tp_input *input, struct SDL_Window *window);

/* Takes any SDL event. Those of other windows, and those that aren't input, are ignored. */
TP_API void tp_sdl2_event(tp_sdl2 *platform, const union SDL_Event *event);

/* Applies what the game has asked for: lock, cursor shape, text entry and rumble. Call it once a drawn frame. */
TP_API void tp_sdl2_update(tp_sdl2 *platform);

/* Releases every control, restores what the adapter changed in SDL, and frees it. Call it before the window is
 * destroyed. `platform` may be NULL. */
TP_API void tp_sdl2_detach(tp_sdl2 *platform);

#ifdef __cplusplus
}
#endif

#endif
