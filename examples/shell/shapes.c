/* Every shape is an outline in pixels, filled or stroked, with a fringe that fades to nothing. */
#include <math.h>

#include "internal.h"

enum { PATH_POINTS = 256, MOST_SIDES = 96 };

typedef struct path {
    int count;
    tp_vec2 points[PATH_POINTS];
} path;

static const tp_vec2 solid = {0.5f, 0.5f};

static tp_vec2 along(tp_vec2 from, tp_vec2 direction, float distance) {
    return (tp_vec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

static bool touching(tp_vec2 a, tp_vec2 b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) < 0.05f;
}

static void add_point(const shell *sh, path *to, tp_vec2 at) {
    tp_vec2 pixel = space_to_pixel(&sh->space, at);
    bool repeats = to->count && (touching(pixel, to->points[to->count - 1]) || touching(pixel, to->points[0]));
    if (!repeats && to->count < PATH_POINTS) to->points[to->count++] = pixel;
}

static void add_arc(const shell *sh, path *to, tp_vec2 centre, float radius, float from, float until) {
    /* Enough sides to stay within a fifth of a pixel of the circle. */
    float in_a_turn = fminf(5 * sqrtf(fmaxf(radius * sh->space.scale, 1)) + 3, MOST_SIDES);
    int sides = (int)fmaxf(ceilf(in_a_turn * fminf(fabsf(until - from) / DRAW_TURN, 1)), 1);
    for (int i = 0; i <= sides; i++) {
        float angle = from + (until - from) * (float)i / (float)sides;
        add_point(sh, to, along(centre, (tp_vec2){cosf(angle), sinf(angle)}, radius));
    }
}

static void add_rect(const shell *sh, path *to, tp_rect rect, float radius) {
    radius = fmaxf(fminf(radius, fminf(rect.width, rect.height) / 2), 0);
    for (int corner = 0; corner < 4; corner++) {
        tp_vec2 centre = {corner % 3 ? rect.x + radius : rect.x + rect.width - radius,
                          corner < 2 ? rect.y + rect.height - radius : rect.y + radius};
        add_arc(sh, to, centre, radius, DRAW_TURN / 4 * (float)corner, DRAW_TURN / 4 * (float)(corner + 1));
    }
}

static tp_vec2 edge_normal(tp_vec2 from, tp_vec2 to) {
    float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6f);
    return (tp_vec2){(to.y - from.y) / length, (from.x - to.x) / length};
}

/* The step that moves both edges at a corner outwards by one pixel, for an outline that runs clockwise. */
static tp_vec2 mitre(const path *outline, int index, bool closed) {
    const tp_vec2 *points = outline->points;
    int last = outline->count - 1;
    tp_vec2 before = edge_normal(points[index ? index - 1 : last], points[index]);
    tp_vec2 after = edge_normal(points[index], points[index < last ? index + 1 : 0]);
    if (!closed && index == 0) return after;
    if (!closed && index == last) return before;
    float reach = fmaxf(1 + before.x * after.x + before.y * after.y, 0.25f);
    return (tp_vec2){(before.x + after.x) / reach, (before.y + after.y) / reach};
}

static bool clockwise(const path *outline) {
    const tp_vec2 *points = outline->points;
    float area = 0;
    for (int i = 2; i < outline->count; i++)
        area += (points[i - 1].x - points[0].x) * (points[i].y - points[0].y) -
                (points[i].x - points[0].x) * (points[i - 1].y - points[0].y);
    return area >= 0;
}

/* `colours` has one for each point, or is NULL for `colour` at all of them. */
static void fill(shell *sh, const path *outline, float fringe, rgba colour, const rgba *colours) {
    int count = outline->count;
    if (count < 3) return;
    int first = batch_reserve(sh, 2 * count, 9 * count, false);
    float outwards = clockwise(outline) ? fringe : -fringe;
    for (int i = 0; i < count; i++) {
        tp_vec2 step = mitre(outline, i, true);
        batch_pixel(sh, along(outline->points[i], step, -outwards), solid,
                    rgba_premultiply(colours ? colours[i] : colour));
        batch_pixel(sh, along(outline->points[i], step, outwards), solid, 0);
        if (i >= 2) batch_triangle(&sh->batch, first, first + 2 * (i - 1), first + 2 * i);
    }
    batch_band(&sh->batch, first, count, 2, true);
}

static void stroke(shell *sh, const path *line, bool closed, float thickness, rgba colour) {
    if (line->count < 2) return;
    /* A line thinner than a pixel is drawn one pixel wide, and fainter. */
    float pixels = thickness * sh->space.scale;
    float half = fmaxf(pixels, 1) / 2;
    rgba paint = rgba_premultiply(rgba_fade(colour, pixels));
    const float lanes[] = {-half - 0.5f, -half + 0.5f, half - 0.5f, half + 0.5f};
    int first = batch_reserve(sh, 4 * line->count, 18 * line->count, false);
    for (int i = 0; i < line->count; i++) {
        tp_vec2 step = mitre(line, i, closed);
        for (int lane = 0; lane < 4; lane++)
            batch_pixel(sh, along(line->points[i], step, lanes[lane]), solid, lane % 3 ? paint : 0);
    }
    batch_band(&sh->batch, first, line->count, 4, closed);
}

void draw_rect(shell *sh, tp_rect rect, float radius, rgba colour) {
    if (rect.width <= 0 || rect.height <= 0) return;
    path outline = {0};
    add_rect(sh, &outline, rect, radius);
    fill(sh, &outline, 0.5f, colour, NULL);
}

void draw_outline(shell *sh, tp_rect rect, float radius, float thickness, rgba colour) {
    path line = {0};
    float half = thickness / 2;
    add_rect(sh, &line, (tp_rect){rect.x + half, rect.y + half, rect.width - thickness, rect.height - thickness},
             radius - half);
    stroke(sh, &line, true, thickness, colour);
}

void draw_gradient(shell *sh, tp_rect rect, float radius, rgba top, rgba bottom) {
    if (rect.width <= 0 || rect.height <= 0) return;
    path outline = {0};
    add_rect(sh, &outline, rect, radius);
    tp_vec2 corner = space_to_pixel(&sh->space, (tp_vec2){rect.x, rect.y});
    tp_vec2 down = sh->space.y;
    float whole = (down.x * down.x + down.y * down.y) * rect.height;
    rgba colours[PATH_POINTS];
    for (int i = 0; i < outline.count; i++) {
        tp_vec2 point = outline.points[i];
        colours[i] = rgba_mix(top, bottom, ((point.x - corner.x) * down.x + (point.y - corner.y) * down.y) / whole);
    }
    fill(sh, &outline, 0.5f, 0, colours);
}

void draw_shadow(shell *sh, tp_rect rect, float radius, float blur, rgba colour) {
    path outline = {0};
    blur = fminf(blur, fminf(rect.width, rect.height) / 2);
    add_rect(sh, &outline, rect, fmaxf(radius, blur));
    fill(sh, &outline, blur * sh->space.scale, colour, NULL);
}

void draw_circle(shell *sh, tp_vec2 centre, float radius, rgba colour) {
    if (radius <= 0) return;
    path outline = {0};
    add_arc(sh, &outline, centre, radius, 0, DRAW_TURN);
    fill(sh, &outline, 0.5f, colour, NULL);
}

void draw_arc(shell *sh, tp_vec2 centre, float radius, float thickness, float from, float to, rgba colour) {
    path line = {0};
    add_arc(sh, &line, centre, radius - thickness / 2, from, to);
    stroke(sh, &line, fabsf(to - from) > DRAW_TURN - 0.001f, thickness, colour);
}

void draw_ring(shell *sh, tp_vec2 centre, float radius, float thickness, rgba colour) {
    draw_arc(sh, centre, radius, thickness, 0, DRAW_TURN, colour);
}

void draw_line(shell *sh, tp_vec2 from, tp_vec2 to, float thickness, rgba colour) {
    path outline = {0};
    if (thickness * sh->space.scale <= 2) {
        add_point(sh, &outline, from);
        add_point(sh, &outline, to);
        stroke(sh, &outline, false, thickness, colour);
        return;
    }
    float side = atan2f(to.y - from.y, to.x - from.x) + DRAW_TURN / 4;
    add_arc(sh, &outline, from, thickness / 2, side, side + DRAW_TURN / 2);
    add_arc(sh, &outline, to, thickness / 2, side + DRAW_TURN / 2, side + DRAW_TURN);
    fill(sh, &outline, 0.5f, colour, NULL);
}

void draw_polygon(shell *sh, const tp_vec2 *corners, int count, rgba colour) {
    path outline = {0};
    for (int i = 0; i < count; i++) add_point(sh, &outline, corners[i]);
    fill(sh, &outline, 0.5f, colour, NULL);
}

void draw_glow(shell *sh, tp_vec2 centre, float radius, rgba colour) {
    enum { SPOKES = 16, LANES = 4 };
    static const float strengths[LANES] = {1, 0.42f, 0.1f, 0};
    rgba lights[LANES];
    for (int lane = 0; lane < LANES; lane++)
        lights[lane] = rgba_premultiply(rgba_fade(colour, strengths[lane])) & ~0xffU;
    int first = batch_reserve(sh, SPOKES * LANES, SPOKES * LANES * 6, false);
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        float angle = DRAW_TURN * (float)spoke / SPOKES;
        tp_vec2 direction = {cosf(angle), sinf(angle)};
        for (int lane = 0; lane < LANES; lane++) {
            tp_vec2 at = along(centre, direction, radius * (float)lane / (LANES - 1));
            batch_pixel(sh, space_to_pixel(&sh->space, at), solid, lights[lane]);
        }
    }
    batch_band(&sh->batch, first, SPOKES, LANES, true);
}
