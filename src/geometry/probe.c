#include "geometry/probe.h"

#include <float.h>

/* A sum of doubles kept without rounding, as parts that don't overlap, the least first (Shewchuk's expansions). */
typedef struct exact_sum {
    double parts[12];
    int count;
} exact_sum;

static void add_exactly(exact_sum *sum, double term) {
    for (int i = 0; i < sum->count; i++) {
        double rounded = term + sum->parts[i];
        double taken = rounded - term;
        sum->parts[i] = (term - (rounded - taken)) + (sum->parts[i] - taken);
        term = rounded;
    }
    sum->parts[sum->count++] = term;
}

static void add_product_exactly(exact_sum *sum, double a, double b) {
    double rounded = a * b;
    add_exactly(sum, fma(a, b, -rounded));
    add_exactly(sum, rounded);
}

/* A number with the true sign of the triangle's area. */
static double exact_side(tp_dvec2 from, tp_dvec2 to, tp_dvec2 point) {
    const tp_dvec2 corners[4] = {from, to, point, from};
    exact_sum sum = {0};
    for (int i = 0; i < 3; i++) {
        add_product_exactly(&sum, corners[i].x, corners[i + 1].y);
        add_product_exactly(&sum, -corners[i].y, corners[i + 1].x);
    }
    while (sum.count > 1 && sum.parts[sum.count - 1] == 0) sum.count--;
    return sum.parts[sum.count - 1];
}

void tpi_probe_line(tpi_probe *probe, tp_dvec2 from, tp_dvec2 to) {
    tp_dvec2 run = {to.x - from.x, to.y - from.y};
    double left = run.x * (probe->y - from.y);
    double right = run.y * (probe->x - from.x);
    double side = left - right;
    double near_enough = probe->slack * (fabs(run.x) + fabs(run.y));
    if (fabs(side) <= near_enough + 2 * DBL_EPSILON * (fabs(left) + fabs(right))) {
        side = exact_side(from, to, (tp_dvec2){probe->x, probe->y});
        tpi_box box = tpi_box_with((tpi_box){from, from}, to);
        probe->on_edge |= fabs(side) <= near_enough && tpi_box_holds(&box, probe, probe->slack);
    }
    int crossing = tpi_crossing(from.y, to.y, probe->y);
    probe->winding += crossing * (side * crossing > 0);
}

tpi_box tpi_piece_box(const tpi_piece *piece) {
    tpi_box box = {piece->points[0], piece->points[0]};
    for (int i = 1; i <= piece->degree; i++) box = tpi_box_with(box, piece->points[i]);
    return box;
}

/* De Casteljau's rule: returns the first half, and leaves the second in `piece`. */
static tpi_piece halve_piece(tpi_piece *piece) {
    tpi_piece first = *piece;
    tp_dvec2 *points = piece->points;
    double *weights = piece->weights;
    for (int round = 1; round <= piece->degree; round++) {
        for (int i = 0; i + round <= piece->degree; i++) {
            double share = weights[i + 1] / (weights[i] + weights[i + 1]);
            points[i].x += (points[i + 1].x - points[i].x) * share;
            points[i].y += (points[i + 1].y - points[i].y) * share;
            weights[i] = (weights[i] + weights[i + 1]) / 2;
        }
        first.points[round] = points[0];
        first.weights[round] = weights[0];
    }
    return first;
}

/* Seen from outside its box a curve winds as its chord does, so only halves whose boxes hold the point are split
 * again. One that has shrunk to the size of rounding, and still holds it, has the point on its edge. */
static void probe_curve(tpi_probe *probe, tpi_piece curve, double tolerance) {
    while (!probe->on_edge) {
        tpi_box box = tpi_piece_box(&curve);
        if (!tpi_box_holds(&box, probe, tolerance)) {
            if (probe->x < box.low.x) {
                probe->winding += tpi_crossing(curve.points[0].y, curve.points[curve.degree].y, probe->y);
            }
            return;
        }
        probe->on_edge = box.high.x - box.low.x <= tolerance && box.high.y - box.low.y <= tolerance;
        probe_curve(probe, halve_piece(&curve), tolerance);
    }
}

void tpi_probe_piece(tpi_probe *probe, const tpi_piece *piece) {
    if (piece->degree == 1) {
        tpi_probe_line(probe, piece->points[0], piece->points[1]);
        return;
    }
    tpi_box box = tpi_piece_box(piece);
    double magnitude = fabs(box.low.x) + fabs(box.low.y) + fabs(box.high.x) + fabs(box.high.y);
    probe_curve(probe, *piece, probe->slack + 16 * DBL_EPSILON * magnitude);
}

bool tpi_probe_untransform(tpi_probe *probe, const tp_transform *transform) {
    double a = transform->a;
    double b = transform->b;
    double c = transform->c;
    double d = transform->d;
    double area = a * d - b * c;
    if (area == 0) return false;
    double x = probe->x - transform->x;
    double y = probe->y - transform->y;
    double stretch = (fabs(a) + fabs(b) + fabs(c) + fabs(d)) / fabs(area);
    probe->x = (d * x - c * y) / area;
    probe->y = (a * y - b * x) / area;
    probe->slack = (probe->slack + 4 * DBL_EPSILON * (fabs(x) + fabs(y))) * stretch;
    return isfinite(probe->x) && isfinite(probe->y) && isfinite(probe->slack);
}
