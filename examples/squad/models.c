/* The figures and buildings. Each faces +x. */
#include <math.h>

#include "view.h"

#define SKIN 0xf0c29affu
#define STEEL 0xd5dbe3ffu
#define WOOD 0x7a5230ffu
#define STONE 0xd8d2c4ffu

float model_height(role kind) {
    static const float heights[ROLE_COUNT] = {[PIKE] = 1.7f,  [ARCHER] = 1.7f, [RIDER] = 2.4f, [RAIDER] = 1.7f,
                                              [BRUTE] = 2.4f, [CASTLE] = 5.2f, [CAMP] = 3.8f};
    return heights[kind];
}

static void add_person(mesh *into, float y, rgba coat) {
    mesh_capsule(into, (pose){{0, y, 0}, {0.56f, 1.05f, 0.66f}}, 6, coat);
    mesh_sphere(into, (pose){{0.03f, y + 0.94f, 0}, {0.46f, 0.46f, 0.46f}}, 6, SKIN);
}

static void add_helmet(mesh *into, float y, rgba colour) {
    mesh_cone(into, (pose){{0, y + 1.24f, 0}, {0.6f, 0.42f, 0.6f}}, 6, colour);
}

static void add_spear(mesh *into, pose where) {
    mesh spear = {0};
    mesh_box(&spear, (pose){.size = {0.07f, 2, 0.07f}}, WOOD);
    mesh_cone(&spear, (pose){{0, 2, 0}, {0.2f, 0.4f, 0.2f}}, 4, STEEL);
    mesh_add(into, &spear, where);
    mesh_free(&spear);
}

static void add_banner(mesh *into, point3 foot, float height, rgba colour) {
    mesh_box(into, (pose){foot, {0.08f, height, 0.08f}}, WOOD);
    mesh_box(into, (pose){{foot.x + 0.5f, foot.y + height - 0.6f, foot.z}, {0.95f, 0.55f, 0.05f}}, colour);
}

static void add_pike(mesh *into) {
    add_person(into, 0, OUR_COLOUR);
    add_helmet(into, 0, STEEL);
    add_spear(into, (pose){{0.1f, 0.1f, 0.4f}, .roll = -0.25f});
    mesh_cylinder(into, (pose){{0.3f, 0.6f, -0.22f}, {0.62f, 0.08f, 0.62f}, .roll = -DRAW_TURN / 4}, 8, GOLD_COLOUR);
}

static void add_archer(mesh *into) {
    add_person(into, 0, 0x56a8f0ff);
    add_helmet(into, 0, 0x24508fff);
    for (int limb = 0; limb < 2; limb++) {
        float roll = limb ? DRAW_TURN / 2 - 0.45f : 0.45f;
        mesh_box(into, (pose){{0.66f, 0.8f, 0.12f}, {0.08f, 0.68f, 0.08f}, .roll = roll}, WOOD);
    }
    mesh_box(into, (pose){{-0.32f, 0.5f, 0}, {0.18f, 0.75f, 0.2f}, .roll = 0.2f}, 0xf2e6c8ff);
}

static void add_rider(mesh *into) {
    const rgba horse = 0xefe9dcff;
    for (int leg = 0; leg < 4; leg++) {
        mesh_box(into, (pose){{leg < 2 ? 0.5f : -0.5f, 0, leg % 2 ? 0.2f : -0.2f}, {0.17f, 0.65f, 0.17f}}, horse);
    }
    mesh_box(into, (pose){{0, 0.55f, 0}, {1.35f, 0.52f, 0.56f}}, horse);
    mesh_box(into, (pose){{0, 0.48f, 0}, {0.66f, 0.62f, 0.62f}}, GOLD_COLOUR);
    mesh_box(into, (pose){{0.5f, 0.85f, 0}, {0.34f, 0.7f, 0.28f}, .roll = -0.5f}, horse);
    mesh_box(into, (pose){{0.98f, 1.25f, 0}, {0.58f, 0.26f, 0.26f}, .roll = -0.35f}, horse);
    add_person(into, 0.8f, OUR_COLOUR);
    add_helmet(into, 0.8f, STEEL);
    add_spear(into, (pose){{-0.5f, 1.15f, 0.4f}, .roll = -1.25f});
}

static void add_raider(mesh *into) {
    add_person(into, 0, THEIR_COLOUR);
    mesh_sphere(into, (pose){{0, 1.15f, 0}, {0.52f, 0.34f, 0.52f}}, 6, 0x3c3438ff);
    for (int side = -1; side <= 1; side += 2) {
        pose horn = {{0, 1.3f, 0.18f * (float)side}, {0.14f, 0.42f, 0.14f}, .pitch = 0.8f * (float)side};
        mesh_cone(into, horn, 4, 0xf2e6c8ff);
    }
    mesh_box(into, (pose){{0.15f, 0.45f, 0.4f}, {0.08f, 0.95f, 0.08f}, .roll = -0.5f}, WOOD);
    mesh_box(into, (pose){{0.62f, 0.95f, 0.4f}, {0.36f, 0.3f, 0.06f}, .roll = -0.5f}, STEEL);
}

static void add_brute(mesh *into) {
    mesh raider = {0};
    add_raider(&raider);
    mesh_add(into, &raider, (pose){.size = {1.7f, 1.45f, 1.7f}});
    mesh_free(&raider);
}

static void add_castle(mesh *into) {
    into->faceted = true;
    mesh_box(into, (pose){{0, -0.6f, 0}, {2.8f, 2.3f, 2.8f}}, STONE);
    mesh_box(into, (pose){{0, 1.7f, 0}, {1.5f, 1.6f, 1.5f}}, STONE);
    mesh_cone(into, (pose){{0, 3.3f, 0}, {2.5f, 1.3f, 2.5f}, .yaw = DRAW_TURN / 8}, 4, OUR_COLOUR);
    mesh_box(into, (pose){{0, -0.3f, 1.4f}, {0.8f, 1.35f, 0.1f}}, WOOD);
    mesh_box(into, (pose){{0, 2.3f, 0.75f}, {0.3f, 0.55f, 0.06f}}, 0x3c3438ff);
    for (int corner = 0; corner < 4; corner++) {
        float x = corner % 2 ? 1.4f : -1.4f, z = corner < 2 ? 1.4f : -1.4f;
        mesh_cylinder(into, (pose){{x, -0.6f, z}, {1.05f, 2.9f, 1.05f}}, 8, 0xc6bfb0ff);
        mesh_cone(into, (pose){{x, 2.3f, z}, {1.35f, 1.05f, 1.35f}}, 8, OUR_COLOUR);
    }
    add_banner(into, (point3){0, 4.4f, 0}, 1.2f, GOLD_COLOUR);
}

static void add_camp(mesh *into) {
    into->faceted = true;
    mesh_cylinder(into, (pose){{0, -0.5f, 0}, {2.5f, 1.5f, 2.5f}}, 8, 0xe2cfa6ff);
    mesh_cone(into, (pose){{0, 1, 0}, {3, 1.6f, 3}}, 8, THEIR_COLOUR);
    mesh_box(into, (pose){{0, -0.3f, 1.2f}, {0.7f, 1.2f, 0.12f}}, 0x3c3438ff);
    for (int stake = 0; stake < 14; stake++) {
        float angle = 2.3f + (float)stake * 0.37f;
        pose where = {{cosf(angle) * 1.85f, -0.5f, sinf(angle) * 1.85f}, {0.42f, 1.9f, 0.42f}};
        mesh_cone(into, where, 4, WOOD);
    }
    add_banner(into, (point3){0, 2.4f, 0}, 1.4f, 0x3c3438ff);
}

bool make_models(view *v, shell *sh) {
    static void (*const builders[ROLE_COUNT])(mesh *) = {
        [PIKE] = add_pike,   [ARCHER] = add_archer, [RIDER] = add_rider, [RAIDER] = add_raider,
        [BRUTE] = add_brute, [CASTLE] = add_castle, [CAMP] = add_camp};
    mesh shape = {0};
    for (int kind = 0; kind < ROLE_COUNT; kind++) {
        shape.faceted = false;
        builders[kind](&shape);
        v->bodies[kind] = model_create(sh, &shape);
        if (!v->bodies[kind].count) return false;
    }
    mesh_box(&shape, (pose){.size = {0.8f, 0.07f, 0.07f}}, 0xfff6dcff);
    v->arrow = model_create(sh, &shape);
    return v->arrow.count > 0;
}
