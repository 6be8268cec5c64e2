/* What plain and prepared shapes share: checking one, turning a path into curves, and counting how those wind round a
 * point. */
#include "geometry/outline.h"

#include <float.h>

static bool is_usable_step(const tp_path_step *step) {
    const tp_arc *arc = &step->arc;
    switch (step->verb) {
    case TP_PATH_MOVE:
    case TP_PATH_LINE: return tpi_finite2(step->to);
    case TP_PATH_QUAD: return tpi_finite2(step->to) && tpi_finite2(step->control[0]);
    case TP_PATH_CUBIC: return tpi_finite2(step->to) && tpi_finite2(step->control[0]) && tpi_finite2(step->control[1]);
    case TP_PATH_ARC:
        return tpi_circle_is_usable((tp_circle){arc->centre.x, arc->centre.y, arc->radius}) && isfinite(arc->start) &&
               isfinite(arc->sweep);
    case TP_PATH_CLOSE: return true;
    }
    return false;
}

static bool check_outline(const tp_shape *shape, tp_error *error) {
    bool polygon = shape->type == TP_SHAPE_POLYGON;
    const char *field = polygon ? "points" : "steps";
    if (polygon ? !shape->points || shape->count < 3 : !shape->steps || shape->count < 1) {
        return tp_fail(error, TP_ERROR_INVALID, field, "%s",
                       polygon ? "a polygon needs at least 3 vertices" : "a path needs at least 1 step");
    }
    if (shape->count > TP_MAX_VERTICES) {
        return tp_fail(error, TP_ERROR_LIMIT, field, "an outline has at most %d vertices", TP_MAX_VERTICES);
    }
    if ((unsigned)shape->fill > TP_FILL_NONZERO)
        return tp_fail(error, TP_ERROR_INVALID, "fill", "there is no such rule");
    return true;
}

static bool is_finite_transform(const tp_transform *m) {
    return isfinite(m->a) && isfinite(m->b) && isfinite(m->c) && isfinite(m->d) && isfinite(m->x) && isfinite(m->y);
}

bool tpi_check_shape_fields(const tp_shape *shape, tp_error *error) {
    if (shape->transform && !is_finite_transform(shape->transform)) {
        return tp_fail(error, TP_ERROR_INVALID, "transform", "a transform must be finite");
    }
    switch (shape->type) {
    case TP_SHAPE_RECT:
        return tpi_finite_rect(shape->rect) || tp_fail(error, TP_ERROR_INVALID, "rect", "a rectangle must be finite");
    case TP_SHAPE_CIRCLE:
        return tpi_circle_is_usable(shape->circle) ||
               tp_fail(error, TP_ERROR_INVALID, "circle", "a circle must be finite, and its radius not negative");
    case TP_SHAPE_POLYGON:
    case TP_SHAPE_PATH: return check_outline(shape, error);
    case TP_SHAPE_PREPARED:
        return shape->prepared || tp_fail(error, TP_ERROR_INVALID, "prepared", "the prepared shape is NULL");
    default: return tp_fail(error, TP_ERROR_INVALID, "type", "a shape needs a type");
    }
}

bool tp_shape_check(const tp_shape *shape, tp_error *error) {
    if (!tpi_check_shape_fields(shape, error)) return false;
    for (int i = 0; shape->type == TP_SHAPE_POLYGON && i < shape->count; i++) {
        if (tpi_finite2(shape->points[i])) continue;
        tp_fail(error, TP_ERROR_INVALID, NULL, "a vertex must be finite");
        return tp_fail_at(error, "points[%d]", i);
    }
    for (int i = 0; shape->type == TP_SHAPE_PATH && i < shape->count; i++) {
        if (is_usable_step(&shape->steps[i])) continue;
        tp_fail(error, TP_ERROR_INVALID, NULL, "a step needs a verb, finite numbers and no negative radius");
        return tp_fail_at(error, "steps[%d]", i);
    }
    return true;
}

typedef struct path_pen {
    tp_dvec2 start, at;
    tpi_piece_visitor *visit;
    void *user;
} path_pen;

static void draw_piece(path_pen *pen, tpi_piece piece) {
    piece.points[0] = pen->at;
    pen->at = piece.points[piece.degree];
    pen->visit(pen->user, &piece);
}

static void draw_line_to(path_pen *pen, tp_dvec2 to) {
    if (to.x != pen->at.x || to.y != pen->at.y) draw_piece(pen, (tpi_piece){.points[1] = to, .degree = 1});
}

static tp_dvec2 point_round_arc(const tp_arc *arc, double degrees, double radius) {
    tp_dvec2 turn = tpi_cos_sin(degrees);
    return (tp_dvec2){arc->centre.x + radius * turn.x, arc->centre.y + radius * turn.y};
}

static double sweep_of_arc(const tp_arc *arc) {
    return tpi_min(tpi_max(arc->sweep, -360), 360);
}

/* Up to a right angle of a circle is exactly a quadratic, weighted by the cosine of half that angle. */
static void draw_arc(path_pen *pen, const tp_arc *arc) {
    double sweep = sweep_of_arc(arc);
    int parts = (int)ceil(fabs(sweep) / 90);
    draw_line_to(pen, point_round_arc(arc, arc->start, arc->radius));
    for (int part = 0; part < parts; part++) {
        double weight = tpi_cos_sin(sweep / parts / 2).x;
        tp_dvec2 control = point_round_arc(arc, arc->start + sweep * (part + 0.5) / parts, arc->radius / weight);
        tp_dvec2 to = point_round_arc(arc, arc->start + sweep * (part + 1) / parts, arc->radius);
        draw_piece(pen, (tpi_piece){{pen->at, control, to}, {1, weight, 1}, 2});
    }
}

static tp_dvec2 first_point_of_step(const tp_path_step *step) {
    if (step->verb == TP_PATH_ARC) return point_round_arc(&step->arc, step->arc.start, step->arc.radius);
    return tpi_widen(step->verb == TP_PATH_QUAD || step->verb == TP_PATH_CUBIC ? step->control[0] : step->to);
}

static void draw_step(path_pen *pen, const tp_path_step *step) {
    tp_dvec2 to = tpi_widen(step->to);
    tp_dvec2 first = tpi_widen(step->control[0]);
    tp_dvec2 second = tpi_widen(step->control[1]);
    switch (step->verb) {
    case TP_PATH_MOVE:
        draw_line_to(pen, pen->start);
        pen->start = pen->at = to;
        break;
    case TP_PATH_LINE: draw_line_to(pen, to); break;
    case TP_PATH_QUAD: draw_piece(pen, (tpi_piece){{pen->at, first, to}, {1, 1, 1}, 2}); break;
    case TP_PATH_CUBIC: draw_piece(pen, (tpi_piece){{pen->at, first, second, to}, {1, 1, 1, 1}, 3}); break;
    case TP_PATH_ARC: draw_arc(pen, &step->arc); break;
    case TP_PATH_CLOSE: draw_line_to(pen, pen->start); break;
    }
}

/* Closing a path that hasn't begun does nothing. Returns the first step that does more, or `end`. */
static const tp_path_step *first_drawn_step(const tp_path_step *step, const tp_path_step *end) {
    while (step < end && step->verb == TP_PATH_CLOSE) step++;
    return step;
}

void tpi_path_walk(const tp_path_step *steps, int count, tpi_piece_visitor *visit, void *user) {
    const tp_path_step *step = first_drawn_step(steps, steps + count);
    if (step == steps + count) return;
    tp_dvec2 start = first_point_of_step(step);
    path_pen pen = {start, start, visit, user};
    for (; step < steps + count; step++) draw_step(&pen, step);
    draw_line_to(&pen, pen.start);
}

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

/* Heights wholly to one side of a probe's: those for which `sign * y` is more than `bound`. */
typedef struct probe_side {
    float sign, bound;
} probe_side;

static probe_side side_of_probe(const tpi_probe *probe, float sign) {
    return (probe_side){sign, tpi_float_past(sign * probe->y + probe->slack, 1)};
}

/* Whether a step draws only on one side, given that it starts there, and is well formed. A sum is finite only if all
 * its terms are. */
static inline bool step_keeps_to(const tp_path_step *step, probe_side side) {
    const tp_vec2 *control = step->control;
    float least = side.sign * step->to.y;
    float sum = step->to.x + step->to.y;
    if (step->verb == TP_PATH_CUBIC) {
        least = tpi_minf(least, tpi_minf(side.sign * control[0].y, side.sign * control[1].y));
        sum += (control[0].x + control[1].x) + (control[0].y + control[1].y);
    } else if (step->verb == TP_PATH_QUAD) {
        least = tpi_minf(least, side.sign * control[0].y);
        sum += control[0].x + control[0].y;
    } else if (step->verb != TP_PATH_LINE) {
        const tp_arc *arc = &step->arc;
        return step->verb == TP_PATH_ARC && is_usable_step(step) &&
               side.sign * arc->centre.y - 2 * arc->radius > side.bound;
    }
    return least > side.bound && isfinite(sum);
}

/* Most of a long path is above or below the probe, and can't wind round it. Moves the pen past such steps. */
static const tp_path_step *skip_steps(path_pen *pen, const tpi_probe *probe, const tp_path_step *step,
                                      const tp_path_step *end) {
    probe_side side = side_of_probe(probe, pen->at.y > probe->y ? 1 : -1);
    if (!(side.sign * pen->at.y > side.bound && step_keeps_to(step, side))) return step;
    do {
        step++;
    } while (step < end && step_keeps_to(step, side));
    const tp_arc *arc = &step[-1].arc;
    pen->at = step[-1].verb == TP_PATH_ARC ? point_round_arc(arc, arc->start + sweep_of_arc(arc), arc->radius)
                                           : tpi_widen(step[-1].to);
    return step;
}

static void probe_path_piece(void *probe, const tpi_piece *piece) {
    tpi_probe_piece(probe, piece);
}

bool tpi_probe_path(tpi_probe *probe, const tp_path_step *steps, int count) {
    const tp_path_step *end = steps + count;
    const tp_path_step *step = first_drawn_step(steps, end);
    if (step == end || !is_usable_step(step)) return step == end;
    tp_dvec2 start = first_point_of_step(step);
    path_pen pen = {start, start, probe_path_piece, probe};
    while (step < end && (step = skip_steps(&pen, probe, step, end)) < end) {
        if (!is_usable_step(step)) return false;
        draw_step(&pen, step++);
    }
    draw_line_to(&pen, pen.start);
    return true;
}

bool tpi_probe_polygon(tpi_probe *probe, const tp_vec2 *points, int count) {
    const probe_side sides[2] = {side_of_probe(probe, -1), side_of_probe(probe, 1)};
    const tp_vec2 *end = points + count;
    if (!tpi_finite2(end[-1])) return false;
    for (const tp_vec2 *from = end - 1, *to = points; to < end; from = to++) {
        probe_side side = sides[from->y > probe->y];
        if (side.sign * from->y > side.bound) {
            while (side.sign * to->y > side.bound && isfinite(to->x + to->y)) {
                from = to++;
                if (to == end) return true;
            }
        }
        if (!tpi_finite2(*to)) return false;
        tpi_probe_line(probe, tpi_widen(*from), tpi_widen(*to));
    }
    return true;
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

tpi_box tpi_box_transformed(tpi_box box, const tp_transform *transform) {
    if (!transform || box.low.x > box.high.x) return box;
    tpi_box moved = tpi_box_empty();
    for (int corner = 0; corner < 4; corner++) {
        double u = corner & 1 ? box.high.x : box.low.x;
        double v = corner & 2 ? box.high.y : box.low.y;
        moved = tpi_box_with(moved, (tp_dvec2){transform->a * u + transform->c * v + transform->x,
                                               transform->b * u + transform->d * v + transform->y});
    }
    return moved;
}
