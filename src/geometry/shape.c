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
