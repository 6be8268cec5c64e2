/* The village as it is seen. Nothing here changes the game: what the player does goes back only in frames. */
#ifndef VILLAGE_VIEW_H
#define VILLAGE_VIEW_H

#include "../village.h"
#include "land.h"
#include "widgets.h"

typedef struct outfit {
    rgba coat, hat, hair, skin;
    float size;
} outfit;

/* How a body is drawn between two ticks. */
typedef struct figure {
    tp_point before, after;
    point3 at;
    float yaw;
    float stride; /* the phase of its walk */
    float pace;   /* from 0 at rest to 1 */
    float hurt;   /* fades after a blow */
    model trunk;
} figure;

typedef struct view {
    const village *game;
    shell *sh;
    const tp_viewport *viewport;
    land ground;
    tp_things *things;

    figure figures[BODY_COUNT];
    model limb, stick, bush, berries, gate, sails, puff;
    tp_target hover, usable;
    point3 focus;
    float closeness; /* of the camera: 1 during a talk */
    float gate_open;

    tp_screen *controls;

    const char *notice;
    double notice_time;

    story kept; /* the save of an earlier run */
    bool has_kept;
    size_t kept_sent; /* how much of it the rules have been given */
} view;

extern const outfit outfits[BODY_COUNT];

/* figures.c: people and the boar. */
void figures_create(view *seen);
void figures_step(view *seen);
void figures_place(view *seen);
void figures_draw(view *seen);

/* props.c: what else moves or changes. */
void props_create(view *seen);
void props_draw(view *seen);
void props_draw_lights(const view *seen);

/* hud.c and panels.c */
void hud_hear_news(view *seen);
void hud_draw(const view *seen);
void panels_draw(const view *seen);

/* icons.c: each is about twice `size` across. */
void draw_berries(shell *sh, tp_vec2 at, float size);
void draw_pastry(shell *sh, tp_vec2 at, float size, bool filled);
void draw_heart(shell *sh, tp_vec2 at, float size, rgba colour);
void draw_portrait(shell *sh, tp_vec2 at, float size, const outfit *look);

/* keeping.c: the save that lasts from one run to the next. */
void keeping_read(view *seen);
void keeping_attach(view *seen, tp_frame *frame);
void keeping_write(view *seen);

/* view.c */
void view_notify(view *seen, const char *notice);
point3 view_ground(const view *seen, tp_point at);
tp_vec2 view_above(const view *seen, point3 foot, float height);

/* The highlight of a thing that the key would use or the cursor is over, or 0. */
rgba view_tint(const view *seen, tp_target thing);

#endif
