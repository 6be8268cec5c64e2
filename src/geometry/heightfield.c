/* Builds a heightfield's pyramid of highest points. */
#include "geometry/heightfield.h"

#include <assert.h>

enum { BLOCKS_IN_RUN = 256, TOP_BLOCKS = 16 };

/* Sets the tops of a run of blocks in one row, and returns whether all their heights were finite. The loops have no
 * branch and no running value, so that compilers give them vector instructions. */
static bool measure_blocks(tp_heightfield *field, int first, int count, int block_row) {
    const tp_heightfield_desc *desc = &field->desc;
    const float *lines[TPI_BLOCK_SIDE + 1];
    for (int i = 0; i <= TPI_BLOCK_SIDE; i++) {
        ptrdiff_t row = tpi_lesser_int(block_row * TPI_BLOCK_SIDE + i, desc->rows - 1);
        lines[i] = desc->heights + row * desc->columns + (ptrdiff_t)first * TPI_BLOCK_SIDE;
    }
    float highest[2][BLOCKS_IN_RUN * TPI_BLOCK_SIDE + 1];
    int width = tpi_lesser_int(count * TPI_BLOCK_SIDE + 1, desc->columns - first * TPI_BLOCK_SIDE);
    int faults = 0;
    for (int x = 0; x < width; x++) {
        float top = lines[0][x];
        float bottom = top;
        float zero = top * 0; /* NaN if any height is NaN or infinite */
        for (int i = 1; i <= TPI_BLOCK_SIDE; i++) {
            top = tpi_higher(top, lines[i][x]);
            bottom = tpi_lower(bottom, lines[i][x]);
            zero *= lines[i][x];
        }
        highest[0][x] = top;
        highest[1][x] = -bottom;
        faults |= zero != 0;
    }

    const tpi_block_level *level = &field->levels[0];
    for (int under = 0; under < 2; under++) {
        for (int x = width; x <= count * TPI_BLOCK_SIDE; x++) highest[under][x] = -FLT_MAX;
        float *tops = level->tops[under] + block_row * level->strides[1] + first;
        for (ptrdiff_t block = 0; block < count; block++) {
            float top = highest[under][block * TPI_BLOCK_SIDE];
            for (int i = 1; i <= TPI_BLOCK_SIDE; i++) top = tpi_higher(top, highest[under][block * TPI_BLOCK_SIDE + i]);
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
    int shift = tpi_block_shift(level);
    return (block_range){cells.first_column >> shift, cells.first_row >> shift, cells.last_column >> shift,
                         cells.last_row >> shift};
}

static float top_of_blocks(const tpi_block_level *below, int under, int first_column, int first_row) {
    int columns = tpi_lesser_int(below->columns - first_column, TPI_BLOCK_SIDE);
    int rows = tpi_lesser_int(below->rows - first_row, TPI_BLOCK_SIDE);
    float top = -FLT_MAX;
    for (int row = first_row; row < first_row + rows; row++) {
        const float *tops = below->tops[under] + row * below->strides[1] + first_column;
        for (int i = 0; i < columns; i++) top = tpi_higher(tops[i], top);
    }
    return top;
}

static void merge_blocks(const tpi_block_level *level, const tpi_block_level *below, block_range range) {
    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            for (int under = 0; under < 2; under++) {
                level->tops[under][row * level->strides[1] + column] =
                    top_of_blocks(below, under, column * TPI_BLOCK_SIDE, row * TPI_BLOCK_SIDE);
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
    block_range cells = {column - (column > 0), row - (row > 0),
                         tpi_lesser_int(column + columns - 1, desc->columns - 2),
                         tpi_lesser_int(row + rows - 1, desc->rows - 2)};
    block_range blocks = range_at_level(cells, 0);
    bool finite = true;
    for (int block_row = blocks.first_row; block_row <= blocks.last_row; block_row++) {
        for (int first = blocks.first_column; first <= blocks.last_column; first += BLOCKS_IN_RUN) {
            finite &=
                measure_blocks(field, first, tpi_lesser_int(blocks.last_column + 1 - first, BLOCKS_IN_RUN), block_row);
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
        int columns = ((field->desc.columns - 2) >> tpi_block_shift(field->top_level)) + 1;
        int rows = ((field->desc.rows - 2) >> tpi_block_shift(field->top_level)) + 1;
        field->levels[field->top_level] = (tpi_block_level){.strides = {1, columns}, .columns = columns, .rows = rows};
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
    for (tpi_block_level *level = field->levels; level <= field->levels + field->top_level; level++) {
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
    double found = tpi_height_in_cell(corner, 1, desc->columns, u - column, v - row);
    if (isfinite(found)) *height = found;
    return isfinite(found);
}
