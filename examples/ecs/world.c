#include "world.h"

#include <math.h>

static tp_vec2 home_of(int index) {
    return (tp_vec2){200 + 200 * (float)index, 300};
}

void world_init(world *game, const tp_input *input) {
    *game = (world){0};
    tp_mouse_system_init(&game->mouse_system, input);
    for (int i = 0; i < ENTITY_COUNT; i++) {
        game->entities[i] = (entity){.position = home_of(i), .speed = 2 + 2 * (float)i, .scale = 1, .colour = i};
    }
}

void world_destroy(world *game) {
    tp_mouse_system_destroy(&game->mouse_system);
}

tp_rect entity_box(const entity *thing) {
    float size = 64 * thing->scale;
    return (tp_rect){thing->position.x - size / 2, thing->position.y - size / 2, size, size};
}

static bool holds(tp_rect box, tp_vec2 point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
}

static void move_towards_held_mouse(entity *thing) {
    if (!thing->mouse.left) return;
    float x = thing->mouse.window.x - thing->position.x, y = thing->mouse.window.y - thing->position.y;
    float share = thing->speed / fmaxf(hypotf(x, y), thing->speed);
    thing->position.x += x * share;
    thing->position.y += y * share;
}

static void scale_with_wheel(entity *thing) {
    thing->scale = fminf(fmaxf(thing->scale + 0.125F * thing->mouse.wheel.y, 0.25F), 4);
}

static void recolour_on_click(entity *thing) {
    bool over = holds(entity_box(thing), thing->mouse.window);
    if (thing->mouse.left && !thing->mouse_before.left) thing->pressed_on = over;
    bool released = !thing->mouse.left && thing->mouse_before.left;
    if (released && over && thing->pressed_on) thing->colour = (thing->colour + 1) % COLOUR_COUNT;
}

static void choose(world *game, int row) {
    for (int i = 0; i < ENTITY_COUNT; i++) {
        entity *thing = &game->entities[i];
        if (row == MENU_RECOLOUR) thing->colour = (thing->colour + 1) % COLOUR_COUNT;
        if (row == MENU_RESET_SIZE) thing->scale = 1;
        if (row == MENU_SEND_HOME) thing->position = home_of(i);
    }
}

static void run_menu(world *game, const tp_mouse_component *mouse, const tp_mouse_component *before) {
    context_menu *menu = &game->menu;
    if (mouse->right && !before->right) *menu = (context_menu){.open = true, .corner = mouse->window};
    if (mouse->left && !before->left) menu->owns_press = menu->open;
    if (!menu->open) return;
    tp_rect box = {menu->corner.x, menu->corner.y, MENU_WIDTH, MENU_ROWS * MENU_ROW_HEIGHT};
    menu->hover = holds(box, mouse->window) ? (int)(mouse->window.y - box.y) / MENU_ROW_HEIGHT : -1;
    if (menu->owns_press && !mouse->left) {
        choose(game, menu->hover);
        menu->open = false;
    }
}

void world_update(world *game) {
    entity *entities = game->entities;
    for (int i = 0; i < ENTITY_COUNT; i++) entities[i].mouse_before = entities[i].mouse;
    tp_mouse_system_update(&game->mouse_system, &entities[0].mouse, ENTITY_COUNT, sizeof entities[0]);

    run_menu(game, &entities[0].mouse, &entities[0].mouse_before);
    if (game->menu.open || game->menu.owns_press) {
        game->menu.owns_press &= game->menu.open;
        return;
    }
    for (int i = 0; i < ENTITY_COUNT; i++) {
        recolour_on_click(&entities[i]);
        move_towards_held_mouse(&entities[i]);
        scale_with_wheel(&entities[i]);
    }
}
