/* Trees, rocks, crops and flowers. Each is built at the origin, and then placed with a turn and size of its own. */
#include "land.h"

static void build_pine(mesh *part, float tone) {
    rgba needles = rgba_mix(0x2c6e58ff, 0x4b9460ff, tone);
    mesh_cylinder(part, (pose){.at = {0, -0.2F, 0}, .size = {0.3F, 0.9F, 0.3F}}, 4, 0x6b4a34ff);
    for (int tier = 0; tier < 3; tier++) {
        float up = (float)tier;
        float width = 1.9F - 0.45F * up;
        mesh_cone(part, (pose){.at = {0, 0.55F + 0.68F * up, 0}, .size = {width, 1.35F, width}, .yaw = up}, 6,
                  rgba_mix(needles, 0x9ccb70ff, 0.11F * up));
    }
}

static void build_broadleaf(mesh *part, float tone) {
    static const rgba crowns[] = {0x5da548ff, 0x7dba4aff, 0xe8a63eff, 0x69b05aff, 0xdd7a3cff, 0x93c24fff};
    rgba leaves = crowns[(int)(tone * 5.99F)];
    rgba lit = rgba_mix(leaves, 0xfff0a0ff, 0.16F);
    mesh_cylinder(part, (pose){.at = {0, -0.2F, 0}, .size = {0.34F, 1.6F, 0.34F}}, 5, 0x7d5639ff);
    mesh_sphere(part, (pose){.at = {0, 1.1F, 0}, .size = {2.0F, 1.8F, 2.0F}}, 7, leaves);
    mesh_sphere(part, (pose){.at = {0.7F, 1.0F, 0.25F}, .size = {1.25F, 1.1F, 1.25F}, .yaw = 1}, 6, lit);
    mesh_sphere(part, (pose){.at = {-0.5F, 1.75F, -0.3F}, .size = {1.3F, 1.2F, 1.3F}, .yaw = 2}, 6, lit);
}

static void build_shrub(mesh *part, float tone) {
    rgba leaves = rgba_mix(0x468c4cff, 0x74ad4cff, tone);
    mesh_sphere(part, (pose){.at = {0, -0.25F, 0}, .size = {1.4F, 1.1F, 1.3F}}, 6, leaves);
}

static void build_rock(mesh *part, float tone) {
    rgba stone = rgba_mix(0x9a9ca4ff, 0xb9b4aaff, tone);
    mesh_sphere(part, (pose){.at = {0, -0.3F, 0}, .size = {1.15F, 0.95F, 0.9F}, .roll = 0.2F}, 5, stone);
    mesh_sphere(part, (pose){.at = {0.45F, -0.15F, 0.35F}, .size = {0.5F, 0.45F, 0.5F}}, 5, stone);
}

static void build_standing_stone(mesh *part, float tone) {
    rgba stone = rgba_mix(0x9fa3b0ff, 0xbdbab4ff, tone);
    mesh_sphere(part, (pose){.at = {0, -0.9F, 0}, .size = {1.0F, 2.9F, 0.7F}, .roll = 0.15F * tone}, 5, stone);
    mesh_sphere(part, (pose){.at = {0.25F, -0.1F, 0.2F}, .size = {0.6F, 0.35F, 0.6F}}, 5, 0x6da552ff);
}

static void build_cabbage(mesh *part, float tone) {
    if (tone > 0.72F) {
        mesh_sphere(part, (pose){.size = {0.62F, 0.46F, 0.62F}}, 7, 0xee8c30ff);
        mesh_box(part, (pose){.at = {0, 0.42F, 0}, .size = {0.07F, 0.14F, 0.07F}}, 0x4f7a38ff);
        return;
    }
    mesh_sphere(part, (pose){.size = {0.72F, 0.24F, 0.72F}}, 6, 0x4f9a5cff);
    mesh_sphere(part, (pose){.at = {0, 0.06F, 0}, .size = {0.42F, 0.38F, 0.42F}}, 6, 0xb4dc8cff);
}

static void build_tuft(mesh *part, float tone) {
    for (int blade = -1; blade <= 1; blade++) {
        pose leaning = {.at = {0.07F * (float)blade, 0, 0}, .size = {0.11F, 0.3F, 0.11F}, .roll = -0.4F * (float)blade};
        mesh_cone(part, leaning, 3, rgba_mix(0x74b84eff, 0xb5d668ff, tone));
    }
}

static void build_flowers(mesh *part, float tone) {
    static const rgba petals[] = {0xffffffff, 0xffd84aff, 0xfff4e0ff, 0xb9a4ffff};
    static const point3 heads[] = {{0, 0.14F, 0}, {0.26F, 0.09F, 0.1F}, {0.05F, 0.11F, -0.27F}};
    build_tuft(part, 0);
    for (int i = 0; i < 3; i++) {
        mesh_sphere(part, (pose){.at = heads[i], .size = {0.17F, 0.11F, 0.17F}}, 4, petals[(int)(tone * 3.99F)]);
    }
}

static void build_pebble(mesh *part, float tone) {
    mesh_cylinder(part, (pose){.size = {0.3F, 0.04F, 0.22F}}, 5, rgba_mix(0xc9ad86ff, 0xeee0c4ff, tone));
}

static void build_lily(mesh *part, float tone) {
    mesh_cylinder(part, (pose){.size = {0.46F, 0.02F, 0.46F}}, 7, 0x6dbb62ff);
    if (tone > 0.5F) mesh_sphere(part, (pose){.size = {0.18F, 0.14F, 0.18F}}, 4, 0xffc4dcff);
}

static void build_reeds(mesh *part, float tone) {
    for (int i = -1; i <= 1; i++) {
        point3 foot = {0.13F * (float)i, -0.1F, 0.1F * (float)(i * i)};
        float height = 0.7F + 0.15F * (float)i + 0.2F * tone;
        mesh_cone(part, (pose){.at = foot, .size = {0.09F, height + 0.2F, 0.09F}}, 3, 0x6fa84aff);
        foot.y += height - 0.2F;
        mesh_box(part, (pose){.at = foot, .size = {0.07F, 0.2F, 0.07F}}, 0x80552fff);
    }
}

typedef void builder(mesh *part, float tone);

/* Where the forest would stand between the camera and the player, it is only shrubs. */
static builder *choose_forest(int x, int y, float roll) {
    bool edge = map_tile(x - 1, y) != TILE_FOREST || map_tile(x + 1, y) != TILE_FOREST;
    for (int north = 1; north <= 2; north++) edge |= map_tile(x, y - north) != TILE_FOREST;
    if (edge) return build_shrub;
    if (map_tile(x, y + 1) != TILE_FOREST && roll > 0.3F) return build_shrub;
    if (roll < 0.2F) return build_pine;
    return roll < 0.3F ? build_broadleaf : NULL;
}

static builder *choose(int x, int y, float roll) {
    bool by_bank = map_tile(x - 1, y) == TILE_GRASS || map_tile(x + 1, y) == TILE_GRASS;
    switch (map_tile(x, y)) {
    case TILE_FOREST: return choose_forest(x, y, roll);
    case TILE_TREE: return build_broadleaf;
    case TILE_ROCK: return build_rock;
    case TILE_STONE: return build_standing_stone;
    case TILE_CROP: return build_cabbage;
    case TILE_PATH: return roll < 0.3F ? build_pebble : NULL;
    case TILE_WATER:
        if (by_bank) return roll < 0.3F ? build_reeds : NULL;
        return roll < 0.2F ? build_lily : NULL;
    case TILE_GRASS:
        if (roll < 0.13F) return build_flowers;
        return roll < 0.4F ? build_tuft : NULL;
    default: return NULL;
    }
}

void add_nature(mesh *into, const land *ground, int x, int y) {
    builder *build = choose(x, y, chance(x, y, 1));
    if (!build) return;
    tile here = map_tile(x, y);
    float stray = here == TILE_FOREST || here == TILE_GRASS || here == TILE_PATH || here == TILE_WATER ? 0.6F : 0.08F;
    float size = 0.85F + 0.35F * chance(x, y, 2);
    point3 foot = land_point(ground, (float)x + 0.5F + stray * (chance(x, y, 3) - 0.5F),
                             (float)y + 0.5F + stray * (chance(x, y, 4) - 0.5F));
    mesh part = {.faceted = true};
    build(&part, chance(x, y, 5));
    mesh_add(into, &part, (pose){.at = foot, .size = {size, size, size}, .yaw = DRAW_TURN * chance(x, y, 6)});
    into->failed |= part.failed;
    mesh_free(&part);
}
