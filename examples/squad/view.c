/* The camera, and the half of selecting that needs it. */
#include "view.h"

#include <math.h>

#include "selection.h"

static bool open_view(void *user, shell *sh, const void *game) {
    view *v = user;
    v->game = game;
    v->eye = v->wanted = (camera){.x = 29, .z = 44, .distance = 31};
    v->solids = tp_things_create(NULL, NULL);
    draw_lighting(sh, &(lighting){{-0.7f, 0.55f, 0.45f}, .sun = 0xd0b888ff, .sky = 0x808ca8ff, .bounce = 0x56565cff});
    follow_figures(v);
    shell_watch_ground(sh, FIELD_VIEW, ground_height, v);
    return v->solids && make_cards(v) && make_scenery(v, sh) && make_models(v, sh);
}

static void close_view(void *user, shell *sh) {
    (void)sh;
    view *v = user;
    tp_things_destroy(v->solids);
    tp_things_destroy(v->cards);
    tp_heightfield_destroy(v->ground);
}

static unit_set seen_between(const view *v, const tp_viewport *field, tp_vec2 from, tp_vec2 to) {
    tp_scene scene = {.heightfield = v->ground, .things = v->solids};
    tp_target inside[MAX_UNITS];
    int count = tp_scene_select(&scene, field, from, to, inside, MAX_UNITS);
    unit_set set = 0;
    for (int i = 0; i < count; i++) {
        int slot = slot_of(v->game, inside[i]);
        if (slot >= 0 && is_ours(slot)) set |= (unit_set)1 << slot;
    }
    return set;
}

static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static void steer_camera(view *v, const tp_input *input, const tp_frame *frame) {
    const squad_actions *actions = &v->game->actions;
    const tp_frame *local = tp_local_frame(input, 0);
    tp_pointer_state pointer = tp_get_pointer(input);
    tp_vec2 keys = tp_vec2_value(local, actions->pan);
    tp_vec2 edge = pointer.view == FIELD_VIEW ? tp_vec2_value(local, actions->edge) : (tp_vec2){0};
    camera next = v->wanted;
    next.x += (keys.x + edge.x) * next.distance / 70;
    next.z -= (keys.y + edge.y) * next.distance / 70;
    next.distance *= powf(0.88f, tp_axis_value(local, actions->zoom));

    bool on_minimap = pointer.drag_view == MINIMAP_VIEW && (frame->click || pointer.view == MINIMAP_VIEW);
    if (on_minimap && frame->has_point && frame->button == TP_MOUSE_LEFT) {
        next.x = in_units(frame->point.x);
        next.z = in_units(frame->point.y);
    }
    v->wanted =
        (camera){clamp(next.x, 6, VALLEY_SIDE - 6), clamp(next.z, 6, VALLEY_SIDE - 6), clamp(next.distance, 12, 56)};
}

/* A finger has no right button, so its tap on the ground or an enemy stands for one. */
static void send_by_tap(const view *v, tp_frame *frame) {
    int slot = slot_of(v->game, frame->target);
    if (frame->click && v->game->now.selected && !(slot >= 0 && is_ours(slot))) frame->button = TP_MOUSE_RIGHT;
}

static bool control(void *user, shell *sh, tp_frame *frames) {
    view *v = user;
    const tp_input *input = shell_input(sh);
    steer_camera(v, input, frames);

    tp_pointer_state pointer = tp_get_pointer(input);
    if (shell_by_touch(sh) && pointer.drag_view == FIELD_VIEW) send_by_tap(v, frames);
    if (is_selecting(v->game, frames) && pointer.drag_view == FIELD_VIEW) {
        const tp_viewport *field = tp_get_viewport(input, FIELD_VIEW);
        sight seen = {.in_box = seen_between(v, field, pointer.drag_from, pointer.drag_to),
                      .on_screen = seen_between(v, field, (tp_vec2){0}, field->size)};
        attach_selection(v->game, frames, seen);
    }
    return true;
}

/* A replay holds no camera, so a watched one follows the selection. */
static void follow_selection(view *v) {
    for (int slot = 0; is_ours(slot); slot++) {
        if (!in_set(v->game->now.selected, slot)) continue;
        v->wanted.x += (in_units(v->game->now.units[slot].at.x) - v->wanted.x) / 200;
        v->wanted.z += (in_units(v->game->now.units[slot].at.y) - v->wanted.z) / 200;
    }
}

static void stepped(void *user, shell *sh, const tp_frame *frames) {
    view *v = user;
    v->frame = frames[0];
    follow_figures(v);
    if (shell_run(sh)->watched) follow_selection(v);
}

static void draw(void *user, shell *sh) {
    view *v = user;
    float ease = 1 - expf(-14 * shell_get_time(sh).delta);
    v->eye.x += (v->wanted.x - v->eye.x) * ease;
    v->eye.z += (v->wanted.z - v->eye.z) * ease;
    v->eye.distance += (v->wanted.distance - v->eye.distance) * ease;

    tp_vec2 size = draw_field(v, sh)->size;
    draw_minimap(v, sh,
                 is_narrow(size) ? (tp_rect){size.x - 136, 16, 120, 120} : (tp_rect){16, size.y - 160, 144, 144});
    draw_tray(v, sh, (tp_rect){(size.x - CARD_PITCH * CARD_COUNT) / 2, size.y - 128, CARD_PITCH * CARD_COUNT, 116});
    draw_hud(v, sh);
    ui_pad_cursor(sh);
}

const shell_view squad_view = {
    .title = "raze the three camps",
    .size = sizeof(view),
    .open = open_view,
    .control = control,
    .stepped = stepped,
    .draw = draw,
    .close = close_view,
};
