/* People and the boar: a trunk each, which faces +x, and limbs that swing with the ground they cover. */
#include <math.h>

#include "view.h"

const outfit outfits[BODY_COUNT] = {
    [HERO] = {.coat = 0x2f7fd0ff, .hat = 0xf2b632ff, .hair = 0x6a3c22ff, .skin = 0xffd2a8ff, .size = 1.05F},
    [BAKER] = {.coat = 0xd964b4ff, .hat = 0xffffffff, .hair = 0xb5562cff, .skin = 0xffcfb0ff, .size = 1.1F},
    [WARDEN] = {.coat = 0x8a3038ff, .hat = 0x35503cff, .hair = 0xd8d8d8ff, .skin = 0xc68e62ff, .size = 1.18F},
    [MILLER] = {.coat = 0xe9e0c8ff, .hat = 0x7a6450ff, .hair = 0x9a9088ff, .skin = 0xf2bf98ff, .size = 1.1F},
    [CHILD] = {.coat = 0xf58a30ff, .hat = 0x3fae9cff, .hair = 0x30221cff, .skin = 0xa8714aff, .size = 0.8F},
    [GARDENER] = {.coat = 0x6a5cb0ff, .hat = 0xecd08aff, .hair = 0xe8e4dcff, .skin = 0xe8b48cff, .size = 1.02F},
    [BOAR] = {.coat = 0x6e5044ff, .hair = 0x40302cff, .skin = 0xdc9a90ff, .size = 1.1F},
};

static void ball(mesh *into, point3 at, point3 size, rgba colour) {
    mesh_sphere(into, (pose){.at = at, .size = size}, 8, colour);
}

static void add_hat(mesh *trunk, int who) {
    rgba felt = outfits[who].hat;
    pose brim = {.at = {-0.06F, 1.36F, 0}, .size = {0.74F, 0.05F, 0.74F}, .roll = 0.25F};
    pose crown = {.at = brim.at, .size = {0.44F, 0.2F, 0.44F}, .roll = brim.roll};
    if (who == BAKER) {
        mesh_cylinder(trunk, crown, 8, felt);
        ball(trunk, (point3){-0.12F, 1.48F, 0}, (point3){0.62F, 0.32F, 0.62F}, felt);
        ball(trunk, (point3){0.17F, 0.3F, 0}, (point3){0.3F, 0.56F, 0.44F}, felt);
    } else if (who == HERO || who == CHILD) {
        crown.size = (point3){0.58F, 0.5F, 0.58F};
        crown.at.y -= 0.04F;
        mesh_cone(trunk, crown, 8, felt);
    } else {
        mesh_cylinder(trunk, brim, 9, felt);
        mesh_cylinder(trunk, crown, 8, felt);
    }
}

static void build_person(mesh *trunk, int who) {
    const outfit *look = &outfits[who];
    mesh_cone(trunk, (pose){.at = {0, 0.3F, 0}, .size = {0.62F, 1.0F, 0.66F}}, 8, look->coat);
    ball(trunk, (point3){0, 0.48F, 0}, (point3){0.44F, 0.5F, 0.52F}, look->coat);
    ball(trunk, (point3){0.02F, 0.9F, 0}, (point3){0.54F, 0.52F, 0.54F}, look->skin);
    ball(trunk, (point3){-0.07F, 0.95F, 0}, (point3){0.54F, 0.52F, 0.6F}, look->hair);
    for (int side = -1; side <= 1; side += 2) {
        ball(trunk, (point3){0.26F, 1.13F, 0.1F * (float)side}, (point3){0.06F, 0.1F, 0.07F}, 0x30221cff);
    }
    if (who == WARDEN) ball(trunk, (point3){0.2F, 0.8F, 0}, (point3){0.24F, 0.3F, 0.34F}, look->hair);
    if (who == HERO) mesh_cylinder(trunk, (pose){.at = {-0.3F, 0.5F, 0}, .size = {0.32F, 0.36F, 0.42F}}, 7, 0xc99a58ff);
    add_hat(trunk, who);
}

static void build_boar(mesh *trunk) {
    const outfit *look = &outfits[BOAR];
    ball(trunk, (point3){-0.1F, 0.2F, 0}, (point3){1.15F, 0.72F, 0.72F}, look->coat);
    ball(trunk, (point3){0.42F, 0.25F, 0}, (point3){0.62F, 0.54F, 0.54F}, look->coat);
    ball(trunk, (point3){0, 0.65F, 0}, (point3){0.9F, 0.38F, 0.22F}, look->hair);
    ball(trunk, (point3){0.73F, 0.32F, 0}, (point3){0.22F, 0.24F, 0.28F}, look->skin);
    for (int side = -1; side <= 1; side += 2) {
        float z = 0.19F * (float)side;
        mesh_cone(trunk, (pose){.at = {0.64F, 0.36F, z}, .size = {0.1F, 0.32F, 0.1F}, .roll = -0.5F}, 4, 0xfff8e8ff);
        mesh_cone(trunk, (pose){.at = {0.36F, 0.7F, z}, .size = {0.18F, 0.24F, 0.18F}}, 4, look->hair);
    }
}

void figures_create(view *seen) {
    for (int who = 0; who < BODY_COUNT; who++) {
        mesh trunk = {0};
        if (who == BOAR) build_boar(&trunk);
        if (who != BOAR) build_person(&trunk, who);
        seen->figures[who].trunk = model_create(seen->sh, &trunk);
    }
    mesh part = {0};
    mesh_capsule(&part, (pose){.at = {0, -0.4F, 0}, .size = {0.17F, 0.44F, 0.17F}}, 6, 0xffffffff);
    seen->limb = model_create(seen->sh, &part);
    mesh_box(&part, (pose){.at = {0.8F, 0, 0}, .size = {1.1F, 0.08F, 0.08F}}, 0x8a5c38ff);
    seen->stick = model_create(seen->sh, &part);
}

void figures_step(view *seen) {
    for (int who = 0; who < BODY_COUNT; who++) {
        figure *drawn = &seen->figures[who];
        tp_point at = seen->game->state.now.bodies[who].at;
        drawn->before = tp_within(drawn->after, at, TP_POINT_ONE) ? drawn->after : at;
        drawn->after = at;
        float moved = (float)tp_length(tp_offset(drawn->before, at));
        drawn->stride = fmodf(drawn->stride + 0.1F * sqrtf(fminf(moved, 8)), DRAW_TURN);
        drawn->pace += (fminf(moved / 3, 1) - drawn->pace) * 0.2F;
        drawn->hurt *= 0.9F;
    }
    if (village_heard(seen->game, NEWS_HIT)) seen->figures[BOAR].hurt = 1;
    if (village_heard(seen->game, NEWS_BITTEN)) seen->figures[HERO].hurt = 1;
}

void figures_place(view *seen) {
    float fraction = shell_get_time(seen->sh).fraction;
    for (int who = 0; who < BODY_COUNT; who++) {
        figure *drawn = &seen->figures[who];
        tp_ivec2 step = tp_offset(drawn->before, drawn->after);
        tp_ivec2 facing = seen->game->state.now.bodies[who].facing;
        drawn->at = land_point(&seen->ground, ((float)drawn->before.x + (float)step.x * fraction) / TP_POINT_ONE,
                               ((float)drawn->before.y + (float)step.y * fraction) / TP_POINT_ONE);
        drawn->yaw = atan2f((float)-facing.y, (float)facing.x);
    }
}

/* The pose of a part that hangs at `joint`, given in the trunk's own space. */
static pose jointed(pose trunk, point3 joint, float swing) {
    float size = trunk.size.x;
    trunk.at.x += size * (joint.x * cosf(trunk.yaw) + joint.z * sinf(trunk.yaw));
    trunk.at.y += size * joint.y;
    trunk.at.z += size * (joint.z * cosf(trunk.yaw) - joint.x * sinf(trunk.yaw));
    trunk.roll = swing;
    return trunk;
}

static void draw_figure(const view *seen, int who) {
    const figure *drawn = &seen->figures[who];
    const outfit *look = &outfits[who];
    shell *sh = seen->sh;
    rgba tint = who == BOAR ? 0 : view_tint(seen, body_target(seen->game, who));
    if (drawn->hurt > 0.05F) tint = rgba_fade(0xff5040ff, drawn->hurt);
    float swing = 0.85F * drawn->pace * sinf(drawn->stride);
    float breath = 0.012F * (float)sin(shell_get_time(sh).now * 2.2 + who);
    pose trunk = {.at = drawn->at, .size = {look->size, look->size + breath, look->size}, .yaw = drawn->yaw};
    trunk.at.y += 0.07F * drawn->pace * fabsf(cosf(drawn->stride));
    trunk.roll = -0.08F * drawn->pace;
    draw_model(sh, drawn->trunk, trunk, tint);
    for (int i = 0; i < 4; i++) {
        float side = i & 1 ? 1.0F : -1.0F;
        bool fore = i >= 2;
        point3 joint = fore ? (point3){0, 0.86F, 0.3F * side} : (point3){0, 0.4F, 0.12F * side};
        if (who == BOAR) joint = (point3){fore ? 0.25F : -0.4F, 0.4F, 0.2F * side};
        pose limb = jointed(trunk, joint, fore ? -swing * side : swing * side);
        draw_painted_model(sh, seen->limb, limb, fore ? look->coat : 0x54403aff, tint);
    }
}

static void draw_swing(const view *seen) {
    const figure *hero = &seen->figures[HERO];
    float left = (float)seen->game->state.now.bodies[HERO].rest / SWING_TICKS;
    if (left < 0.3F) return;
    pose stick = {.at = {hero->at.x, hero->at.y + 0.7F, hero->at.z}, .yaw = hero->yaw + 1.5F - 3 * left * left * left};
    draw_model(seen->sh, seen->stick, stick, 0);
}

void figures_draw(view *seen) {
    int count = story_has(&seen->game->state.now, BOAR_GONE) ? BOAR : BODY_COUNT;
    for (int who = 0; who < count; who++) draw_figure(seen, who);
    draw_swing(seen);
    for (int who = 0; who < count; who++) {
        point3 foot = seen->figures[who].at;
        draw_blob(seen->sh, (point3){foot.x + 0.18F, foot.y, foot.z - 0.05F}, who == BOAR ? 0.9F : 0.65F, 0x1d3f5578);
    }
}
