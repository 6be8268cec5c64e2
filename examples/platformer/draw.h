#ifndef PLATFORMER_DRAW_H
#define PLATFORMER_DRAW_H

#include <SDL.h>

#include <tickpoint/tickpoint.h>

#include "game.h"

typedef struct controls {
    tp_input *input;
    tp_screen *screen;
    char path[4096]; /* of the saved bindings; empty to leave them alone */
} controls;

/* Draws a picture, and gives the input the view and the regions that are in it. `frame` has the pointer. */
void draw(SDL_Renderer *renderer, const game *played, const tp_frame *frame, const controls *keys);

#endif
