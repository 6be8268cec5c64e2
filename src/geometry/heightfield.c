/* Builds a heightfield's pyramid of highest points. */
#include "geometry/heightfield.h"

#include <assert.h>

enum { BLOCK_CELLS = 1 << TPI_FIRST_BLOCK_LEVEL, BLOCKS_IN_RUN = 512 };

static int lesser_index(int a, int b) {
    return a < b ? a : b;
}

static float higher_of(float a, float b) {
    return a > b ? a : b;
}

/* Sets the tops of a run of blocks in one row, and returns whether all their heights were finite. The loops have no
 * branch and no running value, so that compilers give them vector instructions. */
static bool measure_blocks(tp_heightfield *field, int first, int count, int block_row) {
    const tp_heightfield_desc *desc = &field->desc;
    const float *lines[BLOCK_CELLS + 1];
    for (int i = 0; i <= BLOCK_CELLS; i++) {
        ptrdiff_t row = lesser_index(block_row * BLOCK_CELLS + i, desc->rows - 1);
        lines[i] = desc->heights + row * desc->columns + (ptrdiff_t)first * BLOCK_CELLS;
    }
    float highest[BLOCKS_IN_RUN * BLOCK_CELLS + 1];
    int width = lesser_index(count * BLOCK_CELLS + 1, desc->columns - first * BLOCK_CELLS);
    int faults = 0;
    for (int x = 0; x < width; x++) {
        float top = lines[0][x];
        float zero = top * 0; /* NaN if any height is NaN or infinite */
        for (int i = 1; i <= BLOCK_CELLS; i++) {
            top = higher_of(top, lines[i][x]);
            zero *= lines[i][x];
        }
        highest[x] = top;
        faults |= zero != 0;
    }
    for (int x = width; x <= count * BLOCK_CELLS; x++) highest[x] = -FLT_MAX;

    const tpi_block_level *level = &field->levels[TPI_FIRST_BLOCK_LEVEL];
    float *tops = level->tops + (ptrdiff_t)block_row * level->columns + first;
    for (ptrdiff_t block = 0; block < count; block++) {
        float top = highest[block * BLOCK_CELLS];
        for (int i = 1; i <= BLOCK_CELLS; i++) top = higher_of(top, highest[block * BLOCK_CELLS + i]);
        tops[block] = top;
    }
    return !faults;
}

/* Cells or blocks, with both ends included. */
typedef struct block_range {
    int first_column, first_row, last_column, last_row;
} block_range;

static block_range range_at_level(block_range cells, int level) {
    return (block_range){cells.first_column >> level, cells.first_row >> level, cells.last_column >> level,
                         cells.last_row >> level};
}

static void merge_blocks(const tpi_block_level *level, const tpi_block_level *below, block_range range) {
    for (int row = range.first_row; row <= range.last_row; row++) {
        const float *upper = below->tops + (ptrdiff_t)row * 2 * below->columns;
        const float *lower = row * 2 + 1 < below->rows ? upper + below->columns : upper;
        float *tops = level->tops + (ptrdiff_t)row * level->columns;
        for (int column = range.first_column; column <= range.last_column; column++) {
            int left = column * 2;
            int right = lesser_index(left + 1, below->columns - 1);
            tops[column] = higher_of(higher_of(upper[left], upper[right]), higher_of(lower[left], lower[right]));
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
    block_range cells = {column - (column > 0), row - (row > 0), lesser_index(column + columns - 1, desc->columns - 2),
                         lesser_index(row + rows - 1, desc->rows - 2)};
    block_range blocks = range_at_level(cells, TPI_FIRST_BLOCK_LEVEL);
    bool finite = true;
    for (int block_row = blocks.first_row; block_row <= blocks.last_row; block_row++) {
        for (int first = blocks.first_column; first <= blocks.last_column; first += BLOCKS_IN_RUN) {
            finite &=
                measure_blocks(field, first, lesser_index(blocks.last_column + 1 - first, BLOCKS_IN_RUN), block_row);
        }
    }
    for (int level = TPI_FIRST_BLOCK_LEVEL + 1; level <= field->top_level; level++) {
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

tp_heightfield *tp_heightfield_create(const tp_heightfield_desc *desc, tp_error *error) {
    if (!check_heightfield(desc, error)) return NULL;
    tpi_block_level levels[TPI_BLOCK_LEVELS] = {0};
    size_t starts[TPI_BLOCK_LEVELS + 1] = {0};
    int top = TPI_FIRST_BLOCK_LEVEL - 1;
    do {
        top++;
        levels[top] = (tpi_block_level){NULL, ((desc->columns - 2) >> top) + 1, ((desc->rows - 2) >> top) + 1};
        starts[top + 1] = starts[top] + (size_t)levels[top].columns * (size_t)levels[top].rows;
    } while (levels[top].columns > 1 || levels[top].rows > 1);

    tp_heightfield *field = tp_allocate(&desc->allocator, 1, sizeof *field + starts[top + 1] * sizeof(float), error);
    if (!field) return NULL;
    field->desc = *desc;
    if (desc->cell == 0) field->desc.cell = 1;
    field->top_level = top;
    for (int level = TPI_FIRST_BLOCK_LEVEL; level <= top; level++) {
        field->levels[level] =
            (tpi_block_level){field->tops + starts[level], levels[level].columns, levels[level].rows};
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
    double found = tpi_height_in_cell(field, column, row, u - column, v - row);
    if (isfinite(found)) *height = found;
    return isfinite(found);
}
