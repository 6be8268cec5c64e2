/* Hit tests and bounds for any shape, plain or prepared. */
#include "geometry/shape.h"

#include <string.h>

/* ---- Prepared shapes ----
 *
 * A polygon or path is cut into horizontal slabs, so that a test meets only the pieces at its own height. Over them
 * lies a coarse map, which answers at once wherever no piece comes near. */

/* A piece as one slab sees it. Most are wholly to one side of the point, and then this is all that is read. */
typedef struct slab_entry {
    float left, right; /* of the part of the piece that is in the slab */
    float from_y, to_y;
    int piece;
} slab_entry;

enum { MAP_OUTSIDE, MAP_INSIDE, MAP_NEAR_EDGE, MOST_MAP_SIDE = 256 };

struct tp_prepared {
    tpi_box box;
    double slabs_in_unit;
    int slab_count;
    int *starts; /* of each slab's entries, and then their end */
    slab_entry *entries;
    uint8_t *map;
    double columns_in_unit;
    int map_columns;
    int map_shift; /* a row of the map is 1 << map_shift slabs */
    int count;
    tp_vec2 *points;   /* a polygon's, and then its first again */
    tpi_piece *pieces; /* or a path's */
    bool even_odd, transformed;
    tp_transform transform;
    tp_allocator allocator;
};

/* Slabs overlap by this share of their height, so that rounding leaves no piece out of one. */
#define SLAB_OVERLAP 1e-4

static void keep_path_piece(void *user, const tpi_piece *piece) {
    tp_prepared *prepared = user;
    if (prepared->pieces) prepared->pieces[prepared->count] = *piece;
    prepared->count++;
}

static bool copy_outline(tp_prepared *prepared, const tp_shape *shape, tp_error *error) {
    if (shape->type == TP_SHAPE_POLYGON) {
        prepared->count = shape->count;
        prepared->points = tp_allocate(&prepared->allocator, (size_t)shape->count + 1, sizeof(tp_vec2), error);
        if (!prepared->points) return false;
        memcpy(prepared->points, shape->points, (size_t)shape->count * sizeof(tp_vec2));
        prepared->points[shape->count] = shape->points[0];
        return true;
    }
    tpi_path_walk(shape->steps, shape->count, keep_path_piece, prepared);
    prepared->pieces = tp_allocate(&prepared->allocator, (size_t)prepared->count, sizeof(tpi_piece), error);
    if (!prepared->pieces) return false;
    prepared->count = 0;
    tpi_path_walk(shape->steps, shape->count, keep_path_piece, prepared);
    return true;
}

static tpi_piece prepared_piece(const tp_prepared *prepared, int index) {
    if (prepared->pieces) return prepared->pieces[index];
    return (tpi_piece){{tpi_widen(prepared->points[index]), tpi_widen(prepared->points[index + 1])}, .degree = 1};
}

static int slab_at(const tp_prepared *prepared, double y, double shift) {
    return tpi_index_within((y - prepared->box.low.y) * prepared->slabs_in_unit + shift, prepared->slab_count - 1);
}

/* As many slabs as keep the entries to a few for each piece, however tall the pieces are. */
static void choose_slabs(tp_prepared *prepared) {
    enum { ENTRIES_A_PIECE = 3, SPARE_ENTRIES = 256 };
    double climb = 0;
    prepared->box = tpi_box_empty();
    for (int i = 0; i < prepared->count; i++) {
        tpi_piece piece = prepared_piece(prepared, i);
        tpi_box box = tpi_piece_box(&piece);
        prepared->box = tpi_box_with(tpi_box_with(prepared->box, box.low), box.high);
        climb += box.high.y - box.low.y;
    }
    double height = prepared->box.high.y - prepared->box.low.y;
    int entries = ENTRIES_A_PIECE * prepared->count + SPARE_ENTRIES;
    prepared->slab_count = climb > 0 ? 1 + tpi_index_within(entries * height / climb, entries) : 1;
    prepared->slabs_in_unit = climb > 0 ? prepared->slab_count / height : 1;
}

static slab_entry make_slab_entry(const tp_prepared *prepared, const tpi_piece *piece, int index, int slab) {
    tp_dvec2 from = piece->points[0];
    tp_dvec2 to = piece->points[piece->degree];
    tpi_box box = tpi_piece_box(piece);
    if (piece->degree == 1 && from.y != to.y) {
        double error = 1e-12 * (fabs(from.x) + fabs(to.x));
        double xs[2];
        for (int side = 0; side < 2; side++) {
            double rim = side ? slab + 1 + SLAB_OVERLAP : slab - SLAB_OVERLAP;
            double share = (rim / prepared->slabs_in_unit - (from.y - prepared->box.low.y)) / (to.y - from.y);
            xs[side] = from.x + (to.x - from.x) * tpi_min(tpi_max(share, 0), 1);
        }
        box.low.x = tpi_min(xs[0], xs[1]) - error;
        box.high.x = tpi_max(xs[0], xs[1]) + error;
    }
    /* The ends of an arc don't fit in floats, so such a piece is always asked itself. */
    bool ends_fit = (float)from.y == from.y && (float)to.y == to.y;
    float left = ends_fit ? tpi_float_past(box.low.x, -1) : -INFINITY;
    return (slab_entry){left, tpi_float_past(box.high.x, 1), (float)from.y, (float)to.y, index};
}

/* A counting sort. The first pass counts each slab's entries, and the second fills each slab from its end. */
static void deal_to_slabs(tp_prepared *prepared) {
    for (int i = prepared->count - 1; i >= 0; i--) {
        tpi_piece piece = prepared_piece(prepared, i);
        tpi_box box = tpi_piece_box(&piece);
        int last = slab_at(prepared, box.high.y, SLAB_OVERLAP);
        for (int slab = slab_at(prepared, box.low.y, -SLAB_OVERLAP); slab <= last; slab++) {
            if (prepared->entries) {
                prepared->entries[--prepared->starts[slab]] = make_slab_entry(prepared, &piece, i, slab);
            } else {
                prepared->starts[slab]++;
            }
        }
    }
}

static bool build_slabs(tp_prepared *prepared, tp_error *error) {
    choose_slabs(prepared);
    int *starts = tp_allocate(&prepared->allocator, (size_t)prepared->slab_count + 1, sizeof(int), error);
    if (!starts) return false;
    prepared->starts = starts;
    deal_to_slabs(prepared);
    for (int slab = 0; slab < prepared->slab_count; slab++) starts[slab + 1] += starts[slab];
    prepared->entries =
        tp_allocate(&prepared->allocator, (size_t)starts[prepared->slab_count], sizeof(slab_entry), error);
    if (!prepared->entries) return false;
    deal_to_slabs(prepared);
    return true;
}

static int map_column_at(const tp_prepared *prepared, double x, double shift) {
    return tpi_index_within((x - prepared->box.low.x) * prepared->columns_in_unit + shift, prepared->map_columns - 1);
}

/* A cell that no piece comes near has one winding all over, which is counted along the middle of the first slab. */
static void draw_map_row(tp_prepared *prepared, int row) {
    uint8_t *cells = prepared->map + (ptrdiff_t)row * prepared->map_columns;
    int slab = row << prepared->map_shift;
    int end = tpi_index_within((row + 1) << prepared->map_shift, prepared->slab_count);
    double y = prepared->box.low.y + (slab + 0.5) / prepared->slabs_in_unit;
    int crossings[MOST_MAP_SIDE] = {0};
    for (int i = prepared->starts[slab]; i < prepared->starts[end]; i++) {
        const slab_entry *entry = &prepared->entries[i];
        int first = map_column_at(prepared, entry->left, -SLAB_OVERLAP);
        memset(cells + first, MAP_NEAR_EDGE, (size_t)(map_column_at(prepared, entry->right, SLAB_OVERLAP) - first) + 1);
        if (i < prepared->starts[slab + 1]) crossings[first] += tpi_crossing(entry->from_y, entry->to_y, y);
    }
    tpi_probe probe = {0};
    for (int column = prepared->map_columns - 1; column >= 0; column--) {
        if (cells[column] != MAP_NEAR_EDGE && tpi_probe_is_inside(&probe, prepared->even_odd))
            cells[column] = MAP_INSIDE;
        probe.winding += crossings[column];
    }
}

static bool draw_map(tp_prepared *prepared, tp_error *error) {
    int side = tpi_index_within(64 + 2 * sqrt(prepared->count), MOST_MAP_SIDE);
    while (prepared->slab_count >> prepared->map_shift > side) prepared->map_shift++;
    int rows = ((prepared->slab_count - 1) >> prepared->map_shift) + 1;
    prepared->map_columns = side;
    prepared->columns_in_unit = side / tpi_max(prepared->box.high.x - prepared->box.low.x, FLT_MIN);
    prepared->map = tp_allocate(&prepared->allocator, (size_t)rows, (size_t)side, error);
    for (int row = 0; prepared->map && row < rows; row++) draw_map_row(prepared, row);
    return prepared->map != NULL;
}

tp_prepared *tp_prepared_create(const tp_shape *shape, const tp_allocator *allocator, tp_error *error) {
    if (shape->type != TP_SHAPE_POLYGON && shape->type != TP_SHAPE_PATH) {
        tp_fail(error, TP_ERROR_INVALID, "type", "only a polygon or a path can be prepared");
        return NULL;
    }
    if (!tp_shape_check(shape, error)) return NULL;
    tp_prepared *prepared = tp_allocate(allocator, 1, sizeof *prepared, error);
    if (!prepared) return NULL;
    if (allocator) prepared->allocator = *allocator;
    prepared->even_odd = tpi_shape_is_even_odd(shape);
    prepared->transformed = shape->transform != NULL;
    if (shape->transform) prepared->transform = *shape->transform;
    if (copy_outline(prepared, shape, error) && build_slabs(prepared, error) && draw_map(prepared, error))
        return prepared;
    tp_prepared_destroy(prepared);
    return NULL;
}

void tp_prepared_destroy(tp_prepared *prepared) {
    if (!prepared) return;
    tp_free(&prepared->allocator, prepared->points);
    tp_free(&prepared->allocator, prepared->pieces);
    tp_free(&prepared->allocator, prepared->starts);
    tp_free(&prepared->allocator, prepared->entries);
    tp_free(&prepared->allocator, prepared->map);
    tp_free(&prepared->allocator, prepared);
}

static tpi_box prepared_box(const tp_prepared *prepared) {
    return tpi_box_transformed(prepared->box, prepared->transformed ? &prepared->transform : NULL);
}

static void probe_prepared_piece(const tp_prepared *prepared, tpi_probe *probe, int index) {
    if (prepared->pieces) {
        tpi_probe_piece(probe, &prepared->pieces[index]);
    } else {
        tpi_probe_line(probe, tpi_widen(prepared->points[index]), tpi_widen(prepared->points[index + 1]));
    }
}

static bool probe_slab(const tp_prepared *prepared, tpi_probe *probe, int slab) {
    double y = probe->y;
    double least_x = probe->x - probe->slack;
    double most_x = probe->x + probe->slack;
    int winding = 0;
    const slab_entry *end = prepared->entries + prepared->starts[slab + 1];
    for (const slab_entry *entry = prepared->entries + prepared->starts[slab]; entry < end; entry++) {
        int ahead = most_x < entry->left;
        int behind = least_x > entry->right;
        winding += ahead * tpi_crossing(entry->from_y, entry->to_y, y);
        if (ahead == behind) probe_prepared_piece(prepared, probe, entry->piece);
    }
    probe->winding += winding;
    return tpi_probe_is_inside(probe, prepared->even_odd);
}

static bool prepared_holds(const tp_prepared *prepared, tpi_probe *probe) {
    if (prepared->transformed && !tpi_probe_untransform(probe, &prepared->transform)) return false;
    if (!tpi_box_holds(&prepared->box, probe, probe->slack)) return false;
    int slab = slab_at(prepared, probe->y, 0);
    int cell =
        prepared->map[(slab >> prepared->map_shift) * prepared->map_columns + map_column_at(prepared, probe->x, 0)];
    return cell == MAP_NEAR_EDGE ? probe_slab(prepared, probe, slab) : cell == MAP_INSIDE;
}

bool tp_prepared_hit(const tp_prepared *prepared, double x, double y) {
    return prepared_holds(prepared, &(tpi_probe){.x = x, .y = y});
}

/* ---- Any shape ---- */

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
    default: return prepared_holds(shape->prepared, &probe);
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
    default: return prepared_box(shape->prepared);
    }
}

tpi_box tpi_shape_box(const tp_shape *shape) {
    tpi_box box = untransformed_box(shape);
    return shape->transform ? tpi_box_transformed(box, shape->transform) : box;
}
