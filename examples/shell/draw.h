/* Smooth-edged shapes and text, painted in the order of the calls.
 *
 *     draw_view(sh, 0, &view, NULL, 0x10131cff);
 *     draw_in_world(sh);
 *     draw_circle(sh, hero, 0.5f, 0xffcc00ff);
 *     draw_in_view(sh);
 *     draw_text(sh, (tp_vec2){16, 24}, (text_style){.size = 20, .bold = true}, "Score %d", score);
 *
 * Lengths are in the space last chosen. Angles are in radians, from +x towards +y.
 */
#ifndef SHELL_DRAW_H
#define SHELL_DRAW_H

#include "shell.h"

#define DRAW_TURN 6.2831853f

/* 0xRRGGBBAA */
typedef uint32_t rgba;

/* Returns a colour with its alpha multiplied by `opacity`. */
rgba rgba_fade(rgba colour, float opacity);

/* Returns the colour that is `amount` of the way from one to the other. */
rgba rgba_mix(rgba from, rgba to, float amount);

/* Gives the input view `index`, as `tp_set_view` does, and fills its picture with `background` unless that is 0. What
 * follows is clipped to it, is in its design pixels, and has its regions there. Returns it as fitted to the window. */
const tp_viewport *draw_view(shell *sh, int index, const tp_view *view, const tp_scene *scene, rgba background);

/* Goes back to a view that `draw_view` has set, to draw over those after it. */
const tp_viewport *draw_resume_view(shell *sh, int index);

/* Draws what follows in the world of the view's 2D camera. Text stays upright. */
void draw_in_world(shell *sh);

/* Draws what follows in the view's design pixels. */
void draw_in_view(shell *sh);

/* `radius` rounds the corners. */
void draw_rect(shell *sh, tp_rect rect, float radius, rgba colour);

/* The outline lies inside the rectangle. */
void draw_outline(shell *sh, tp_rect rect, float radius, float thickness, rgba colour);

/* From the least y to the greatest. */
void draw_gradient(shell *sh, tp_rect rect, float radius, rgba top, rgba bottom);

/* A rectangle whose edge fades over `blur` on either side. */
void draw_shadow(shell *sh, tp_rect rect, float radius, float blur, rgba colour);

void draw_circle(shell *sh, tp_vec2 centre, float radius, rgba colour);

/* The ring lies inside `radius`. */
void draw_ring(shell *sh, tp_vec2 centre, float radius, float thickness, rgba colour);

/* Part of a ring, which may be as thick as its radius. */
void draw_arc(shell *sh, tp_vec2 centre, float radius, float thickness, float from, float to, rgba colour);

/* With round ends. */
void draw_line(shell *sh, tp_vec2 from, tp_vec2 to, float thickness, rgba colour);

/* Fills an outline of which every corner can be seen from the first, as in any convex one. */
void draw_polygon(shell *sh, const tp_vec2 *corners, int count, rgba colour);

/* Adds light, which fades to nothing at `radius`. */
void draw_glow(shell *sh, tp_vec2 centre, float radius, rgba colour);

typedef enum text_align { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } text_align;

typedef struct text_style {
    float size;  /* 16; lines are 1.3 times this apart */
    rgba colour; /* white */
    text_align align;
    bool bold;
    bool shadow; /* for text over the world */
    float wrap;  /* breaks lines between words to fit this width; they always break at '\n' */
} text_style;

/* Draws UTF-8 and returns its size. `at.y` is the middle of the first line, and `at.x` is what it is aligned to. */
tp_vec2 draw_text(shell *sh, tp_vec2 at, text_style style, const char *format, ...) TP_PRINTF(4, 5);

/* Returns the size that text would have. */
tp_vec2 measure_text(shell *sh, text_style style, const char *text);

static inline tp_rect rect_around(tp_vec2 middle, float width, float height) {
    return (tp_rect){middle.x - width / 2, middle.y - height / 2, width, height};
}

#endif
