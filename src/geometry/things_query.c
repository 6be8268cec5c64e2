/* Finds the thing at a point or on a ray: through the grid if the set is prepared, and else by a pass over them all. */
#include "geometry/cull_sse2.h"
#include "geometry/things.h"

static void try_shape(tpi_thing_search *search, int slot) {
    const tp_things *things = search->things;
    const tpi_flat *flat = &things->bodies[slot].as.flat;
    tp_vec3 at = things->positions[slot];
    double x = search->ray.origin.x - at.x;
    double y = search->ray.origin.z - at.y;
    if (!((x >= flat->low.x) & (x <= flat->high.x) & (y >= flat->low.y) & (y <= flat->high.y))) return;
    double depth = -at.z;
    if (!isfinite(depth) || depth > search->limit || (depth == search->limit && slot <= search->best)) return;
    tp_shape shape = tpi_store_shape(things, slot);
    if (!tpi_shape_hit(&shape, x, y)) return;
    search->limit = depth;
    search->best = slot;
}

static void try_solid(tpi_thing_search *search, int slot) {
    const tp_things *things = search->things;
    tp_vec3 foot = things->positions[slot];
    tp_ray ray = {tpi_sub3(search->ray.origin, (tp_dvec3){foot.x, foot.y, foot.z}), search->ray.direction};

    /* Most are ruled out without reading their bodies: by the ray's line being too far from their upright axes. */
    double reach = things->reaches[slot];
    double run = ray.direction.x * ray.direction.x + ray.direction.z * ray.direction.z;
    double aside = ray.origin.x * ray.direction.z - ray.origin.z * ray.direction.x;
    if (!(aside * aside <= reach * reach * run)) return;
    double middle = things->tallest / 2.0;
    double over = (ray.origin.y - middle) * run -
                  (ray.origin.x * ray.direction.x + ray.origin.z * ray.direction.z) * ray.direction.y;
    double spare = fabs(over) - middle * run * (1 + FLT_EPSILON);
    if (spare > 0 && spare * spare > reach * reach * run * ray.direction.y * ray.direction.y) return;

    double distance = tpi_body_entry(&things->bodies[slot], ray);
    if (!(distance >= 0 && distance <= search->limit) || (distance == search->limit && slot < search->best)) return;
    search->limit = distance;
    search->best = slot;
}

void tpi_search_try(tpi_thing_search *search, int slot) {
    if (!search->flat) {
        try_solid(search, slot);
    } else if (search->things->bodies[slot].form == TPI_FORM_SHAPE) {
        try_shape(search, slot);
    }
}

static void search_every_solid(tpi_thing_search *search) {
    const tp_things *things = search->things;
    tp_dvec3 across = {search->ray.direction.z, 0, -search->ray.direction.x};
    /* Any upright plane holds an upright ray, and this one lies along no likely row of things. */
    across = tpi_length3(across) > 1e-150 ? tpi_unit3(across) : (tp_dvec3){0.6, 0, 0.8};
    float offset = (float)tpi_dot3(across, search->ray.origin);
    /* The plane is made a shade shorter than 1, to allow for the part of rounding that grows with a solid's reach. */
    const float shade = 1 - TPI_CULL_ROUNDING;
    tpi_cull cull = {.positions = things->positions,
                     .reaches = things->reaches,
                     .count = things->used,
                     .x = (float)across.x * shade,
                     .z = (float)across.z * shade,
                     .offset = offset * shade,
                     .slack = fabsf(offset) * TPI_CULL_ROUNDING};
    for (int slot = 0; (slot = tpi_cull_next(&cull, slot)) < cull.count; slot++) try_solid(search, slot);
}

static bool run_search(tpi_thing_search *search, tp_thing_hit *hit) {
    const tp_things *things = search->things;
    if (!tpi_ray_is_usable(&search->ray)) return false;
    if (things->grid.current) {
        tpi_grid_search(&things->grid, search);
    } else if (search->flat) {
        for (int slot = things->used - 1; slot >= 0; slot--) tpi_search_try(search, slot);
    } else {
        search_every_solid(search);
    }
    if (search->best < 0) return false;
    const tpi_body *body = &things->bodies[search->best];
    *hit = (tp_thing_hit){body->target, things->positions[search->best], search->flat ? 0 : search->limit, body->inert};
    return true;
}

bool tp_things_at(const tp_things *things, double x, double y, tp_thing_hit *hit) {
    return run_search(&(tpi_thing_search){things, {{x, 0, y}, {0, -1, 0}}, INFINITY, -1, true}, hit);
}

bool tp_things_ray(const tp_things *things, const tp_ray *ray, double limit, tp_thing_hit *hit) {
    if (!(limit >= 0)) return false;
    return run_search(&(tpi_thing_search){things, *ray, tpi_lesser(limit, 1e150), -1, false}, hit);
}
