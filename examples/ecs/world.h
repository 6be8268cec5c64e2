/* A small entity-component world in which the mouse is one more component. Hold the left button to call the boxes,
 * turn the wheel to scale them, click one to recolour it, and right-click for a menu. */
#ifndef ECS_WORLD_H
#define ECS_WORLD_H

#include <tickpoint/mouse_system.h>

enum { ENTITY_COUNT = 3, COLOUR_COUNT = 4 };
enum { MENU_RECOLOUR, MENU_RESET_SIZE, MENU_SEND_HOME, MENU_ROWS, MENU_WIDTH = 170, MENU_ROW_HEIGHT = 34 };

typedef struct entity {
    tp_vec2 position;
    float speed, scale;
    int colour;
    tp_mouse_component mouse;
    tp_mouse_component mouse_before; /* of the tick before, for edges */
    bool pressed_on;                 /* the left button went down on it */
} entity;

typedef struct context_menu {
    bool open;
    bool owns_press; /* the left button went down while it was open */
    tp_vec2 corner;
    int hover; /* a row, or -1 */
} context_menu;

typedef struct world {
    entity entities[ENTITY_COUNT];
    context_menu menu;
    tp_mouse_system mouse_system;
} world;

void world_init(world *game, const tp_input *input);

/* Runs every system once. Call it after each tick. */
void world_update(world *game);

void world_destroy(world *game);

tp_rect entity_box(const entity *thing);

#endif
