/* What the villagers have built. Each is made about the middle of its cells, with its front to the south. */
#include <math.h>

#include "land.h"

static const rgba timber = 0x7a5238ff, plank = 0xb98a58ff, plaster = 0xfff0d4ff, stone = 0xb0aca6ff;
static const rgba lamplight = 0xffe08aff;

static void block(mesh *part, point3 at, point3 size, rgba colour) {
    mesh_box(part, (pose){.at = at, .size = size}, colour);
}

/* Two slopes of overlapping courses, whose ridge runs along x. `size` is that of the gable beneath them. */
static void add_roof(mesh *part, float eaves, point3 size, int courses, rgba tiles) {
    int across = courses + 3;
    float slope = atan2f(size.y, size.z / 2);
    float length = (hypotf(size.y, size.z / 2) + 0.3F) / (float)courses;
    for (int i = 0; i < 2 * courses; i++) {
        int course = i / 2;
        float side = i % 2 ? 1.0F : -1.0F;
        float down = ((float)course + 0.5F) * length;
        pose where = {.at = {0, eaves + size.y - down * sinf(slope), side * down * cosf(slope)},
                      .size = {(size.x + 0.5F) / (float)across, 0.11F, length + 0.06F},
                      .pitch = side * (slope - 0.12F)};
        for (int column = 0; column < across; column++) {
            where.at.x = where.size.x * ((float)column - (float)(across - 1) / 2);
            mesh_box(part, where, rgba_mix(tiles, 0x502838ff, 0.17F * chance(i, column, 0)));
        }
    }
    block(part, (point3){0, eaves + size.y, 0}, (point3){size.x + 0.56F, 0.14F, 0.2F}, rgba_mix(tiles, timber, 0.5F));
}

static void add_window(mesh *part, point3 sill, rgba shutters) {
    block(part, sill, (point3){0.86F, 0.52F, 0.06F}, shutters);
    block(part, sill, (point3){0.44F, 0.52F, 0.1F}, lamplight);
    block(part, sill, (point3){0.05F, 0.52F, 0.13F}, timber);
    block(part, (point3){sill.x, sill.y - 0.16F, sill.z + 0.08F}, (point3){0.66F, 0.14F, 0.2F}, timber);
    for (int i = -1; i <= 1; i++) {
        pose bloom = {.at = {sill.x + 0.2F * (float)i, sill.y - 0.06F, sill.z + 0.12F}, .size = {0.2F, 0.16F, 0.2F}};
        mesh_sphere(part, bloom, 4, i ? 0xff9eb0ff : 0x6db054ff);
    }
}

static void build_house(mesh *part, tp_vec2 plot, int style) {
    static const rgba roofs[] = {0xd4623fff, 0x5683a8ff, 0xdcae58ff};
    static const rgba doors[] = {0x3f8a86ff, 0xc9553fff, 0x5a7fb0ff};
    const float eaves = 1.9F;
    point3 walls = {plot.x - 0.3F, eaves, plot.y - 0.3F};
    float front = walls.z / 2;
    block(part, (point3){0, -1, 0}, (point3){walls.x + 0.12F, 1.3F, walls.z + 0.12F}, stone);
    block(part, (point3){0}, walls, plaster);
    block(part, (point3){0, eaves - 0.12F, 0}, (point3){walls.x + 0.08F, 0.12F, walls.z + 0.08F}, timber);
    for (int i = 0; i < 4; i++) {
        point3 corner = {i & 1 ? walls.x / 2 : -walls.x / 2, 0, i & 2 ? front : -front};
        block(part, corner, (point3){0.16F, eaves, 0.16F}, timber);
    }

    bool wide = plot.x > plot.y;
    point3 gable = {wide ? walls.x : walls.z, 1.25F, wide ? walls.z : walls.x};
    mesh roof = {0};
    mesh_roof(&roof, (pose){.at = {0, eaves, 0}, .size = gable}, plaster);
    add_roof(&roof, eaves, gable, 5, roofs[style]);
    mesh_add(part, &roof, (pose){.yaw = wide ? 0 : DRAW_TURN / 4});
    mesh_free(&roof);
    block(part, (point3){0.9F, eaves, -0.3F}, (point3){0.44F, 1.7F, 0.44F}, stone);
    block(part, (point3){0.9F, eaves + 1.7F, -0.3F}, (point3){0.3F, 0.03F, 0.3F}, 0x403838ff);

    float door = wide ? 0 : -0.6F;
    block(part, (point3){door, 0, front}, (point3){0.82F, 1.4F, 0.14F}, timber);
    block(part, (point3){door, 0, front}, (point3){0.62F, 1.3F, 0.18F}, doors[style]);
    block(part, (point3){door, -0.5F, front + 0.15F}, (point3){1, 0.6F, 0.4F}, stone);
    add_window(part, (point3){door + 1.15F, 0.72F, front}, doors[style]);
    add_window(part, wide ? (point3){-1.15F, 0.72F, front} : (point3){0, 2.1F, front}, doors[style]);
}

static void build_mill(mesh *part) {
    mesh_cylinder(part, (pose){.at = {0, -1, 0}, .size = {2.3F, 1.7F, 2.3F}}, 8, stone);
    mesh_cylinder(part, (pose){.size = {2.0F, 2.1F, 2.0F}}, 8, plaster);
    mesh_cylinder(part, (pose){.at = {0, 2.0F, 0}, .size = {2.15F, 0.14F, 2.15F}}, 8, timber);
    mesh_cylinder(part, (pose){.size = {1.7F, 3.3F, 1.7F}}, 8, plaster);
    mesh_cone(part, (pose){.at = {0, 3.3F, 0}, .size = {2.3F, 1.3F, 2.3F}}, 8, 0xd4623fff);
    block(part, (point3){0, 0, 1.05F}, (point3){0.6F, 1.25F, 0.3F}, timber);
    block(part, (point3){0, 2.9F, 1}, (point3){0.2F, 0.2F, 0.8F}, timber);
}

static void build_stall(mesh *part) {
    block(part, (point3){0}, (point3){1.8F, 0.6F, 0.7F}, plank);
    for (int i = 0; i < 4; i++) {
        block(part, (point3){i & 1 ? 0.9F : -0.9F, 0, i & 2 ? 0.3F : -0.4F}, (point3){0.08F, 1.75F, 0.08F}, timber);
        pose loaf = {.at = {0.4F * (float)i - 0.6F, 0.56F, 0.15F}, .size = {0.3F, 0.24F, 0.42F}};
        mesh_sphere(part, loaf, 6, i % 2 ? 0xe0a050ff : 0xc47c38ff);
    }
    for (int i = 0; i < 7; i++) {
        pose stripe = {.at = {0.3F * (float)i - 0.9F, 1.78F, -0.15F}, .size = {0.3F, 0.05F, 1.0F}, .pitch = 0.3F};
        mesh_box(part, stripe, i % 2 ? plaster : 0xe2604cff);
    }
}

static void build_well(mesh *part) {
    mesh_cylinder(part, (pose){.at = {0, -0.2F, 0}, .size = {1.15F, 0.75F, 1.15F}}, 9, stone);
    mesh_cylinder(part, (pose){.size = {0.8F, 0.56F, 0.8F}}, 9, 0x2f7ca0ff);
    block(part, (point3){-0.48F, 0, 0}, (point3){0.1F, 1.6F, 0.1F}, timber);
    block(part, (point3){0.48F, 0, 0}, (point3){0.1F, 1.6F, 0.1F}, timber);
    mesh_cylinder(part, (pose){.at = {0, 0.8F, 0}, .size = {0.24F, 0.22F, 0.24F}}, 6, plank);
    add_roof(part, 1.55F, (point3){0.8F, 0.22F, 0.44F}, 2, 0x5683a8ff);
}

static void build_barrels(mesh *part) {
    mesh_cylinder(part, (pose){.at = {-0.15F, 0, -0.15F}, .size = {0.6F, 0.75F, 0.6F}}, 8, plank);
    mesh_cylinder(part, (pose){.at = {-0.15F, 0.45F, -0.15F}, .size = {0.64F, 0.07F, 0.64F}}, 8, timber);
    mesh_box(part, (pose){.at = {0.25F, 0, 0.25F}, .size = {0.45F, 0.42F, 0.45F}, .yaw = 0.5F}, 0xd0a56cff);
}

static void build_lantern(mesh *part) {
    mesh_cylinder(part, (pose){.at = {0, -0.2F, 0}, .size = {0.42F, 0.36F, 0.42F}}, 6, stone);
    block(part, (point3){0}, (point3){0.1F, 1.55F, 0.1F}, timber);
    block(part, (point3){0, 1.5F, 0}, (point3){0.28F, 0.32F, 0.28F}, lamplight);
    mesh_cone(part, (pose){.at = {0, 1.82F, 0}, .size = {0.46F, 0.2F, 0.46F}, .yaw = DRAW_TURN / 8}, 4, 0x54404aff);
}

static void build_fence(mesh *part) {
    block(part, (point3){-0.25F, -0.2F, 0}, (point3){0.13F, 0.95F, 0.13F}, plank);
    block(part, (point3){0.25F, -0.2F, 0}, (point3){0.13F, 0.95F, 0.13F}, plank);
    block(part, (point3){0, 0.22F, 0}, (point3){1.02F, 0.09F, 0.06F}, timber);
    block(part, (point3){0, 0.5F, 0}, (point3){1.02F, 0.09F, 0.06F}, timber);
}

static void build_hearth(mesh *part) {
    for (int i = 0; i < 8; i++) {
        float angle = DRAW_TURN * (float)i / 8;
        pose rock = {.at = {0.52F * cosf(angle), -0.05F, 0.52F * sinf(angle)}, .size = {0.34F, 0.28F, 0.34F}};
        mesh_sphere(part, rock, 5, stone);
    }
    mesh_cone(part, (pose){.size = {0.75F, 0.35F, 0.75F}}, 6, 0x54382aff);
    for (int i = 0; i < 12; i++) {
        int row = i / 4;
        point3 square = {1.3F + 0.4F * (float)(i % 4), 0.02F, 0.5F + 0.4F * (float)row};
        block(part, square, (point3){0.4F, 0.04F, 0.4F}, (i + row) % 2 ? plaster : 0xe2604cff);
    }
}

/* The planks lie on the surface that is walked on and clicked. */
static void build_bridge(mesh *part, const land *ground, point3 middle) {
    for (int i = -6; i <= 6; i++) {
        float x = 0.31F * (float)i;
        float y = land_height(ground, middle.x + x, middle.z) - middle.y;
        float tilt = -0.2F * x;
        mesh_box(part, (pose){.at = {x, y - 0.09F, 0}, .size = {0.29F, 0.1F, 2.2F}, .roll = tilt},
                 rgba_mix(plank, 0xd8b078ff, chance(i, 0, 0)));
        for (int side = -1; side <= 1; side += 2) {
            float z = 1.05F * (float)side;
            mesh_box(part, (pose){.at = {x, y + 0.5F, z}, .size = {0.35F, 0.09F, 0.1F}, .roll = tilt}, timber);
            if (i % 3 == 0) block(part, (point3){x, y - 1, z}, (point3){0.15F, 1.7F, 0.15F}, timber);
        }
    }
}

/* The size of the block of like cells that starts here, or zero if it starts elsewhere. */
static tp_vec2 plot_at(int x, int y) {
    tile here = map_tile(x, y);
    if (here == TILE_FENCE) return (tp_vec2){1, 1};
    if (map_tile(x - 1, y) == here || map_tile(x, y - 1) == here) return (tp_vec2){0};
    int width = 1;
    int depth = 1;
    while (x + width < MAP_WIDTH && map_tile(x + width, y) == here) width++;
    while (y + depth < MAP_HEIGHT && map_tile(x, y + depth) == here) depth++;
    return (tp_vec2){(float)width, (float)depth};
}

void add_building(mesh *into, const land *ground, int x, int y) {
    tp_vec2 plot = plot_at(x, y);
    if (plot.x == 0) return;
    point3 middle = land_point(ground, (float)x + plot.x / 2, (float)y + plot.y / 2);
    mesh part = {.faceted = true};
    switch (map_tile(x, y)) {
    case TILE_HOUSE: build_house(&part, plot, (x + y + 1) % 3); break;
    case TILE_MILL: build_mill(&part); break;
    case TILE_STALL: build_stall(&part); break;
    case TILE_WELL: build_well(&part); break;
    case TILE_BARRELS: build_barrels(&part); break;
    case TILE_LANTERN: build_lantern(&part); break;
    case TILE_FENCE: build_fence(&part); break;
    case TILE_FIRE: build_hearth(&part); break;
    case TILE_BRIDGE: build_bridge(&part, ground, middle); break;
    default: break;
    }
    mesh_add(into, &part,
             (pose){.at = middle, .yaw = map_tile(x, y) == TILE_HOUSE ? 0.2F * chance(x, y, 0) - 0.1F : 0});
    into->failed |= part.failed;
    mesh_free(&part);
}
