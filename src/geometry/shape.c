/* Hit tests and bounds for any shape. */
#include "geometry/shape.h"

tp_transform tp_transform_make(tp_vec2 position, float degrees, tp_vec2 scale) {
    tp_dvec2 turn = tpi_cos_sin(degrees);
    return (tp_transform){.a = (float)(turn.x * scale.x),
                          .b = (float)(turn.y * scale.x),
                          .c = (float)(-turn.y * scale.y),
                          .d = (float)(turn.x * scale.y),
                          .x = position.x,
                          .y = position.y};
}

static tpi_box rect_box(tp_rect rect) {
    tp_dvec2 corner = {rect.x, rect.y};
    return tpi_box_with((tpi_box){corner, corner}, (tp_dvec2){corner.x + rect.width, corner.y + rect.height});
}

static tpi_box circle_box(tp_circle circle) {
    double radius = circle.radius;
    return (tpi_box){{circle.x - radius, circle.y - radius}, {circle.x + radius, circle.y + radius}};
}

static bool circle_holds(tp_circle circle, const tpi_probe *probe) {
    double x = probe->x - circle.x;
    double y = probe->y - circle.y;
    double radius = circle.radius + 2 * probe->slack;
    return x * x + y * y <= radius * radius;
}

bool tpi_shape_hit(const tp_shape *shape, double x, double y) {
    tpi_probe probe = {.x = x, .y = y};
    if (shape->transform && !tpi_probe_untransform(&probe, shape->transform)) return false;
    /* No shape comes near this, and products of anything larger could overflow. */
    if (!(fabs(probe.x) < 1e100 && fabs(probe.y) < 1e100)) return false;
    switch (shape->type) {
    case TP_SHAPE_RECT: {
        tpi_box box = rect_box(shape->rect);
        return tpi_box_holds(&box, &probe, probe.slack);
    }
    case TP_SHAPE_CIRCLE: return circle_holds(shape->circle, &probe);
    case TP_SHAPE_POLYGON:
        return tpi_probe_polygon(&probe, shape->points, shape->count) &&
               tpi_probe_is_inside(&probe, tpi_shape_is_even_odd(shape));
    case TP_SHAPE_PATH:
        return tpi_probe_path(&probe, shape->steps, shape->count) &&
               tpi_probe_is_inside(&probe, tpi_shape_is_even_odd(shape));
    default: return tpi_prepared_probe(shape->prepared, &probe);
    }
}

bool tp_hit(const tp_shape *shape, double x, double y) {
    return tpi_check_shape_fields(shape, NULL) && tpi_shape_hit(shape, x, y);
}

static void widen_box_by_piece(void *user, const tpi_piece *piece) {
    tpi_box *box = user;
    for (int i = 0; i <= piece->degree; i++) *box = tpi_box_with(*box, piece->points[i]);
}

static tpi_box untransformed_box(const tp_shape *shape) {
    tpi_box box = tpi_box_empty();
    switch (shape->type) {
    case TP_SHAPE_RECT: return rect_box(shape->rect);
    case TP_SHAPE_CIRCLE: return circle_box(shape->circle);
    case TP_SHAPE_POLYGON:
        for (int i = 0; i < shape->count; i++) box = tpi_box_with(box, tpi_widen(shape->points[i]));
        return box;
    case TP_SHAPE_PATH: tpi_path_walk(shape->steps, shape->count, widen_box_by_piece, &box); return box;
    default: return tpi_prepared_box(shape->prepared);
    }
}

tpi_box tpi_shape_box(const tp_shape *shape) {
    tpi_box box = untransformed_box(shape);
    return shape->transform ? tpi_box_transformed(box, shape->transform) : box;
}
