/* The minimap is a second view of the same world, so a click on it has a world point like any other. */
#include "view.h"

static tp_vec2 corner_on_map(const tp_viewport *field, const tp_viewport *map, int corner) {
    tp_vec2 at = {corner == 1 || corner == 2 ? field->size.x : 0, corner >= 2 ? field->size.y : 0};
    tp_ray ray = tp_view_ray(field, at);
    double reach = ray.direction.y < -0.01 ? -ray.origin.y / ray.direction.y : 1000;
    tp_dvec3 ground_point = {ray.origin.x + ray.direction.x * reach, 0, ray.origin.z + ray.direction.z * reach};
    return tp_project(map, ground_point).at;
}

void draw_minimap(view *v, shell *sh, tp_rect area) {
    const tp_viewport *field = draw_resume_view(sh, FIELD_VIEW);
    draw_plate(sh, area);

    const double middle = VALLEY_SIDE / 2.0;
    tp_view desc = {.area = window_area(sh, area), .size = {area.width, area.height}};
    desc.camera = (tp_camera){TP_CAMERA_ORTHOGRAPHIC, .eye = {middle, 20, middle}, .look_at = {middle, 0, middle},
                              .height = VALLEY_SIDE - 4, .far_plane = 40};
    const tp_viewport *map = draw_view(sh, MINIMAP_VIEW, &desc, NULL, SEA_COLOUR);
    draw_model(sh, v->land, (pose){0}, 0);

    draw_in_view(sh);
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const unit *self = &v->game->now.units[slot];
        if (!self->health) continue;
        tp_vec2 at = project(map, on_ground(v, self->at)).at;
        float radius = roles[self->role].speed ? 1.7f : 4;
        draw_circle(sh, at, radius + 1, in_set(v->game->now.selected, slot) ? 0xffffffff : 0x10151cff);
        draw_circle(sh, at, radius, is_ours(slot) ? OUR_COLOUR : THEIR_COLOUR);
    }
    for (int corner = 0; corner < 4; corner++) {
        draw_line(sh, corner_on_map(field, map, corner), corner_on_map(field, map, (corner + 1) % 4), 1, 0xffffffd0);
    }
}
