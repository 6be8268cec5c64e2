/* What is under a pixel, and what is inside a dragged box. */
#include <tickpoint/scene.h>

#include <string.h>

#include "geometry/camera.h"
#include "geometry/things_scan.h"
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

/* A measure that changes evenly through the world, such as depth. */
typedef struct world_plane {
    tp_dvec3 normal;
    double offset;
} world_plane;

static world_plane plane_through(tp_dvec3 point, tp_dvec3 normal) {
    return (world_plane){normal, -tpi_dot3(normal, point)};
}

/* The part of the world that is seen inside a box on the screen: where both measures `across` are nearer to zero than
 * the depth, or with no perspective than 1. So no position has to be projected, which would take two divisions. */
typedef struct box_frustum {
    world_plane across[2];
    world_plane depth;
    bool perspective;
} box_frustum;

/* As yet `across` is in design pixels from the picture's centre. */
static box_frustum frustum_of_camera(const tp_viewport *viewport) {
    if (tp_viewport_is_3d(viewport)) {
        const tp_dvec3 *rows = viewport->internal.rows;
        tp_dvec3 eye = viewport->internal.eye;
        return (box_frustum){{plane_through(eye, tpi_scale3(rows[0], viewport->internal.size.x / 2)),
                              plane_through(eye, tpi_scale3(rows[1], -viewport->internal.size.y / 2))},
                             plane_through(eye, rows[2]),
                             viewport->internal.perspective};
    }
    const tp_camera *camera = &viewport->camera;
    tp_dvec2 turn = viewport->internal.turn;
    tp_dvec3 centre = {camera->centre.x, camera->centre.y, 0};
    tp_dvec3 right = tpi_scale3((tp_dvec3){turn.x, turn.y, 0}, camera->zoom);
    tp_dvec3 down = tpi_scale3((tp_dvec3){-turn.y, turn.x, 0}, camera->y_up ? -camera->zoom : camera->zoom);
    return (box_frustum){.across = {plane_through(centre, right), plane_through(centre, down)}};
}

/* Narrows a frustum to two of a box's sides. Returns false if nothing between them is on the picture. */
static bool narrow_frustum(box_frustum *frustum, int axis, double from, double to, double picture) {
    double low = tpi_max(tpi_min(from, to), 0);
    double high = tpi_min(tpi_max(from, to), (float)picture);
    if (isnan(from) || isnan(to) || low > high) return false;
    /* The sides are floats, so what would round onto one is inside. */
    double half = (high - low) / 2 + picture * FLT_EPSILON;
    double shift = (picture - low - high) / 2;
    world_plane spread = frustum->perspective ? frustum->depth : (world_plane){.offset = 1};
    world_plane *across = &frustum->across[axis];
    across->normal = tpi_scale3(tpi_add3(across->normal, tpi_scale3(spread.normal, shift)), 1 / half);
    across->offset = (across->offset + spread.offset * shift) / half;
    return true;
}

static inline double measure_at(const world_plane *plane, tp_dvec3 at) {
    return tpi_dot3(plane->normal, at) + plane->offset;
}

/* Some slots that follow each other. A large set comes from slow memory, so the body `ahead` is fetched early. */
typedef struct select_batch {
    const tpi_body *bodies;
    tp_positions placed;
    int first, end, ahead;
} select_batch;

/* Whether a thing is inside can't be foreseen, so these two write each down, and keep it by counting it. */
static int select_solids(select_batch batch, const box_frustum *frustum, tp_target *inside) {
    size_t count = 0;
    for (int slot = batch.first; slot < batch.end; slot++) {
        const tpi_body *body = &batch.bodies[slot];
        TPI_PREFETCH(body + batch.ahead);
        if (!tpi_body_is_solid(body) || !body->target.kind.hash) continue;
        tp_dvec3 at = tpi_solid_middle(&body->as.solid, tpi_position_in(&batch.placed, slot));
        double depth = measure_at(&frustum->depth, at);
        double off_centre =
            tpi_max(fabs(measure_at(&frustum->across[0], at)), fabs(measure_at(&frustum->across[1], at)));
        inside[count] = body->target;
        count += frustum->perspective ? off_centre < depth : (off_centre < 1) & (depth >= 0);
    }
    return (int)count;
}

static int select_shapes(select_batch batch, const box_frustum *frustum, tp_target *inside) {
    const world_plane *across = frustum->across;
    const tpi_turned_box box = {{across[0].normal.x, across[1].normal.x},
                                {across[0].normal.y, across[1].normal.y},
                                {across[0].offset, across[1].offset}};
    size_t count = 0;
    for (int slot = batch.first; slot < batch.end; slot++) {
        const tpi_body *body = &batch.bodies[slot];
        TPI_PREFETCH(body + batch.ahead);
        if (body->form != TPI_BODY_SHAPE || !body->target.kind.hash) continue;
        inside[count] = body->target;
        count += tpi_holds_middle(&box, &body->as.flat, tpi_position_in(&batch.placed, slot));
    }
    return (int)count;
}

int tp_scene_select(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 from, tp_vec2 to, tp_target *targets,
                    int capacity) {
    enum { BATCH = 256, AHEAD = 64 };
    if (!scene || !scene->things || !viewport->valid) return 0;
    box_frustum frustum = frustum_of_camera(viewport);
    if (!narrow_frustum(&frustum, 0, from.x, to.x, viewport->internal.size.x) ||
        !narrow_frustum(&frustum, 1, from.y, to.y, viewport->internal.size.y)) {
        return 0;
    }
    const tp_things *things = scene->things;
    bool in_3d = tp_viewport_is_3d(viewport);
    int found = 0;
    for (int first = 0; first < things->used; first += BATCH) {
        int end = tpi_min_int(first + BATCH, things->used);
        select_batch batch = {things->bodies, things->placed, first, end, tpi_min_int(AHEAD, things->used - end)};
        tp_target inside[BATCH];
        int count = in_3d ? select_solids(batch, &frustum, inside) : select_shapes(batch, &frustum, inside);
        int room = tpi_min_int(count, capacity - found);
        if (room > 0) memcpy(targets + found, inside, (size_t)room * sizeof *targets);
        found += count;
    }
    return found;
}
