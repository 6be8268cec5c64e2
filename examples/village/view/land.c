#include "land.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const lighting evening = {
    .towards_sun = {-0.6F, 0.62F, 0.5F},
    .sun = 0x947e5cff,
    .sky = 0xa4aab8ff,
    .bounce = 0xa49c8cff,
    .fog = 0xf3dcb0ff,
    .fog_start = 27,
    .fog_end = 95,
};

float chance(int x, int y, int salt) {
    tp_random random = tp_random_start((uint64_t)(uint32_t)x << 32 | (uint32_t)y, (uint32_t)salt);
    return (float)(tp_random_next(&random) >> 8) / (1 << 24);
}

static float ramp(float from, float to, float value) {
    float t = fminf(fmaxf((value - from) / (to - from), 0), 1);
    return t * t * (3 - 2 * t);
}

static tp_vec2 position_of(int index) {
    int row = index / LAND_COLUMNS;
    return (tp_vec2){(float)(index % LAND_COLUMNS) / LAND_DETAIL - LAND_MARGIN, (float)row / LAND_DETAIL - LAND_MARGIN};
}

/* How much of the map within `radius` is one of these tiles. It rounds off the cells' corners. */
static float cover(tp_vec2 at, const char *tiles, float radius) {
    float found = 0;
    float total = 0;
    for (int y = (int)floorf(at.y - radius); (float)y < at.y + radius; y++) {
        for (int x = (int)floorf(at.x - radius); (float)x < at.x + radius; x++) {
            float dx = (float)x + 0.5F - at.x;
            float dy = (float)y + 0.5F - at.y;
            float weight = fmaxf(1 - (dx * dx + dy * dy) / (radius * radius), 0);
            total += weight * weight;
            if (strchr(tiles, (int)map_tile(x, y))) found += weight * weight;
        }
    }
    return found / total;
}

static float swell(tp_vec2 at) {
    return sinf(at.x * 0.43F + 1.7F * sinf(at.y * 0.29F)) * cosf(at.y * 0.47F + sinf(at.x * 0.23F));
}

static float hill(tp_vec2 at, float x, float z, float top, float foot) {
    return ramp(foot, top, hypotf(at.x - x, at.y - z));
}

static float ground_height(tp_vec2 at) {
    float hills = 0.2F + 0.2F * swell(at) + 1.7F * hill(at, 11, 9, 2.5F, 9) + 1.8F * hill(at, 37, 4, 5, 13);
    float valley = ramp(0.3F, 0, cover(at, "~=", 4));
    return hills * valley - 0.9F * ramp(0.2F, 0.95F, cover(at, "~=", 1.6F));
}

static float bridge_height(tp_vec2 at) {
    float across = (at.x - 27.5F) / 2.1F;
    return fabsf(across) < 1 && fabsf(at.y - 23) < 1.1F ? 0.45F * (1 - across * across) + 0.05F : WATER_LEVEL;
}

bool land_shape(land *ground) {
    for (int i = 0; i < LAND_POINTS; i++) {
        ground->surface[i] = fmaxf(ground_height(position_of(i)), bridge_height(position_of(i)));
    }
    tp_heightfield_desc desc = {.heights = ground->surface,
                                .columns = LAND_COLUMNS,
                                .rows = LAND_ROWS,
                                .cell = 1.0 / LAND_DETAIL,
                                .origin = {-LAND_MARGIN, -LAND_MARGIN}};
    ground->field = tp_heightfield_create(&desc, NULL);
    return ground->field != NULL;
}

float land_height(const void *ground, float x, float z) {
    double height = 0;
    tp_heightfield_height(((const land *)ground)->field, x, z, &height);
    return (float)height;
}

point3 land_point(const land *ground, float x, float z) {
    return (point3){x, land_height(ground, x, z), z};
}

static rgba ground_colour(tp_vec2 at, float height) {
    float grain = chance((int)(at.x * 9), (int)(at.y * 9), 0) - 0.5F;
    float meadow = 0.5F + 0.35F * swell((tp_vec2){at.y * 1.9F, at.x * 1.6F}) + 0.12F * grain;
    rgba colour = rgba_mix(0x6fae4dff, 0xa3c95cff, meadow);
    colour = rgba_mix(colour, 0x4c8a4cff, cover(at, "^", 2));
    colour = rgba_mix(colour, 0x8a6444ff, ramp(0.3F, 0.6F, cover(at, "v", 0.9F)));
    rgba path = rgba_mix(0xdcbc88ff, 0xe8cf9eff, 0.6F + 0.5F * grain);
    colour = rgba_mix(colour, path, ramp(0.28F, 0.6F, cover(at, ":=GWS", 1.5F) + 0.04F * grain));
    return rgba_mix(colour, 0xe6d5a0ff, ramp(-0.03F, -0.2F, height));
}

static rgba water_colour(float depth) {
    rgba colour = rgba_mix(0x7fd6d0ff, 0x3b9cc4ff, ramp(0.1F, 0.58F, depth));
    return rgba_mix(0xf0fbf2ff, colour, ramp(-0.1F, 0.14F, depth));
}

/* Where a point's shadow falls, in columns and rows of heights. */
static tp_vec2 shadow_of(const land *ground, point3 at) {
    float reach = fmaxf(at.y - land_height(ground, at.x, at.z), 0) / evening.towards_sun.y;
    return (tp_vec2){(at.x - evening.towards_sun.x * reach + LAND_MARGIN) * LAND_DETAIL,
                     (at.z - evening.towards_sun.z * reach + LAND_MARGIN) * LAND_DETAIL};
}

/* Each height has four samples around it, as bits, so that a shadow's edge is soft. */
static void cast_shadow(const tp_vec2 corners[3], uint8_t *samples) {
    int left = (int)fmaxf(2 * fminf(corners[0].x, fminf(corners[1].x, corners[2].x)), 0);
    int top = (int)fmaxf(2 * fminf(corners[0].y, fminf(corners[1].y, corners[2].y)), 0);
    int right = (int)fminf(2 * fmaxf(corners[0].x, fmaxf(corners[1].x, corners[2].x)) + 2, 2 * LAND_COLUMNS);
    int bottom = (int)fminf(2 * fmaxf(corners[0].y, fmaxf(corners[1].y, corners[2].y)) + 2, 2 * LAND_ROWS);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            tp_vec2 at = {(float)x / 2 - 0.25F, (float)y / 2 - 0.25F};
            int on_left = 0;
            for (int i = 0; i < 3; i++) {
                tp_vec2 a = corners[i];
                tp_vec2 b = corners[(i + 1) % 3];
                on_left += (b.x - a.x) * (at.y - a.y) > (b.y - a.y) * (at.x - a.x);
            }
            if (on_left == 3) samples[y / 2 * LAND_COLUMNS + x / 2] |= (uint8_t)(1 << (y % 2 * 2 + x % 2));
        }
    }
}

static rgba in_shade(rgba colour, uint8_t samples) {
    int count = (samples & 1) + (samples >> 1 & 1) + (samples >> 2 & 1) + (samples >> 3);
    return rgba_mix(colour, 0x1d3f55ff, 0.09F * (float)count);
}

typedef struct canvas {
    float heights[LAND_POINTS], level[LAND_POINTS];
    rgba earth[LAND_POINTS], water[LAND_POINTS];
    uint8_t shade[LAND_POINTS];
} canvas;

/* Adds the triangles of a sheet that aren't hidden beneath the other one. */
static void add_sheet(mesh *into, const canvas *paint, bool water) {
    mesh sheet = {0};
    mesh_heightfield(&sheet, (point3){-LAND_MARGIN, 0, -LAND_MARGIN}, 1.0F / LAND_DETAIL, LAND_COLUMNS, LAND_ROWS,
                     water ? paint->level : paint->heights, water ? paint->water : paint->earth);
    for (int first = 0; first < sheet.count; first += 3) {
        bool shows = false;
        for (int i = first; i < first + 3; i++) {
            long column = lroundf((sheet.vertices[i].at.x + LAND_MARGIN) * LAND_DETAIL);
            long row = lroundf((sheet.vertices[i].at.z + LAND_MARGIN) * LAND_DETAIL);
            shows |= (paint->heights[row * LAND_COLUMNS + column] < WATER_LEVEL) == water;
        }
        if (shows) mesh_add(into, &(mesh){.vertices = &sheet.vertices[first], .count = 3}, (pose){0});
    }
    into->failed |= sheet.failed;
    mesh_free(&sheet);
}

bool land_paint(const land *ground, mesh *scenery) {
    canvas *paint = calloc(1, sizeof *paint);
    if (!paint) return false;
    for (int first = 0; first < scenery->count; first += 3) {
        tp_vec2 corners[3];
        for (int i = 0; i < 3; i++) corners[i] = shadow_of(ground, scenery->vertices[first + i].at);
        cast_shadow(corners, paint->shade);
    }
    for (int i = 0; i < LAND_POINTS; i++) {
        float height = ground_height(position_of(i));
        paint->heights[i] = height;
        paint->level[i] = WATER_LEVEL;
        paint->earth[i] = in_shade(ground_colour(position_of(i), height), paint->shade[i]);
        paint->water[i] = in_shade(water_colour(WATER_LEVEL - height), paint->shade[i]);
    }
    add_sheet(scenery, paint, false);
    add_sheet(scenery, paint, true);
    free(paint);
    return !scenery->failed;
}
