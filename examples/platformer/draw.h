#ifndef PLATFORMER_DRAW_H
#define PLATFORMER_DRAW_H

#include <SDL.h>

#include "controls.h"

/* Draws a picture, and gives the input the view and the regions that are in it. `frame` has the pointer. */
void draw(SDL_Renderer *renderer, const game_state *state, const tp_frame *frame, const controls *keys);

#endif
