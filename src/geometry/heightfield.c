/* Heightmap terrain: a pyramid of the highest points of blocks of cells, and raycasts that step over those blocks. */
#include <tickpoint/heightfield.h>

#include <assert.h>

#include "geometry/vector.h"

/* A block of level 0 is 8 by 8 cells, and one of each level above it is 8 by 8 blocks. */
enum { BLOCK_BITS = 3, BLOCK_SIDE = 1 << BLOCK_BITS, BLOCK_LEVELS = 4 };

typedef struct block_level {
    float *tops[2];       /* the highest point of each block; and of the ground upside down */
    ptrdiff_t strides[2]; /* along x and z */
    int columns, rows;
} block_level;

struct tp_heightfield {
    tp_heightfield_desc desc;
    int top_level;
    block_level levels[BLOCK_LEVELS];
};

/* A cell's number shifted right by this is its block's. */
static inline int block_shift(int level) {
    return (level + 1) * BLOCK_BITS;
}

/* The height at (u, v) across a cell, each from 0 to 1. The split is the same whichever of x and z is u. */
static inline double height_in_cell(const float *corner, ptrdiff_t u_stride, ptrdiff_t v_stride, double u, double v) {
    double first = corner[0];
    double middle = corner[v_stride + (u >= v) * (u_stride - v_stride)];
    double opposite = corner[u_stride + v_stride];
    return first + (middle - first) * tpi_max(u, v) + (opposite - middle) * tpi_min(u, v);
}

enum { BLOCKS_IN_RUN = 256, TOP_BLOCKS = 16 };

/* Sets the tops of a run of blocks in one row, and returns whether all their heights were finite. The loops have no
 * branch and no running value, so that compilers give them vector instructions. */
static bool measure_blocks(tp_heightfield *field, int first, int count, int block_row) {
    const tp_heightfield_desc *desc = &field->desc;
    const float *lines[BLOCK_SIDE + 1];
    for (int i = 0; i <= BLOCK_SIDE; i++) {
        ptrdiff_t row = tpi_min_int(block_row * BLOCK_SIDE + i, desc->rows - 1);
        lines[i] = desc->heights + row * desc->columns + (ptrdiff_t)first * BLOCK_SIDE;
    }
    float highest[2][BLOCKS_IN_RUN * BLOCK_SIDE + 1];
    int width = tpi_min_int(count * BLOCK_SIDE + 1, desc->columns - first * BLOCK_SIDE);
    int faults = 0;
    for (int x = 0; x < width; x++) {
        float top = lines[0][x];
        float bottom = top;
        float zero = top * 0; /* NaN if any height is NaN or infinite */
        for (int i = 1; i <= BLOCK_SIDE; i++) {
            top = tpi_maxf(top, lines[i][x]);
            bottom = tpi_minf(bottom, lines[i][x]);
            zero *= lines[i][x];
        }
        highest[0][x] = top;
        highest[1][x] = -bottom;
        faults |= zero != 0;
    }

    const block_level *level = &field->levels[0];
    for (int under = 0; under < 2; under++) {
        for (int x = width; x <= count * BLOCK_SIDE; x++) highest[under][x] = -FLT_MAX;
        float *tops = level->tops[under] + block_row * level->strides[1] + first;
        for (ptrdiff_t block = 0; block < count; block++) {
            float top = highest[under][block * BLOCK_SIDE];
            for (int i = 1; i <= BLOCK_SIDE; i++) top = tpi_maxf(top, highest[under][block * BLOCK_SIDE + i]);
            tops[block] = top;
        }
    }
    return !faults;
}

/* Cells or blocks, with both ends included. */
typedef struct block_range {
    int first_column, first_row, last_column, last_row;
} block_range;

static block_range range_at_level(block_range cells, int level) {
    int shift = block_shift(level);
    return (block_range){cells.first_column >> shift, cells.first_row >> shift, cells.last_column >> shift,
                         cells.last_row >> shift};
}

static float top_of_blocks(const block_level *below, int under, int first_column, int first_row) {
    int columns = tpi_min_int(below->columns - first_column, BLOCK_SIDE);
    int rows = tpi_min_int(below->rows - first_row, BLOCK_SIDE);
    float top = -FLT_MAX;
    for (int row = first_row; row < first_row + rows; row++) {
        const float *tops = below->tops[under] + row * below->strides[1] + first_column;
        for (int i = 0; i < columns; i++) top = tpi_maxf(tops[i], top);
    }
    return top;
}

static void merge_blocks(const block_level *level, const block_level *below, block_range range) {
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            for (int under = 0; under < 2; under++) {
                level->tops[under][row * level->strides[1] + column] =
                    top_of_blocks(below, under, column * BLOCK_SIDE, row * BLOCK_SIDE);
            }
        }
    }
}

static bool name_bad_height(const tp_heightfield_desc *desc, tp_error *error) {
    int at = 0;
    while (at + 1 < desc->columns * desc->rows && isfinite(desc->heights[at])) at++;
    tp_fail(error, TP_ERROR_INVALID, NULL, "a height must be finite");
    return tp_fail_at(error, "heights[%d][%d]", at / desc->columns, at % desc->columns);
}

bool tp_heightfield_update(tp_heightfield *field, int column, int row, int columns, int rows, tp_error *error) {
    const tp_heightfield_desc *desc = &field->desc;
    assert(column >= 0 && row >= 0 && columns <= desc->columns - column && rows <= desc->rows - row);
    if (columns <= 0 || rows <= 0) return true;
    block_range cells = {column - (column > 0), row - (row > 0), tpi_min_int(column + columns - 1, desc->columns - 2),
                         tpi_min_int(row + rows - 1, desc->rows - 2)};
    block_range blocks = range_at_level(cells, 0);
    bool finite = true;
    for (int block_row = blocks.first_row; block_row <= blocks.last_row; block_row++) {
        for (int first = blocks.first_column; first <= blocks.last_column; first += BLOCKS_IN_RUN) {
            finite &=
                measure_blocks(field, first, tpi_min_int(blocks.last_column + 1 - first, BLOCKS_IN_RUN), block_row);
        }
    }
    for (int level = 1; level <= field->top_level; level++) {
        merge_blocks(&field->levels[level], &field->levels[level - 1], range_at_level(cells, level));
    }
    return finite || name_bad_height(desc, error);
}

static bool check_heightfield(const tp_heightfield_desc *desc, tp_error *error) {
    if (!desc->heights || desc->columns < 2 || desc->rows < 2) {
        return tp_fail(error, TP_ERROR_INVALID, "heights", "a heightfield needs at least 2 rows of 2 heights");
    }
    if (desc->columns > TP_MAX_HEIGHTFIELD_SIDE || desc->rows > TP_MAX_HEIGHTFIELD_SIDE) {
        return tp_fail(error, TP_ERROR_LIMIT, "heights", "a heightfield has at most %d heights a side",
                       TP_MAX_HEIGHTFIELD_SIDE);
    }
    if (desc->cell != 0 && !(desc->cell > 1e-30 && desc->cell < 1e30)) {
        return tp_fail(error, TP_ERROR_INVALID, "cell", "a cell's size must be finite and above 0");
    }
    if (!isfinite(desc->origin.x) || !isfinite(desc->origin.y)) {
        return tp_fail(error, TP_ERROR_INVALID, "origin", "the origin must be finite");
    }
    return true;
}

/* Sets the levels' sizes, and returns how many blocks they have in all. */
static size_t plan_levels(tp_heightfield *field) {
    size_t blocks = 0;
    for (field->top_level = 0;; field->top_level++) {
        int columns = ((field->desc.columns - 2) >> block_shift(field->top_level)) + 1;
        int rows = ((field->desc.rows - 2) >> block_shift(field->top_level)) + 1;
        field->levels[field->top_level] = (block_level){.strides = {1, columns}, .columns = columns, .rows = rows};
        blocks += (size_t)columns * (size_t)rows;
        if (columns <= TOP_BLOCKS && rows <= TOP_BLOCKS) return blocks;
    }
}

tp_heightfield *tp_heightfield_create(const tp_heightfield_desc *desc, tp_error *error) {
    if (!check_heightfield(desc, error)) return NULL;
    tp_heightfield plan = {.desc = *desc};
    if (desc->cell == 0) plan.desc.cell = 1;
    size_t blocks = plan_levels(&plan);
    tp_heightfield *field = tp_allocate(&desc->allocator, 1, sizeof plan + 2 * blocks * sizeof(float), error);
    if (!field) return NULL;
    *field = plan;
    float *tops = (void *)(field + 1);
    for (block_level *level = field->levels; level <= field->levels + field->top_level; level++) {
        for (int under = 0; under < 2; under++, tops += level->rows * level->strides[1]) level->tops[under] = tops;
    }
    if (tp_heightfield_update(field, 0, 0, desc->columns, desc->rows, error)) return field;
    tp_heightfield_destroy(field);
    return NULL;
}

void tp_heightfield_destroy(tp_heightfield *field) {
    if (field) tp_free(&field->desc.allocator, field);
}

bool tp_heightfield_height(const tp_heightfield *field, double x, double z, double *height) {
    const tp_heightfield_desc *desc = &field->desc;
    double u = (x - desc->origin.x) / desc->cell;
    double v = (z - desc->origin.y) / desc->cell;
    if (!(u >= 0 && v >= 0 && u <= desc->columns - 1 && v <= desc->rows - 1)) return false;
    int column = tpi_index_within(u, desc->columns - 2);
    int row = tpi_index_within(v, desc->rows - 2);
    const float *corner = desc->heights + (ptrdiff_t)row * desc->columns + column;
    double found = height_in_cell(corner, 1, desc->columns, u - column, v - row);
    if (isfinite(found)) *height = found;
    return isfinite(found);
}

/* A raycast walks in strips across the ray's way, and looks closer only where the ray isn't clear of a block.
 *
 * The ray's clearance is a straight line between one crossing of a triangle's edge and the next, so the hit is where it
 * first falls to zero. No test asks which triangle a point is in, which leaves no crack to slip through. A ray that
 * starts under the ground is the same walk upside down. */

/* So that rounding doesn't lose a ray that is aimed at the very edge of the ground. In cells. */
#define GROUND_RIM 1e-9

/* Well above rounding, and well below a cell. */
#define GROUND_SLACK 1e-4

/* Strips step along v in integers of this many to a cell. */
#define GROUND_FIXED_ONE 17592186044416.0

enum { GROUND_FIXED_BITS = 44, GROUND_MIRROR = TP_MAX_HEIGHTFIELD_SIDE - 2 };

/* The ray along x or z, counted in cells. */
typedef struct ground_axis {
    double origin, direction;
    int last;
} ground_axis;

/* The ray runs at least as far along `u` as along `v`, so in a strip of `u` it is over one or two blocks. Strips are
 * numbered in the ray's order: a strip's number, exclusive-or `mirror`, is its place on the ground. */
typedef struct ground_walk {
    const tp_heightfield *field;
    ground_axis u, v;
    int along;                    /* 0 if u is x, and 1 if it is z */
    ptrdiff_t u_stride, v_stride; /* in the heights */
    tpi_interval over;            /* where the ray is within the ground's sides */
    bool under;
    float up;       /* -1 if under, else 1 */
    double y, rise; /* times `up` */

    int mirror;
    double strip_origin, per_strip; /* the ray's origin in strips, and the distance across one */
    double y_per_strip;
    double strips_per_fall, first_fall; /* both 0 unless the ray falls: see `first_strip_below` */
    int64_t v_at_zero, v_per_strip, v_limit;
    double hit;
} ground_walk;

static inline double axis_at(const ground_axis *axis, double distance) {
    return axis->origin + distance * axis->direction;
}

static inline double clearance(const ground_walk *walk, int u, int v, double distance) {
    const float *corner = walk->field->desc.heights + u * walk->u_stride + v * walk->v_stride;
    double ground = height_in_cell(corner, walk->u_stride, walk->v_stride, axis_at(&walk->u, distance) - u,
                                   axis_at(&walk->v, distance) - v);
    return walk->y + distance * walk->rise - ground * walk->up;
}

/* Returns whether the ray meets a cell's two triangles in an interval that is over that cell. */
static bool meet_cell(ground_walk *walk, int u, int v, double enter, double leave) {
    double gap = (axis_at(&walk->u, enter) - u) - (axis_at(&walk->v, enter) - v);
    double diagonal = enter + gap / (walk->v.direction - walk->u.direction);
    const double stops[3] = {enter, tpi_min(tpi_max(diagonal, enter), leave), leave};
    double clear[3];
    for (int i = 0; i < 3; i++) clear[i] = clearance(walk, u, v, stops[i]);
    if (!(tpi_min(clear[0], tpi_min(clear[1], clear[2])) <= 0)) return false;
    int from = clear[1] > 0;
    double share = clear[from] / (clear[from] - clear[from + 1]);
    walk->hit = clear[0] <= 0 ? enter : stops[from] + (stops[from + 1] - stops[from]) * share;
    return true;
}

static bool meet_strip(ground_walk *walk, int strip) {
    int u = strip ^ walk->mirror;
    double enter = tpi_max((strip - walk->strip_origin) * walk->per_strip, walk->over.from);
    double leave = tpi_min((strip + 1 + GROUND_RIM - walk->strip_origin) * walk->per_strip, walk->over.to);
    leave = tpi_max(leave, enter);
    int first = tpi_index_within(axis_at(&walk->v, enter), walk->v.last);
    int second = tpi_index_within(axis_at(&walk->v, leave), walk->v.last);
    if (first == second) return meet_cell(walk, u, first, enter, leave);
    int upwards = second > first;
    double border = (first + upwards - walk->v.origin) / walk->v.direction;
    border = tpi_min(tpi_max(border, enter), leave);
    return meet_cell(walk, u, first, enter, border) || meet_cell(walk, u, first + 2 * upwards - 1, border, leave);
}

/* The ray as it goes from one strip of a level to the next. */
typedef struct strip_cursor {
    int64_t v, v_step;
    double lowest, y_step;
} strip_cursor;

static inline strip_cursor start_cursor(const ground_walk *walk, int strip, int shift) {
    int line = strip << shift;
    double y_step = walk->y_per_strip * (1 << shift);
    double y = walk->y + (line - walk->strip_origin) * walk->y_per_strip;
    return (strip_cursor){walk->v_at_zero + line * walk->v_per_strip, walk->v_per_strip * (1 << shift),
                          y + tpi_min(y_step, 0) - GROUND_RIM * fabs(y_step), y_step};
}

static inline ptrdiff_t row_of_cursor(const ground_walk *walk, const strip_cursor *cursor, int shift) {
    int64_t v = cursor->v > 0 ? cursor->v : 0;
    return (ptrdiff_t)((v < walk->v_limit ? v : walk->v_limit) >> (GROUND_FIXED_BITS + shift));
}

static inline float top_of_pair(const ground_walk *walk, const float *heights) {
    return tpi_maxf(heights[0] * walk->up, heights[walk->u_stride] * walk->up);
}

/* Here and below, `first` and `last` are strips one cell wide. */
static inline bool walk_cells(ground_walk *walk, int first, int last) {
    strip_cursor cursor = start_cursor(walk, first, 0);
    ptrdiff_t row_in = row_of_cursor(walk, &cursor, 0);
    for (int strip = first; strip <= last; strip++, cursor.lowest += cursor.y_step) {
        cursor.v += cursor.v_step;
        ptrdiff_t row_out = row_of_cursor(walk, &cursor, 0);
        const float *heights = walk->field->desc.heights + (strip ^ walk->mirror) * walk->u_stride;
        const float *low = heights + (row_in < row_out ? row_in : row_out) * walk->v_stride;
        const float *high = heights + ((row_in < row_out ? row_out : row_in) + 1) * walk->v_stride;
        float top = tpi_maxf(tpi_maxf(top_of_pair(walk, low), top_of_pair(walk, high)),
                             top_of_pair(walk, low + walk->v_stride));
        row_in = row_out;
        if (cursor.lowest <= top && meet_strip(walk, strip)) return true;
    }
    return false;
}

/* A falling ray is clear of a block until it has come down to the block's top, so the strips before that are passed. */
static inline int first_strip_below(const ground_walk *walk, float top, int last) {
    return tpi_index_within(walk->first_fall + (walk->y - top) * walk->strips_per_fall, last);
}

static bool walk_blocks(ground_walk *walk, int level, int first, int last) {
    const block_level *blocks = &walk->field->levels[level];
    const float *tops = blocks->tops[walk->under];
    int shift = block_shift(level);
    int mirror = walk->mirror >> shift;
    ptrdiff_t u_stride = blocks->strides[walk->along];
    ptrdiff_t v_stride = blocks->strides[1 - walk->along];
    strip_cursor cursor = start_cursor(walk, first >> shift, shift);
    ptrdiff_t row_in = row_of_cursor(walk, &cursor, shift) * v_stride;
    for (int strip = first >> shift; strip <= last >> shift; strip++, cursor.lowest += cursor.y_step) {
        cursor.v += cursor.v_step;
        ptrdiff_t row_out = row_of_cursor(walk, &cursor, shift) * v_stride;
        const float *in_strip = tops + (strip ^ mirror) * u_stride;
        float top = tpi_maxf(in_strip[row_in], in_strip[row_out]);
        row_in = row_out;
        if (cursor.lowest > top) continue;
        int to = tpi_min_int(((strip + 1) << shift) - 1, last);
        int from = tpi_max_int(tpi_max_int(strip << shift, first), first_strip_below(walk, top, to));
        if (level ? walk_blocks(walk, level - 1, from, to) : walk_cells(walk, from, to)) return true;
    }
    return false;
}

static void turn_over_if_under(ground_walk *walk, int u, int v) {
    const block_level *blocks = &walk->field->levels[0];
    ptrdiff_t block =
        (u >> BLOCK_BITS) * blocks->strides[walk->along] + (v >> BLOCK_BITS) * blocks->strides[1 - walk->along];
    if (walk->y + walk->over.from * walk->rise > blocks->tops[0][block]) return;
    if (!(clearance(walk, u, v, walk->over.from) < 0)) return;
    walk->under = true;
    walk->up = -1;
    walk->y = -walk->y;
    walk->rise = -walk->rise;
}

static bool walk_over_ground(ground_walk *walk) {
    int first = tpi_index_within(axis_at(&walk->u, walk->over.from), walk->u.last);
    int last = tpi_index_within(axis_at(&walk->u, walk->over.to), walk->u.last);
    int first_row = tpi_index_within(axis_at(&walk->v, walk->over.from), walk->v.last);
    turn_over_if_under(walk, first, first_row);
    double speed = fabs(walk->u.direction);
    if (speed <= 1e-100 * fabs(walk->rise)) return meet_cell(walk, first, first_row, walk->over.from, walk->over.to);

    int backwards = walk->u.direction < 0;
    walk->mirror = backwards * GROUND_MIRROR;
    walk->strip_origin = backwards * (GROUND_MIRROR + 1) + (1 - 2 * backwards) * walk->u.origin;
    walk->per_strip = 1 / speed;
    walk->y_per_strip = walk->rise * walk->per_strip;
    if (walk->y_per_strip < -GROUND_SLACK) {
        walk->strips_per_fall = -1 / walk->y_per_strip;
        walk->first_fall = walk->strip_origin - GROUND_SLACK;
    }
    double v_per_strip = walk->v.direction * walk->per_strip;
    double v_at_zero = walk->v.origin - walk->strip_origin * v_per_strip;
    /* From so far away that a double can't tell the cells apart, there is no answer worth giving. */
    if (!(fabs(v_at_zero) < 4 * GROUND_MIRROR)) return false;
    walk->v_at_zero = (int64_t)(v_at_zero * GROUND_FIXED_ONE);
    walk->v_per_strip = (int64_t)(v_per_strip * GROUND_FIXED_ONE);
    walk->v_limit = (int64_t)walk->v.last << GROUND_FIXED_BITS;
    return walk_blocks(walk, walk->field->top_level, first ^ walk->mirror, last ^ walk->mirror);
}

bool tp_heightfield_ray(const tp_heightfield *field, const tp_ray *ray, double *distance) {
    if (!tpi_ray_is_usable(ray)) return false;
    const tp_heightfield_desc *desc = &field->desc;
    double scale = 1 / desc->cell;
    const ground_axis axes[2] = {
        {(ray->origin.x - desc->origin.x) * scale, ray->direction.x * scale, desc->columns - 2},
        {(ray->origin.z - desc->origin.y) * scale, ray->direction.z * scale, desc->rows - 2},
    };
    tpi_interval over = {0, 1e150};
    for (int i = 0; i < 2; i++) {
        over = tpi_clip(over, axes[i].origin, axes[i].direction, -GROUND_RIM, axes[i].last + 1 + GROUND_RIM);
    }
    if (!(over.from <= over.to)) return false;

    int along = fabs(axes[1].direction) > fabs(axes[0].direction);
    const ptrdiff_t strides[2] = {1, desc->columns};
    ground_walk walk = {.field = field,
                        .u = axes[along],
                        .v = axes[1 - along],
                        .along = along,
                        .u_stride = strides[along],
                        .v_stride = strides[1 - along],
                        .over = over,
                        .up = 1,
                        .y = ray->origin.y,
                        .rise = ray->direction.y};
    if (!walk_over_ground(&walk) || !isfinite(walk.hit)) return false;
    *distance = walk.hit;
    return true;
}
