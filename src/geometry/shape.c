/* Checks shapes, and tests them the plain way. */
#include "geometry/shape.h"

tp_transform tp_transform_make(tp_vec2 position, float degrees, tp_vec2 scale) {
    tp_dvec2 turn = tpi_turn(degrees);
    return (tp_transform){.a = (float)(turn.x * scale.x),
                          .b = (float)(turn.y * scale.x),
                          .c = (float)(-turn.y * scale.y),
                          .d = (float)(turn.x * scale.y),
                          .x = position.x,
                          .y = position.y};
}

static bool is_usable_circle(tp_vec2 centre, float radius) {
    return tpi_finite2(centre) && isfinite(radius) && radius >= 0;
}

static bool is_usable_step(const tp_path_step *step) {
    const tp_arc *arc = &step->arc;
    switch (step->verb) {
    case TP_PATH_MOVE:
    case TP_PATH_LINE: return tpi_finite2(step->to);
    case TP_PATH_QUAD: return tpi_finite2(step->to) && tpi_finite2(step->control[0]);
    case TP_PATH_CUBIC: return tpi_finite2(step->to) && tpi_finite2(step->control[0]) && tpi_finite2(step->control[1]);
    case TP_PATH_ARC: return is_usable_circle(arc->centre, arc->radius) && isfinite(arc->start) && isfinite(arc->sweep);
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
    for (int i = 0; i < shape->count; i++) {
        if (polygon ? tpi_finite2(shape->points[i]) : is_usable_step(&shape->steps[i])) continue;
        tp_fail(error, TP_ERROR_INVALID, NULL, "%s",
                polygon ? "a vertex must be finite" : "a step needs a verb, finite numbers and no negative radius");
        return tp_fail_at(error, "%s[%d]", field, i);
    }
    return true;
}

static bool is_finite_transform(const tp_transform *m) {
    return isfinite(m->a) && isfinite(m->b) && isfinite(m->c) && isfinite(m->d) && isfinite(m->x) && isfinite(m->y);
}

bool tp_shape_check(const tp_shape *shape, tp_error *error) {
    if (shape->transform && !is_finite_transform(shape->transform)) {
        return tp_fail(error, TP_ERROR_INVALID, "transform", "a transform must be finite");
    }
    switch (shape->type) {
    case TP_SHAPE_RECT:
        return tpi_finite_rect(shape->rect) || tp_fail(error, TP_ERROR_INVALID, "rect", "a rectangle must be finite");
    case TP_SHAPE_CIRCLE:
        return is_usable_circle((tp_vec2){shape->circle.x, shape->circle.y}, shape->circle.radius) ||
               tp_fail(error, TP_ERROR_INVALID, "circle", "a circle must be finite, and its radius not negative");
    case TP_SHAPE_POLYGON:
    case TP_SHAPE_PATH: return check_outline(shape, error);
    case TP_SHAPE_PREPARED:
        return shape->prepared || tp_fail(error, TP_ERROR_INVALID, "prepared", "the prepared shape is NULL");
    default: return tp_fail(error, TP_ERROR_INVALID, "type", "a shape needs a type");
    }
}

static tpi_box box_of_rect(tp_rect rect) {
    tp_dvec2 corner = {rect.x, rect.y};
    return tpi_box_with((tpi_box){corner, corner}, (tp_dvec2){corner.x + rect.width, corner.y + rect.height});
}

static bool circle_holds(tp_circle circle, const tpi_probe *probe) {
    double x = probe->x - circle.x;
    double y = probe->y - circle.y;
    double radius = circle.radius + 2 * probe->slack;
    return x * x + y * y <= radius * radius;
}

static void probe_polygon(tpi_probe *probe, const tp_vec2 *points, int count) {
    double low = probe->y - probe->slack;
    double high = probe->y + probe->slack;
    tp_vec2 from = points[count - 1];
    for (int i = 0; i < count; from = points[i++]) {
        tp_vec2 to = points[i];
        if ((from.y < low && to.y < low) || (from.y > high && to.y > high)) continue;
        tpi_probe_line(probe, tpi_widen(from), tpi_widen(to));
    }
}

static void probe_path_piece(void *probe, const tpi_piece *piece) {
    tpi_probe_piece(probe, piece);
}

bool tpi_shape_hit(const tp_shape *shape, double x, double y) {
    tpi_probe probe = {.x = x, .y = y};
    if (shape->transform && !tpi_probe_untransform(&probe, shape->transform)) return false;
    /* No shape comes near this, and products of anything larger could overflow. */
    if (!(fabs(probe.x) < 1e100 && fabs(probe.y) < 1e100)) return false;
    switch (shape->type) {
    case TP_SHAPE_RECT: {
        tpi_box box = box_of_rect(shape->rect);
        return tpi_box_holds(&box, &probe, probe.slack);
    }
    case TP_SHAPE_CIRCLE: return circle_holds(shape->circle, &probe);
    case TP_SHAPE_POLYGON: probe_polygon(&probe, shape->points, shape->count); break;
    case TP_SHAPE_PATH: tpi_path_walk(shape->steps, shape->count, probe_path_piece, &probe); break;
    default: return tpi_prepared_probe(shape->prepared, &probe);
    }
    return tpi_probe_is_inside(&probe, tpi_shape_is_even_odd(shape));
}

bool tp_hit(const tp_shape *shape, double x, double y) {
    return tp_shape_check(shape, NULL) && tpi_shape_hit(shape, x, y);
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

static void widen_box_by_piece(void *user, const tpi_piece *piece) {
    tpi_box *box = user;
    for (int i = 0; i <= piece->degree; i++) *box = tpi_box_with(*box, piece->points[i]);
}

tpi_box tpi_shape_box(const tp_shape *shape) {
    tpi_box box = tpi_box_empty();
    switch (shape->type) {
    case TP_SHAPE_RECT: box = box_of_rect(shape->rect); break;
    case TP_SHAPE_CIRCLE: {
        double radius = shape->circle.radius;
        box = (tpi_box){{shape->circle.x - radius, shape->circle.y - radius},
                        {shape->circle.x + radius, shape->circle.y + radius}};
        break;
    }
    case TP_SHAPE_POLYGON:
        for (int i = 0; i < shape->count; i++) box = tpi_box_with(box, tpi_widen(shape->points[i]));
        break;
    case TP_SHAPE_PATH: tpi_path_walk(shape->steps, shape->count, widen_box_by_piece, &box); break;
    default: box = tpi_prepared_box(shape->prepared); break;
    }
    return tpi_box_transformed(box, shape->transform);
}
