/* All that never moves, cut into patches so that a software renderer draws only what is in sight. */
#include <math.h>

#include "land.h"

enum { PATCH_COUNT = LAND_PATCHES * LAND_PATCHES };

static int patch_along(float position, int cells) {
    float share = (position + LAND_MARGIN) / (float)(cells + 2 * LAND_MARGIN);
    return (int)fminf(fmaxf(share * LAND_PATCHES, 0), LAND_PATCHES - 1);
}

static void measure(patch *measured, const mesh *part) {
    point3 low = {INFINITY, INFINITY, INFINITY};
    point3 high = {-INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < part->count; i++) {
        point3 at = part->vertices[i].at;
        low = (point3){fminf(low.x, at.x), fminf(low.y, at.y), fminf(low.z, at.z)};
        high = (point3){fmaxf(high.x, at.x), fmaxf(high.y, at.y), fmaxf(high.z, at.z)};
    }
    measured->low = low;
    measured->high = high;
}

bool patches_create(land *ground, shell *sh, mesh *whole) {
    mesh parts[PATCH_COUNT] = {0};
    for (int first = 0; first < whole->count; first += 3) {
        point3 at = whole->vertices[first].at;
        int index = patch_along(at.z, MAP_HEIGHT) * LAND_PATCHES + patch_along(at.x, MAP_WIDTH);
        mesh_add(&parts[index], &(mesh){.vertices = &whole->vertices[first], .count = 3}, (pose){0});
    }
    mesh_free(whole);
    bool made = true;
    for (int i = 0; i < PATCH_COUNT; i++) {
        measure(&ground->patches[i], &parts[i]);
        ground->patches[i].shape = model_create(sh, &parts[i]);
        made &= ground->patches[i].shape.count > 0;
    }
    return made;
}

static bool in_sight(const patch *seen, const tp_viewport *viewport) {
    unsigned beyond = 15; /* a bit for each edge of the view that every corner is past */
    for (int i = 0; i < 8; i++) {
        tp_dvec3 corner = {i & 1 ? seen->high.x : seen->low.x, i & 2 ? seen->high.y : seen->low.y,
                           i & 4 ? seen->high.z : seen->low.z};
        tp_projection on = tp_project(viewport, corner);
        if (on.behind) continue;
        beyond &= (on.at.x < 0 ? 1U : 0) | (on.at.x > viewport->size.x ? 2U : 0) | (on.at.y < 0 ? 4U : 0) |
                  (on.at.y > viewport->size.y ? 8U : 0);
    }
    return !beyond;
}

void patches_draw(const land *ground, shell *sh, const tp_viewport *viewport) {
    for (int i = PATCH_COUNT - 1; i >= 0; i--) {
        if (in_sight(&ground->patches[i], viewport)) draw_model(sh, ground->patches[i].shape, (pose){0}, 0);
    }
}
