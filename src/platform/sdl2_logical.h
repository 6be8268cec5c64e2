/* With SDL_RenderSetLogicalSize, SDL2 rewrites the window's mouse and finger events into the renderer's own units.
 * These bring them back to the window's points. */
#ifndef TICKPOINT_PLATFORM_SDL2_LOGICAL_H
#define TICKPOINT_PLATFORM_SDL2_LOGICAL_H

#include <SDL.h>

#include <tickpoint/base.h>

/* With no logical size, it changes nothing. */
typedef struct tpi_logical {
    tp_vec2 corner, scale; /* in the window's points */
    tp_vec2 size;          /* in its own units */
    bool rewrites;
} tpi_logical;

static inline tpi_logical tpi_logical_of(SDL_Window *window, tp_vec2 points) {
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    int width = 0, height = 0, left, top, right, bottom;
    if (renderer) SDL_RenderGetLogicalSize(renderer, &width, &height);
    if (!width || !height) return (tpi_logical){.scale = {1, 1}, .size = points};
    tp_vec2 size = {(float)width, (float)height};
    SDL_RenderLogicalToWindow(renderer, 0, 0, &left, &top);
    SDL_RenderLogicalToWindow(renderer, size.x, size.y, &right, &bottom);
    tp_vec2 scale = {(float)(right - left) / size.x, (float)(bottom - top) / size.y};
    return (tpi_logical){{(float)left, (float)top}, scale, size, true};
}

static inline tp_vec2 tpi_logical_to_points(tpi_logical logical, float x, float y) {
    return (tp_vec2){logical.corner.x + x * logical.scale.x, logical.corner.y + y * logical.scale.y};
}

/* SDL has cut the position to a whole unit, whose middle is the best guess. */
static inline tp_vec2 tpi_logical_cursor(tpi_logical logical, int x, int y) {
    float middle = logical.rewrites ? 0.5F : 0;
    return tpi_logical_to_points(logical, (float)x + middle, (float)y + middle);
}

static inline tp_vec2 tpi_logical_motion(tpi_logical logical, int x, int y) {
    bool scaled = logical.rewrites && SDL_GetHintBoolean(SDL_HINT_MOUSE_RELATIVE_SCALING, SDL_TRUE);
    return (tp_vec2){(float)x * (scaled ? logical.scale.x : 1), (float)y * (scaled ? logical.scale.y : 1)};
}

#endif
