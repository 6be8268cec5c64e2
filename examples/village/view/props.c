/* What moves or changes but isn't alive: bushes, the gate, the mill's sails, ripples, fire and lamplight. */
#include <math.h>

#include "view.h"

enum { MOST_LANTERNS = 16 };

static void build_bush(view *seen) {
    mesh part = {.faceted = true};
    mesh_sphere(&part, (pose){.at = {0, -0.15F, 0}, .size = {1.2F, 1.1F, 1.2F}}, 7, 0x2f7a50ff);
    mesh_sphere(&part, (pose){.at = {0.42F, -0.1F, 0.2F}, .size = {0.7F, 0.65F, 0.7F}}, 6, 0x3f8f54ff);
    mesh_sphere(&part, (pose){.at = {-0.42F, -0.1F, 0.15F}, .size = {0.65F, 0.55F, 0.65F}}, 6, 0x3f8f54ff);
    seen->bush = model_create(seen->sh, &part);
    part.faceted = false;
    for (int i = 0; i < 13; i++) {
        float round = 2.4F * (float)i;
        float down = 0.4F * sqrtf((float)i + 0.3F);
        point3 at = {0.58F * sinf(down) * cosf(round), 0.3F + 0.55F * cosf(down), 0.58F * sinf(down) * sinf(round)};
        mesh_sphere(&part, (pose){.at = at, .size = {0.23F, 0.23F, 0.23F}}, 6, 0xf01848ff);
    }
    seen->berries = model_create(seen->sh, &part);
}

void props_create(view *seen) {
    build_bush(seen);
    mesh part = {0};
    mesh_box(&part, (pose){.at = {0, -0.2F, 0}, .size = {0.2F, 1.55F, 0.2F}}, 0x7a5238ff);
    mesh_box(&part, (pose){.at = {0.5F, 0.55F, 0}, .size = {0.95F, 0.1F, 0.1F}}, 0x7a5238ff);
    for (int i = 1; i <= 4; i++) {
        pose slat = {.at = {0.22F * (float)i, 0.1F, 0}, .size = {0.16F, 0.85F + 0.07F * (float)i, 0.06F}};
        mesh_box(&part, slat, 0xf4e6c8ff);
    }
    seen->gate = model_create(seen->sh, &part);
    mesh_box(&part, (pose){.size = {0.1F, 2.3F, 0.1F}}, 0x7a5238ff);
    mesh_box(&part, (pose){.at = {0.3F, 0.55F, 0}, .size = {0.55F, 1.7F, 0.04F}}, 0xfffaf0ff);
    seen->sails = model_create(seen->sh, &part);
    part.faceted = true;
    mesh_sphere(&part, (pose){0}, 6, 0xffffffff);
    seen->puff = model_create(seen->sh, &part);
}

static point3 find_on_ground(const view *seen, tile wanted) {
    tp_point at = {0};
    map_find(wanted, &at, 1);
    return view_ground(seen, at);
}

static void draw_bushes(const view *seen) {
    for (uint32_t i = 0; i < BUSH_COUNT; i++) {
        pose where = {.at = view_ground(seen, seen->game->bushes[i]), .yaw = (float)i};
        rgba tint = view_tint(seen, (tp_target){seen->game->actions.berry, i});
        draw_model(seen->sh, seen->bush, where, tint);
        if (!seen->game->state.now.regrowth[i]) draw_model(seen->sh, seen->berries, where, rgba_fade(tint, 0.3F));
        draw_blob(seen->sh, (point3){where.at.x + 0.3F, where.at.y, where.at.z - 0.1F}, 1.1F, 0x1d3f5570);
    }
}

static void draw_gate(view *seen) {
    float wanted = story_has(&seen->game->state.now, MET_WARDEN) ? 1.0F : 0;
    seen->gate_open += (wanted - seen->gate_open) * 2 * shell_get_time(seen->sh).delta;
    for (int leaf = 0; leaf < GATE_WIDTH; leaf++) {
        pose where = {.at = view_ground(seen, seen->game->gate[leaf]), .yaw = 1.7F * seen->gate_open};
        where.at.x += leaf ? 0.5F : -0.5F;
        if (leaf) where.yaw = DRAW_TURN / 2 - where.yaw;
        draw_model(seen->sh, seen->gate, where, 0);
    }
}

/* From 0 to 1 and round again, each `index` at its own moment. */
static float cycle(const view *seen, double seconds, int index) {
    return (float)fmod(shell_get_time(seen->sh).now / seconds + index * 0.618, 1);
}

static void draw_sails(const view *seen) {
    point3 corner = find_on_ground(seen, TILE_MILL);
    point3 mill = land_point(&seen->ground, corner.x + 0.5F, corner.z + 0.5F);
    for (int i = 0; i < 4; i++) {
        pose sail = {.at = {mill.x, mill.y + 3, mill.z + 1.35F},
                     .roll = DRAW_TURN * (cycle(seen, 14, 0) + (float)i / 4)};
        draw_model(seen->sh, seen->sails, sail, 0);
    }
}

static void draw_fire(const view *seen) {
    point3 hearth = find_on_ground(seen, TILE_FIRE);
    for (int i = 0; i < 8; i++) {
        float age = cycle(seen, 0.9, i);
        float size = 0.6F * (1 - age) + 0.02F;
        point3 at = {hearth.x + 0.35F * (chance(i, 0, 7) - 0.5F), hearth.y + 0.1F + 1.2F * age, hearth.z};
        rgba flame = rgba_mix(0xffd850ff, 0xf05828ff, age);
        draw_model(seen->sh, seen->puff, (pose){.at = at, .size = {size, size * 1.3F, size}, .yaw = age}, flame);
    }
}

static void draw_ripples(const view *seen) {
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            bool midstream = map_tile(x, y) == TILE_WATER && map_tile(x - 1, y) == TILE_WATER &&
                             map_tile(x + 1, y) == TILE_WATER && map_tile(x, y + 1) == TILE_WATER;
            if (!midstream || chance(x, y, 8) < 0.4F) continue;
            float age = cycle(seen, 3.5, x + 7 * y);
            pose ripple = {.at = {(float)x + 1.4F * chance(x, y, 9) - 0.2F, WATER_LEVEL, (float)y + age},
                           .size = {0.01F + 0.6F * sinf(age * DRAW_TURN / 2), 0.02F, 0.08F}};
            draw_model(seen->sh, seen->puff, ripple, 0xd0f2f4ff);
        }
    }
}

void props_draw(view *seen) {
    draw_gate(seen);
    draw_sails(seen);
    draw_fire(seen);
    draw_ripples(seen);
    draw_bushes(seen);
}

void props_draw_lights(const view *seen) {
    tp_point lanterns[MOST_LANTERNS];
    int count = map_find(TILE_LANTERN, lanterns, MOST_LANTERNS);
    for (int i = 0; i < count; i++) {
        float flicker = sinf(DRAW_TURN * cycle(seen, 1.7, i));
        draw_glow(seen->sh, view_above(seen, view_ground(seen, lanterns[i]), 1.62F), 26 + 2 * flicker, 0xffb04880);
    }
    draw_glow(seen->sh, view_above(seen, find_on_ground(seen, TILE_FIRE), 0.5F), 90, 0xff903860);
}
