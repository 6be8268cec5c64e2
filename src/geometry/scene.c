/* What is under a pixel, and what is inside a dragged box. */
#include <tickpoint/scene.h>

#include "geometry/camera.h"
#include "geometry/things.h"
#include "geometry/vector.h"

static double snap_to_cell(double position, double origin, double cell) {
    if (!(cell > 0) || !isfinite(cell) || !isfinite(origin)) return position;
    return origin + (floor((position - origin) / cell) + 0.5) * cell;
}

static tp_point point_on_board(const tp_board *board, double x, double y) {
    return tp_to_point(snap_to_cell(x, board->origin.x, board->cell.x),
                       snap_to_cell(y, board->origin.y, board->cell.y));
}

static tp_pick pick_by_game(const tp_scene *scene, const tp_viewport *viewport, tp_dvec2 at) {
    tp_pick pick = scene->picker.pick(scene->picker.user, viewport, (tp_vec2){(float)at.x, (float)at.y});
    double x = (double)pick.point.x / TP_POINT_ONE;
    double y = (double)pick.point.y / TP_POINT_ONE;
    pick.point = pick.has_point ? point_on_board(&scene->board, x, y) : (tp_point){0};
    return pick;
}

static tp_pick pick_in_2d(const tp_scene *scene, tp_dvec2 world) {
    tp_thing_hit hit = {0};
    if (scene->things) tp_things_at(scene->things, world.x, world.y, &hit);
    return (tp_pick){true, point_on_board(&scene->board, world.x, world.y), hit.target, hit.inert};
}

static bool is_in_world(double x, double z) {
    return fabs(x) <= TP_WORLD_MAX && fabs(z) <= TP_WORLD_MAX;
}

static bool meet_ground(const tp_scene *scene, const tp_ray *ray, double *distance) {
    if (scene->no_ground) return false;
    if (scene->heightfield) return tp_heightfield_ray(scene->heightfield, ray, distance);
    *distance = (scene->ground_height - ray->origin.y) / ray->direction.y;
    return *distance >= 0 && isfinite(*distance);
}

static tp_pick pick_in_3d(const tp_scene *scene, const tp_ray *ray) {
    double distance = 0;
    bool grounded = meet_ground(scene, ray, &distance);
    tp_dvec3 place = tpi_along(ray, distance);
    grounded = grounded && is_in_world(place.x, place.z);

    tp_thing_hit hit = {0};
    bool reached = scene->things && tp_things_ray(scene->things, ray, grounded ? distance : INFINITY, &hit);
    if (!grounded && !reached) return (tp_pick){0};
    if (!grounded) place = (tp_dvec3){hit.position.x, hit.position.y, hit.position.z};
    return (tp_pick){true, point_on_board(&scene->board, place.x, place.z), hit.target, hit.inert};
}

tp_pick tp_scene_pick(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 window_position) {
    static const tp_scene bare = {0};
    if (!scene) scene = &bare;
    if (!viewport->valid || !tpi_finite2(window_position)) return (tp_pick){0};
    tp_dvec2 at = tpi_window_to_view(viewport, window_position);
    if (scene->picker.pick) return pick_by_game(scene, viewport, at);
    if (!tp_viewport_is_3d(viewport)) return pick_in_2d(scene, tpi_view_to_world(viewport, at));
    tp_ray ray = tpi_view_ray(viewport, at);
    return pick_in_3d(scene, &ray);
}

static bool is_seen_between(float at, float from, float to, float picture) {
    return ((at >= from && at <= to) || (at >= to && at <= from)) && at >= 0 && at <= picture;
}

int tp_scene_select(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 from, tp_vec2 to, tp_target *targets,
                    int capacity) {
    const tp_things *things = scene ? scene->things : NULL;
    int found = 0;
    for (int slot = 0; things && slot < things->used; slot++) {
        const tpi_body *body = &things->bodies[slot];
        if (!body->target.kind.hash || tpi_body_is_solid(body) != tp_viewport_is_3d(viewport)) continue;
        tp_projection seen = tp_project(viewport, tpi_thing_middle(things, slot));
        if (seen.behind || !is_seen_between(seen.at.x, from.x, to.x, viewport->size.x) ||
            !is_seen_between(seen.at.y, from.y, to.y, viewport->size.y)) {
            continue;
        }
        if (found < capacity) targets[found] = body->target;
        found++;
    }
    return found;
}
