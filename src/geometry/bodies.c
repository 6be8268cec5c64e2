/* One thing: its checks, its measures, and where a ray enters it. */
#include "geometry/things.h"

static bool is_usable_length(float length) {
    return length >= 0 && length < 1e30f;
}

static bool make_solid_body(const tp_solid *solid, tpi_body *body, float *reach, tp_error *error) {
    if (solid->type == TP_SOLID_BOX) {
        tp_vec3 size = solid->size;
        if (!is_usable_length(size.x) || !is_usable_length(size.y) || !is_usable_length(size.z)) {
            return tp_fail(error, TP_ERROR_INVALID, "solid.size", "a box's size must be finite and not negative");
        }
        if (!isfinite(solid->yaw)) return tp_fail(error, TP_ERROR_INVALID, "solid.yaw", "the yaw must be finite");
        body->form = TPI_BODY_BOX;
        body->as.solid = (tpi_solid){size.y, size.x / 2, size.z / 2, tpi_cos_sin(solid->yaw)};
        *reach = tpi_float_past(tpi_length3((tp_dvec3){size.x, 0, size.z}) / 2, 1);
        return true;
    }
    if (solid->type != TP_SOLID_CAPSULE && solid->type != TP_SOLID_SPHERE) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.type", "there is no such type of solid");
    }
    float height = solid->type == TP_SOLID_CAPSULE ? solid->height : 0;
    if (!is_usable_length(solid->radius)) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.radius", "the radius must be finite and not negative");
    }
    if (!is_usable_length(height)) {
        return tp_fail(error, TP_ERROR_INVALID, "solid.height", "the height must be finite and not negative");
    }
    body->form = TPI_BODY_CAPSULE;
    body->as.solid = (tpi_solid){(float)tpi_greater(height, 2 * solid->radius), solid->radius, solid->radius, {1, 0}};
    *reach = tpi_float_past(solid->radius, 1);
    return true;
}

static bool make_flat_body(const tp_shape *shape, tpi_body *body, tp_error *error) {
    if (!tp_shape_check(shape, error)) return error && tp_fail_at(error, "shape.%s", error->place);
    tpi_box box = tpi_shape_box(shape);
    tpi_flat flat = {.low = {tpi_float_past(box.low.x, -1), tpi_float_past(box.low.y, -1)},
                     .high = {tpi_float_past(box.high.x, 1), tpi_float_past(box.high.y, 1)},
                     .type = (uint8_t)shape->type,
                     .fill = (uint8_t)shape->fill,
                     .transformed = shape->transform != NULL};
    switch (shape->type) {
    case TP_SHAPE_RECT: flat.as.rect = shape->rect; break;
    case TP_SHAPE_CIRCLE: flat.as.circle = shape->circle; break;
    case TP_SHAPE_PREPARED: flat.as.prepared = shape->prepared; break;
    default:
        flat.as.outline.prepared = NULL;
        flat.as.outline.count = shape->count;
        break;
    }
    body->form = TPI_BODY_SHAPE;
    body->as.flat = flat;
    return true;
}

bool tpi_body_make(const tp_thing *thing, tpi_body *body, float *reach, tp_error *error) {
    bool solid = thing->solid.type != TP_SOLID_NONE;
    if (solid == (thing->shape.type != TP_SHAPE_NONE)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "a thing needs a type of shape or of solid, and not both");
    }
    if (!tpi_finite3((tp_dvec3){thing->position.x, thing->position.y, thing->position.z})) {
        return tp_fail(error, TP_ERROR_INVALID, "position", "a thing's position must be finite");
    }
    body->target = thing->target.kind.hash ? thing->target : (tp_target){0};
    body->inert = thing->inert;
    *reach = NAN;
    return solid ? make_solid_body(&thing->solid, body, reach, error) : make_flat_body(&thing->shape, body, error);
}

tp_dvec3 tpi_thing_middle(const tp_things *things, int slot) {
    const tpi_body *body = &things->bodies[slot];
    tp_vec3 at = tpi_thing_position(things, slot);
    if (tpi_body_is_solid(body)) return (tp_dvec3){at.x, at.y + body->as.solid.height / 2.0, at.z};
    const tpi_flat *flat = &body->as.flat;
    return (tp_dvec3){at.x + ((double)flat->low.x + flat->high.x) / 2, at.y + ((double)flat->low.y + flat->high.y) / 2,
                      0};
}

/* Measuring from the closest approach keeps a small ball round from far away, where the usual formula cancels. */
static double ball_entry(tp_ray ray, double radius) {
    double square = tpi_dot3(ray.direction, ray.direction);
    double closest = -tpi_dot3(ray.origin, ray.direction) / square;
    tp_dvec3 miss = tpi_along(&ray, closest);
    double spare = radius * radius - tpi_dot3(miss, miss);
    return spare >= 0 ? closest - sqrt(spare / square) : NAN;
}

/* A line that meets the capsule enters the endless tube round it first: on the wall, or beyond the cap that it meets.
 */
static double capsule_entry(const tpi_solid *capsule, tp_ray ray) {
    double radius = capsule->half_width;
    double top = capsule->height - radius;
    bool from_above = ray.direction.y < 0;
    tp_ray shadow = {{ray.origin.x, 0, ray.origin.z}, {ray.direction.x, 0, ray.direction.z}};
    if (tpi_dot3(shadow.direction, shadow.direction) > 0) {
        double wall = ball_entry(shadow, radius);
        double y = ray.origin.y + wall * ray.direction.y;
        if (!(y < radius || y > top)) return wall;
        from_above = y > top;
    }
    ray.origin.y -= from_above ? top : radius;
    return ball_entry(ray, radius);
}

static tp_dvec3 undo_yaw(tp_dvec3 a, tp_dvec2 turn) {
    return (tp_dvec3){a.x * turn.x - a.z * turn.y, a.y, a.x * turn.y + a.z * turn.x};
}

static double box_entry(const tpi_solid *box, tp_ray ray) {
    tp_dvec3 origin = undo_yaw(ray.origin, box->turn);
    tp_dvec3 direction = undo_yaw(ray.direction, box->turn);
    tpi_stretch inside = {-INFINITY, INFINITY};
    inside = tpi_clip(inside, origin.x, direction.x, -box->half_width, box->half_width);
    inside = tpi_clip(inside, origin.y, direction.y, 0, box->height);
    inside = tpi_clip(inside, origin.z, direction.z, -box->half_depth, box->half_depth);
    return inside.from <= inside.to && tpi_finite3(origin) ? inside.from : NAN;
}

double tpi_body_entry(const tpi_body *body, const tp_ray *ray) {
    return body->form == TPI_BODY_BOX ? box_entry(&body->as.solid, *ray) : capsule_entry(&body->as.solid, *ray);
}
