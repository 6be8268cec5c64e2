/* The main view: the valley in 3D, and the marks that lie on it and float over it. */
#include <math.h>

#include "view.h"

void follow_figures(view *v) {
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const unit *self = &v->game->now.units[slot];
        figure *drawn = &v->figures[slot];
        bool continues = drawn->health && tp_within(drawn->after, self->at, UNITS(1));
        drawn->before = continues ? drawn->after : self->at;
        drawn->after = self->at;
        drawn->stride = tp_order_active(&self->order) ? drawn->stride + 0.2f : 0;
        drawn->flash = self->health < drawn->health ? 1 : fmaxf(drawn->flash - 0.1f, 0);
        drawn->dust = !self->health != !drawn->health && v->game->now.ticks ? 1 : fmaxf(drawn->dust - 0.03f, 0);
        drawn->health = self->health;
    }
}

tp_projection project(const tp_viewport *viewport, point3 at) {
    return tp_project(viewport, (tp_dvec3){at.x, at.y, at.z});
}

static point3 foot_of(const view *v, shell *sh, int slot) {
    point3 from = on_ground(v, v->figures[slot].before), to = on_ground(v, v->figures[slot].after);
    float t = shell_get_time(sh).fraction;
    return (point3){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, from.z + (to.z - from.z) * t};
}

/* Things stand where they are drawn, so what is seen is what is picked. */
static void place_solids(view *v, shell *sh) {
    tp_things_clear(v->solids);
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const unit *self = &v->game->now.units[slot];
        if (!self->health) continue;
        point3 foot = foot_of(v, sh, slot);
        tp_solid solid = {TP_SOLID_CAPSULE, in_units(roles[self->role].radius) + 0.1f, model_height((role)self->role)};
        tp_thing thing = {unit_target(v->game, slot), {foot.x, foot.y, foot.z}, .solid = solid, .inert = slot == KEEP};
        tp_things_put(v->solids, &thing, NULL);
    }
}

static void draw_arrow(const view *v, shell *sh, point3 from, point3 to, float t) {
    float x = to.x - from.x, z = to.z - from.z, y = from.y + 1 + (to.y - from.y) * t + 3 * t * (1 - t);
    draw_model(sh, v->arrow, (pose){{from.x + x * t, y, from.z + z * t}, .yaw = atan2f(-z, x), .roll = 0.5f - t}, 0);
}

static void draw_body(const view *v, shell *sh, int slot) {
    const unit *self = &v->game->now.units[slot];
    const figure *drawn = &v->figures[slot];
    pose where = {foot_of(v, sh, slot)};
    if (roles[self->role].speed) where.yaw = atan2f((float)-self->facing.y, (float)self->facing.x);
    where.at.y += fabsf(sinf(drawn->stride)) * 0.12f;

    float blow = (float)self->swing / BLOW_TICKS;
    if (roles[self->role].range < UNITS(2)) {
        where.roll = -0.45f * fmaxf(1 - fabsf(blow - 1), 0);
    } else if (self->swing && blow <= 1 && self->foe != slot) {
        draw_arrow(v, sh, where.at, foot_of(v, sh, self->foe), blow);
    }
    bool hovered = slot_of(v->game, v->frame.hover) == slot;
    draw_model(sh, v->bodies[self->role], where,
               rgba_fade(0xffffffff, fmaxf(drawn->flash * 0.6f, hovered ? 0.25f : 0)));
}

static void draw_marks(const view *v, shell *sh, int slot) {
    const unit *self = &v->game->now.units[slot];
    point3 foot = foot_of(v, sh, slot);
    float radius = in_units(roles[self->role].radius), dust = v->figures[slot].dust;
    if (dust > 0) draw_ground_ring(sh, foot, radius + 1.4f * (1 - dust), 0.25f, rgba_fade(0xfff3d6ff, dust));
    if (!self->health) return;
    draw_blob(sh, foot, radius * 1.5f, 0x10201870);
    if (!in_set(v->game->now.selected, slot)) return;
    draw_ground_ring(sh, foot, radius + 0.25f, 0.1f, SELECTED_COLOUR);

    tp_world world = squad_world(v->game);
    tp_point end;
    if (self->foe != slot) {
        float foe_radius = in_units(roles[v->game->now.units[self->foe].role].radius);
        draw_ground_ring(sh, foot_of(v, sh, self->foe), foe_radius + 0.25f, 0.1f, 0xff6a5cff);
    } else if (tp_order_ring(&self->order, &world, &end)) {
        draw_ground_ring(sh, on_ground(v, end), 0.3f, 0.09f, rgba_fade(SELECTED_COLOUR, 0.8f));
    }
}

static void draw_drop(const view *v, shell *sh) {
    int card = dragged_card(v);
    if (card < 0 || !v->frame.has_point || !valley_holds(v->frame.point)) return;
    point3 at = on_ground(v, v->frame.point);
    rgba colour = card_refusal(v->game, card, v->frame.point) ? 0xff6a5cff : 0xffffffff;
    draw_ground_ring(sh, at, 1.3f, 0.14f, colour);
    draw_painted_model(sh, v->bodies[card], (pose){at}, rgba_fade(colour, 0.65f), 0);
}

static void draw_health(const view *v, shell *sh, const tp_viewport *field, int slot) {
    const unit *self = &v->game->now.units[slot];
    float share = (float)self->health / (float)roles[self->role].health;
    point3 top = foot_of(v, sh, slot);
    top.y += model_height((role)self->role) + 0.5f;
    tp_projection over = project(field, top);
    if (!self->health || over.behind || share >= 1) return;
    float width = roles[self->role].speed ? 22 : 60, left = over.at.x - width / 2;
    draw_rect(sh, (tp_rect){left - 1, over.at.y - 1, width + 2, 5}, 2, 0x10151cc0);
    draw_rect(sh, (tp_rect){left, over.at.y, width * share, 3}, 1, is_ours(slot) ? SELECTED_COLOUR : 0xff6a5cff);
}

static void draw_selection_box(const view *v, shell *sh) {
    tp_pointer_state pointer = tp_get_pointer(shell_input(sh));
    bool dragging = v->frame.drag == TP_DRAG_BEGIN || v->frame.drag == TP_DRAG_MOVE;
    if (!shell_run(sh)->live || !dragging || v->frame.button != TP_MOUSE_LEFT || pointer.drag_view != FIELD_VIEW)
        return;
    tp_vec2 a = pointer.drag_from, b = pointer.drag_to;
    tp_rect box = {fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
    draw_rect(sh, box, 2, rgba_fade(SELECTED_COLOUR, 0.14f));
    draw_outline(sh, box, 2, 1.5f, SELECTED_COLOUR);
}

const tp_viewport *draw_field(view *v, shell *sh) {
    const tp_dvec3 middle = {v->eye.x, 1.5, v->eye.z};
    const tp_dvec3 eye = {middle.x, middle.y + v->eye.distance * 0.68, middle.z + v->eye.distance * 0.73};
    tp_camera lens = {TP_CAMERA_PERSPECTIVE, .eye = eye,      .look_at = middle, .fov = 40,
                      .near_plane = 2,       .far_plane = 300};
    place_solids(v, sh);
    const tp_viewport *field =
        draw_view(sh, FIELD_VIEW, &(tp_view){.size = shell_design_size(sh), .fit = TP_FIT_EXPAND, .camera = lens},
                  &(tp_scene){.heightfield = v->ground, .things = v->solids}, SEA_COLOUR);
    draw_ground(sh, ground_height, v);

    for (int slot = 0; slot < MAX_UNITS; slot++) {
        if (v->game->now.units[slot].health) draw_body(v, sh, slot);
    }
    draw_model(sh, v->props, (pose){0}, 0);
    draw_model(sh, v->land, (pose){0}, 0);
    for (int slot = 0; slot < MAX_UNITS; slot++) draw_marks(v, sh, slot);
    draw_drop(v, sh);

    draw_in_view(sh);
    for (int slot = 0; slot < MAX_UNITS; slot++) draw_health(v, sh, field, slot);
    draw_selection_box(v, sh);
    return field;
}
