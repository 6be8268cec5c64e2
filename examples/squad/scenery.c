/* The land, and all on it that never moves. */
#include <math.h>

#include "view.h"

float ground_height(const void *user, float x, float z) {
    double height = 0;
    tp_heightfield_height(((const view *)user)->ground, x, z, &height);
    return fmaxf((float)height, 0);
}

point3 on_ground(const view *v, tp_point at) {
    float x = in_units(at.x), z = in_units(at.y);
    return (point3){x, ground_height(v, x, z), z};
}

static float chance(tp_random *random) {
    return (float)tp_random_between(random, 0, 1000) / 1000;
}

static float ramp(float value, float from, float to) {
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

static float trodden(tp_point at, tp_point site) {
    return ramp(in_units(tp_length(tp_offset(at, site))), 4.6f, 2.6f);
}

/* The sea is the land itself, flat and blue, so that picking finds the surface that the player sees. */
static rgba land_colour(tp_point at, tp_random *random) {
    float height = in_units(valley_height(at));
    if (height < 0) return rgba_mix(0x79cfd0ff, SEA_COLOUR, ramp(height, 0, -0.9f));
    rgba grass = rgba_mix(0x448a45ff, 0xc0c96eff, ramp(height + chance(random) * 0.4f, 0.5f, 4.6f));
    float bare = trodden(at, keep_site);
    for (int i = 0; i < CAMP_COUNT; i++) bare = fmaxf(bare, trodden(at, camp_sites[i]));
    return rgba_mix(rgba_mix(grass, 0xb99a68ff, bare), 0xe6d7a3ff, ramp(height, 0.36f, 0.14f));
}

static void add_tree(mesh *props, point3 foot, tp_random *random) {
    float size = 0.8f + chance(random) * 0.6f, yaw = chance(random) * DRAW_TURN;
    rgba leaves = rgba_mix(0x25694aff, 0x5a9a3fff, chance(random));
    mesh_cylinder(props, (pose){{foot.x, foot.y - 0.2f, foot.z}, {0.24f, 0.8f, 0.24f}}, 4, 0x6b4a2fff);
    for (int tier = 0; tier < 2; tier++) {
        float width = size * (1.5f - 0.4f * (float)tier), y = foot.y + 0.45f + 0.75f * size * (float)tier;
        mesh_cone(props, (pose){{foot.x, y, foot.z}, {width, size * 1.4f, width}, .yaw = yaw}, 6, leaves);
    }
}

static void add_crag(mesh *props, point3 foot, tp_random *random) {
    pose where = {{foot.x, foot.y - 0.35f, foot.z}, {1.2f, 0.9f, 1}};
    where.size.y += chance(random) * 0.5f;
    where.yaw = chance(random) * DRAW_TURN;
    mesh_sphere(props, where, 5, 0x9a9da3ff);
}

static model make_props(const view *v, shell *sh, rgba *land_colours) {
    mesh props = {.faceted = true};
    tp_random random = tp_random_start(1, 1);
    for (int i = 0; i < VALLEY_SIDE * VALLEY_SIDE; i++) {
        tp_cell cell = {i % VALLEY_SIDE, i / VALLEY_SIDE};
        ground kind = valley_ground(cell);
        if (kind != GROUND_TREE && kind != GROUND_CRAG) continue;
        (kind == GROUND_TREE ? add_tree : add_crag)(&props, on_ground(v, tp_grid_center(v->game->grid, cell)), &random);
        for (int corner = 0; corner < 4; corner++) {
            rgba *shaded = &land_colours[(cell.y + corner / 2) * HEIGHTS_SIDE + cell.x + corner % 2];
            *shaded = rgba_mix(*shaded, 0x1f4a33ff, 0.22f);
        }
    }
    return model_create(sh, &props);
}

bool make_scenery(view *v, shell *sh) {
    rgba colours[HEIGHTS_SIDE * HEIGHTS_SIDE];
    tp_random random = tp_random_start(1, 0);
    for (int i = 0; i < HEIGHTS_SIDE * HEIGHTS_SIDE; i++) {
        tp_point at = {UNITS(i % HEIGHTS_SIDE), UNITS(i / HEIGHTS_SIDE)};
        v->heights[i] = fmaxf(in_units(valley_height(at)), 0);
        colours[i] = land_colour(at, &random);
    }
    tp_heightfield_desc desc = {.heights = v->heights, .columns = HEIGHTS_SIDE, .rows = HEIGHTS_SIDE};
    v->ground = tp_heightfield_create(&desc, NULL);
    if (!v->ground) return false;
    v->props = make_props(v, sh, colours);

    mesh land = {.faceted = true};
    mesh_heightfield(&land, (point3){0}, 1, HEIGHTS_SIDE, HEIGHTS_SIDE, v->heights, colours);
    mesh_box(&land, (pose){{VALLEY_SIDE / 2.0f, -1.05f, VALLEY_SIDE / 2.0f}, {400, 1, 400}}, SEA_COLOUR);
    v->land = model_create(sh, &land);
    return v->land.count && v->props.count;
}
