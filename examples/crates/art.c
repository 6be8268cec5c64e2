#include "art.h"

#include <math.h>

static const rgba gold = 0xffc857ff;

/* A number from 0 to 1 that belongs to a cell, so that no two stones are quite alike. */
static float whim(int32_t x, int32_t y, uint32_t which) {
    tp_random random = tp_random_start((uint64_t)(uint32_t)x << 32 | (uint32_t)y, which);
    return (float)(tp_random_next(&random) % 1024) / 1024;
}

static tp_vec2 beside(tp_vec2 at, float x, float y) {
    return (tp_vec2){at.x + x, at.y + y};
}

static bool is_land(const level *plan, int32_t x, int32_t y) {
    return level_tile(plan, (tp_cell){x, y}) != '~';
}

static bool all_land(const level *plan, int32_t left, int32_t right, int32_t y) {
    while (left < right && is_land(plan, left, y)) left++;
    return left == right;
}

/* Paints the land, grown by `margin` and moved down by `drop`. It takes few rectangles, as a software renderer pays for
 * each pixel of each. */
static void draw_footprint(shell *sh, const level *plan, float drop, float margin, rgba colour) {
    bool painted[MOST_ROWS][MOST_COLUMNS] = {{false}};
    for (int32_t i = 0; i < MOST_ROWS * MOST_COLUMNS; i++) {
        tp_cell low = {i % MOST_COLUMNS, i / MOST_COLUMNS};
        if (painted[low.y][low.x] || !is_land(plan, low.x, low.y)) continue;
        tp_cell high = low;
        while (is_land(plan, high.x, low.y) && !painted[low.y][high.x]) high.x++;
        for (; all_land(plan, low.x, high.x, high.y); high.y++) {
            for (int32_t x = low.x; x < high.x; x++) painted[high.y][x] = true;
        }
        tp_vec2 middle = {(float)(low.x + high.x) / 2, (float)(low.y + high.y) / 2 + drop};
        tp_vec2 size = {(float)(high.x - low.x) + 2 * margin, (float)(high.y - low.y) + 2 * margin};
        draw_rect(sh, rect_around(middle, size.x, size.y), margin * 1.2f + 0.08f, colour);
    }
}

static void draw_wavelet(shell *sh, int32_t x, int32_t y, float seconds) {
    float swell = sinf(seconds * 0.7f + whim(x, y, 0) * DRAW_TURN);
    if (swell <= 0 || whim(x, y, 1) < 0.45f) return;
    tp_vec2 at = {(float)x + whim(x, y, 2) * 0.6f + swell * 0.1f, (float)y + whim(x, y, 3) * 0.7f};
    for (int crest = 0; crest < 2; crest++) {
        draw_arc(sh, beside(at, (float)crest * 0.21f, 0), 0.15f, 0.03f, DRAW_TURN * 0.12f, DRAW_TURN * 0.38f,
                 rgba_fade(0xc9f5f060, swell));
    }
}

void draw_sea(shell *sh, const level *plan, tp_rect seen, float seconds) {
    draw_gradient(sh, seen, 0, 0x10597aff, 0x157a8eff);
    draw_footprint(sh, plan, 0.22f, 0.75f + 0.03f * sinf(seconds * 0.8f), 0x1a8496ff);
    draw_footprint(sh, plan, 0.22f, 0.38f + 0.03f * sinf(seconds * 0.8f + 1), 0x259ba6ff);
    for (int32_t y = (int32_t)floorf(seen.y); (float)y < seen.y + seen.height; y++) {
        for (int32_t x = (int32_t)floorf(seen.x); (float)x < seen.x + seen.width; x++) draw_wavelet(sh, x, y, seconds);
    }
    draw_footprint(sh, plan, 0.22f, 0.1f + 0.02f * sinf(seconds * 1.6f), 0xb5ece4ff);
}

static void draw_mark(shell *sh, tp_vec2 at, float seconds) {
    const rgba paint = 0x1d8a8cff;
    draw_circle(sh, at, 0.34f, rgba_fade(paint, 0.16f + 0.06f * sinf(seconds * 3)));
    draw_ring(sh, at, 0.34f, 0.055f, paint);
    const tp_vec2 diamond[] = {beside(at, 0, -0.15f), beside(at, 0.15f, 0), beside(at, 0, 0.15f),
                               beside(at, -0.15f, 0)};
    draw_polygon(sh, diamond, 4, paint);
}

static void draw_flagstone(shell *sh, tp_cell cell) {
    tp_vec2 at = cell_middle(cell);
    rgba stone =
        rgba_mix(0xf4e4c1ff, 0xe2caa0ff, whim(cell.x, cell.y, 4) * 0.5f + (float)((cell.x + cell.y) % 2) * 0.4f);
    draw_rect(sh, rect_around(at, 0.955f, 0.955f), 0.08f, stone);
    for (uint32_t speck = 0; speck < 3; speck++) {
        tp_vec2 spot =
            beside(at, whim(cell.x, cell.y, 5 + speck) * 0.7f - 0.35f, whim(cell.x, cell.y, 8 + speck) * 0.7f - 0.35f);
        draw_circle(sh, spot, 0.014f + 0.008f * (float)speck, 0x8a6b3f24);
    }
}

void draw_quay(shell *sh, const level *plan, float seconds) {
    tp_cell cells = level_size(plan);
    for (int32_t i = 0; i < cells.x * cells.y; i++) {
        tp_cell cell = {i % cells.x, i / cells.x};
        if (!is_land(plan, cell.x, cell.y) || is_land(plan, cell.x, cell.y + 1)) continue;
        draw_rect(sh, rect_around(beside(cell_middle(cell), 0, 0.52f), 1.05f, 0.45f), 0.11f, 0x5f6650ff);
        draw_rect(sh, rect_around(beside(cell_middle(cell), 0, 0.44f), 1.05f, 0.45f), 0.11f, 0x96784fff);
    }
    draw_footprint(sh, plan, 0, 0.025f, 0xc9ad80ff);
    for (int32_t i = 0; i < cells.x * cells.y; i++) {
        tp_cell cell = {i % cells.x, i / cells.x};
        if (is_land(plan, cell.x, cell.y)) draw_flagstone(sh, cell);
        if (is_mark(plan, cell)) draw_mark(sh, cell_middle(cell), seconds);
    }
}

void draw_rock(shell *sh, tp_cell cell) {
    enum { CORNERS = 7 };
    tp_vec2 at = cell_middle(cell);
    tp_vec2 foot[CORNERS];
    tp_vec2 top[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        float angle = ((float)i + whim(cell.x, cell.y, 11)) * DRAW_TURN / CORNERS;
        float radius = 0.42f + 0.08f * whim(cell.x, cell.y, 12 + (uint32_t)i);
        foot[i] = beside(at, cosf(angle) * radius, sinf(angle) * radius * 0.92f);
        top[i] = beside(at, cosf(angle) * radius * 0.58f - 0.02f, sinf(angle) * radius * 0.5f - 0.16f);
    }
    draw_shadow(sh, rect_around(beside(at, 0.04f, 0.09f), 0.84f, 0.74f), 0.35f, 0.07f, 0x3a2a1058);
    draw_polygon(sh, foot, CORNERS, 0x6b7887ff);
    for (int i = 0; i < CORNERS; i++) {
        int next = (i + 1) % CORNERS;
        float lit = 0.5f + (2 * at.x - foot[i].x - foot[next].x + 2 * at.y - foot[i].y - foot[next].y) * 0.4f;
        draw_polygon(sh, (tp_vec2[]){foot[i], foot[next], top[next], top[i]}, 4, rgba_mix(0x4c5868ff, 0x97a4b0ff, lit));
    }
    draw_polygon(sh, top, CORNERS, 0xaab6beff);
}

void draw_crate(shell *sh, tp_vec2 at, float home) {
    rgba plank = rgba_mix(0xb9743aff, 0xeaa93aff, home);
    rgba batten = rgba_mix(0xdb9a58ff, 0xffd873ff, home);
    rgba dark = rgba_mix(0x7b4521ff, 0xb0711cff, home);
    tp_vec2 lid = beside(at, 0, -0.11f);
    draw_shadow(sh, rect_around(beside(at, 0.05f, 0.09f), 0.84f, 0.78f), 0.1f, 0.06f, 0x3a2a1068);
    if (home > 0.01f) draw_outline(sh, rect_around(at, 0.98f, 0.98f), 0.12f, 0.06f, rgba_fade(0x1d8a8cff, home));
    draw_rect(sh, rect_around(beside(at, 0, -0.04f), 0.82f, 0.9f), 0.06f, dark);
    draw_rect(sh, rect_around(lid, 0.82f, 0.76f), 0.06f, batten);
    draw_rect(sh, rect_around(lid, 0.62f, 0.56f), 0.02f, dark);
    for (int i = -1; i <= 1; i++)
        draw_rect(sh, rect_around(beside(lid, (float)i * 0.205f, 0.012f), 0.19f, 0.53f), 0.01f, plank);
    draw_line(sh, beside(lid, -0.26f, 0.26f), beside(lid, 0.28f, -0.21f), 0.12f, rgba_fade(dark, 0.6f));
    draw_line(sh, beside(lid, -0.29f, 0.26f), beside(lid, 0.29f, -0.26f), 0.12f, batten);
    for (int i = 0; i < 4; i++)
        draw_circle(sh, beside(lid, i % 2 ? 0.355f : -0.355f, i < 2 ? 0.325f : -0.325f), 0.02f, dark);
    if (home > 0.01f) draw_glow(sh, lid, 0.85f, rgba_fade(gold, 0.1f * home));
}

/* A place on the crab, so far ahead of its middle and so far to its right. */
static tp_vec2 on_crab(const crab_pose *crab, float ahead, float right) {
    float x = cosf(crab->angle);
    float y = sinf(crab->angle);
    return beside(crab->at, x * ahead - y * right, y * ahead + x * right);
}

static void draw_limbs(shell *sh, const crab_pose *crab, float side, float seconds) {
    const rgba limb = 0xb8382bff;
    for (int leg = 0; leg < 3; leg++) {
        float root = -0.02f - 0.07f * (float)leg;
        float swing = 0.05f * sinf(crab->stride + (float)leg * 2.1f + side);
        tp_vec2 knee = on_crab(crab, root * 1.5f + 0.04f + swing, side * (0.37f - 0.035f * (float)leg));
        draw_line(sh, on_crab(crab, root, side * 0.18f), knee, 0.055f, limb);
        draw_line(sh, knee, on_crab(crab, root * 1.8f - 0.02f + swing * 1.6f, side * (0.45f - 0.05f * (float)leg)),
                  0.04f, limb);
    }
    tp_vec2 claw = on_crab(crab, 0.29f + 0.12f * crab->reach, side * (0.27f - 0.05f * crab->reach));
    float gape = 0.45f + 0.2f * sinf(seconds * 2.5f + side);
    float aim = crab->angle - side * 0.45f;
    draw_line(sh, on_crab(crab, 0.06f, side * 0.22f), claw, 0.07f, limb);
    draw_arc(sh, claw, 0.125f, 0.125f, aim + gape, aim + DRAW_TURN - gape, 0xf2614aff);
}

void draw_crab(shell *sh, const crab_pose *crab, float seconds) {
    draw_shadow(sh, rect_around(beside(crab->at, 0.03f, 0.08f), 0.62f, 0.58f), 0.29f, 0.1f, 0x3a2a1058);
    draw_limbs(sh, crab, -1, seconds);
    draw_limbs(sh, crab, 1, seconds);
    crab_pose back = *crab;
    const rgba coats[] = {0xb8382bff, 0xee5a44ff, 0xf87c62ff};
    const float widths[] = {0.42f, 0.4f, 0.2f};
    for (int coat = 0; coat < 3; coat++, back.at.y -= 0.035f) {
        draw_line(sh, on_crab(&back, -0.02f, -0.09f), on_crab(&back, -0.02f, 0.09f), widths[coat], coats[coat]);
    }
    back.at.y = crab->at.y - 0.05f;
    bool blinking = fmodf(seconds, 3.7f) > 3.58f;
    for (int side = -1; side <= 1; side += 2) {
        draw_circle(sh, on_crab(&back, 0.16f, (float)side * 0.095f), 0.075f, blinking ? coats[0] : 0xffffffff);
        if (!blinking) draw_circle(sh, on_crab(&back, 0.18f, (float)side * 0.09f), 0.038f, 0x1b2030ff);
    }
}
