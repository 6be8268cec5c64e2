/* Walks a ray over a heightfield, skipping each block that it passes above.
 *
 * The ray's height over the ground is a straight line between one crossing of a triangle's edge and the next, so the
 * hit is where that height changes sign. The sign is carried from cell to cell, which leaves no crack to slip through.
 */
#include "geometry/heightfield.h"

/* The ray along x or z, counted in cells. */
typedef struct ground_axis {
    double origin, direction;
    double exit_origin, inverse; /* for the distance to a grid line; never reached if the ray runs along them */
    int ahead;                   /* 1 if cells count up along the ray, else 0 */
    int cell, last;
} ground_axis;

typedef struct ground_walk {
    ground_axis x, z;
    double y, rise;
    double distance;
    double side; /* 1 above the ground, -1 below it, and 0 before that is known */
} ground_walk;

static inline ground_axis make_ground_axis(double origin, double direction, double cells_in_unit, int heights) {
    ground_axis axis = {origin * cells_in_unit, direction * cells_in_unit, -2, 1e200, 1, 0, heights - 2};
    if (fabs(axis.direction) > 1e-180) {
        axis.exit_origin = axis.origin;
        axis.inverse = 1 / axis.direction;
        axis.ahead = direction > 0;
    }
    return axis;
}

static inline double axis_at(const ground_axis *axis, double distance) {
    return axis->origin + distance * axis->direction;
}

/* The grid line by which the ray leaves its block. */
static inline int exit_line(const ground_axis *axis, int level) {
    return ((axis->cell >> level) + axis->ahead) << level;
}

/* Finds the cell at a distance. Rounding can't take it backwards or past `line`, so the walk always ends. */
static inline void catch_up(ground_axis *axis, double distance, int line) {
    int low = axis->ahead ? axis->cell : line;
    int high = axis->ahead ? line - 1 : axis->cell;
    int cell = (int)axis_at(axis, distance);
    cell = cell < low ? low : cell;
    high = high < axis->last ? high : axis->last;
    axis->cell = cell < high ? cell : high;
}

static inline double height_over_ground(const tp_heightfield *field, const ground_walk *walk, double distance) {
    double u = axis_at(&walk->x, distance) - walk->x.cell;
    double v = axis_at(&walk->z, distance) - walk->z.cell;
    return walk->y + distance * walk->rise - tpi_height_in_cell(field, walk->x.cell, walk->z.cell, u, v);
}

/* Returns whether the ray meets the ground before it leaves its cell, and if so moves the walk to there. */
static inline bool meet_cell(const tp_heightfield *field, ground_walk *walk, double leave) {
    double enter = walk->distance;
    double gap = (axis_at(&walk->x, enter) - walk->x.cell) - (axis_at(&walk->z, enter) - walk->z.cell);
    double diagonal = enter + gap / (walk->z.direction - walk->x.direction);
    diagonal = tpi_lesser(tpi_greater(diagonal, enter), leave);
    double at_enter = height_over_ground(field, walk, enter);
    double at_diagonal = height_over_ground(field, walk, diagonal);
    double at_leave = height_over_ground(field, walk, leave);

    if (walk->side == 0) walk->side = at_enter < 0 ? -1 : 1;
    if (at_enter * walk->side <= 0) return true;
    if (at_diagonal * walk->side <= 0) {
        walk->distance = enter + (diagonal - enter) * (at_enter / (at_enter - at_diagonal));
        return true;
    }
    if (at_leave * walk->side <= 0) {
        walk->distance = diagonal + (leave - diagonal) * (at_diagonal / (at_diagonal - at_leave));
        return true;
    }
    return false;
}

static inline double block_top(const tp_heightfield *field, const ground_walk *walk, int level) {
    const tpi_block_level *blocks = &field->levels[level];
    return blocks->tops[(walk->z.cell >> level) * blocks->columns + (walk->x.cell >> level)];
}

/* After crossing into a new block of the level above, the walk tries that larger block. */
static inline int level_after_crossing(const tp_heightfield *field, int level, int line) {
    int above = level ? level + 1 : TPI_FIRST_BLOCK_LEVEL;
    return above <= field->top_level && (line & ((1 << above) - 1)) == 0 ? above : level;
}

static inline bool walk_over_ground(const tp_heightfield *field, ground_walk *walk, double end) {
    double inverse_rise = 1 / walk->rise;
    for (int level = field->top_level;;) {
        int line_x = exit_line(&walk->x, level);
        int line_z = exit_line(&walk->z, level);
        double leave_x = (line_x - walk->x.exit_origin) * walk->x.inverse;
        double leave_z = (line_z - walk->z.exit_origin) * walk->z.inverse;
        double leave = tpi_greater(tpi_lesser(tpi_lesser(leave_x, leave_z), end), walk->distance);
        if (level == 0) {
            if (meet_cell(field, walk, leave)) return true;
        } else {
            double top = block_top(field, walk, level);
            bool above = walk->y + walk->distance * walk->rise > top;
            if (above) walk->side = 1;
            if (!above || walk->y + leave * walk->rise <= top) {
                if (above) {
                    walk->distance = tpi_lesser(tpi_greater((top - walk->y) * inverse_rise, walk->distance), leave);
                    catch_up(&walk->x, walk->distance, line_x);
                    catch_up(&walk->z, walk->distance, line_z);
                }
                level = level > TPI_FIRST_BLOCK_LEVEL ? level - 1 : 0;
                continue;
            }
        }
        if (leave >= end) return false;
        walk->distance = leave;
        if (leave_x <= leave_z) {
            catch_up(&walk->z, leave, line_z);
            walk->x.cell = line_x - 1 + walk->x.ahead;
        } else {
            catch_up(&walk->x, leave, line_x);
            walk->z.cell = line_z - 1 + walk->z.ahead;
        }
        if (walk->x.cell < 0 || walk->x.cell > walk->x.last || walk->z.cell < 0 || walk->z.cell > walk->z.last) {
            return false;
        }
        level = level_after_crossing(field, level, leave_x <= leave_z ? line_x : line_z);
    }
}

bool tp_heightfield_ray(const tp_heightfield *field, const tp_ray *ray, double *distance) {
    if (!tpi_ray_is_usable(ray)) return false;
    const tp_heightfield_desc *desc = &field->desc;
    double cells_in_unit = 1 / desc->cell;
    ground_walk walk = {
        .x = make_ground_axis(ray->origin.x - desc->origin.x, ray->direction.x, cells_in_unit, desc->columns),
        .z = make_ground_axis(ray->origin.z - desc->origin.y, ray->direction.z, cells_in_unit, desc->rows),
        .y = ray->origin.y,
        .rise = ray->direction.y,
    };
    const double rim = 1e-9; /* so that rounding doesn't lose a ray that is aimed at the very edge */
    tpi_stretch over = {0, 1e150};
    over = tpi_clip(over, walk.x.origin, walk.x.direction, -rim, desc->columns - 1 + rim);
    over = tpi_clip(over, walk.z.origin, walk.z.direction, -rim, desc->rows - 1 + rim);
    if (!(over.from <= over.to)) return false;
    walk.distance = over.from;
    walk.x.cell = tpi_index_within(axis_at(&walk.x, over.from), walk.x.last);
    walk.z.cell = tpi_index_within(axis_at(&walk.z, over.from), walk.z.last);
    if (!walk_over_ground(field, &walk, over.to) || !isfinite(walk.distance)) return false;
    *distance = walk.distance;
    return true;
}
