/* What the files of the view share. */
#ifndef SQUAD_VIEW_H
#define SQUAD_VIEW_H

#include "mesh.h"
#include "squad.h"
#include "widgets.h"

enum { FIELD_VIEW, MINIMAP_VIEW, TRAY_VIEW };
enum { HEIGHTS_SIDE = VALLEY_SIDE + 1 };

#define OUR_COLOUR 0x3d7fe0ffu
#define THEIR_COLOUR 0xd9453bffu
#define SELECTED_COLOUR 0x9dffb0ffu
#define GOLD_COLOUR 0xffcf4dffu
#define SEA_COLOUR 0x3a8db5ffu

typedef struct camera {
    float x, z, distance;
} camera;

/* How a slot is drawn, over and above the rules' state. */
typedef struct figure {
    tp_point before, after; /* where it was after the last two steps */
    int32_t health;
    float stride;
    float flash, dust; /* these fade from 1, after a wound, and after it comes or falls */
} figure;

typedef struct view {
    const squad *game;
    camera eye, wanted;
    tp_frame frame; /* the last that was played */
    figure figures[MAX_UNITS];

    float heights[HEIGHTS_SIDE * HEIGHTS_SIDE];
    tp_heightfield *ground;
    tp_things *solids, *cards;
    model land, props, bodies[ROLE_COUNT], arrow;
} view;

static inline float in_units(int32_t steps) {
    return (float)steps / TP_POINT_ONE;
}

/* scenery.c */
bool make_scenery(view *v, shell *sh);
float ground_height(const void *user, float x, float z);
point3 on_ground(const view *v, tp_point at);

/* models.c */
bool make_models(view *v, shell *sh);
float model_height(role kind);

/* field.c */
void follow_figures(view *v);
const tp_viewport *draw_field(view *v, shell *sh);
tp_projection project(const tp_viewport *viewport, point3 at);

/* minimap.c and tray.c; `area` is in the field's design pixels */
void draw_minimap(view *v, shell *sh, tp_rect area);
bool make_cards(view *v);
void draw_tray(view *v, shell *sh, tp_rect area);
int dragged_card(const view *v); /* or -1 */

/* hud.c */
tp_rect window_area(shell *sh, tp_rect area);

/* Returns whether a view has no room for the minimap and the help beside the tray, as on an upright phone. */
bool is_narrow(tp_vec2 size);

void draw_plate(shell *sh, tp_rect area);
void draw_hud(view *v, shell *sh);

#endif
