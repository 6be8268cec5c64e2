#include "json/rows.h"

#include "base/memory.h"

static bool append_row(tpi_rows *rows, json_t *row, const tp_allocator *allocator, tp_error *error) {
    int columns = (int)json_array_size(row), used = rows->rows * rows->columns;
    if (rows->rows && columns != rows->columns) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the rows are ragged: this one has %d numbers, and the first %d",
                       columns, rows->columns);
    }
    float *numbers = tpi_reserve(allocator, rows->numbers, &rows->capacity, used + columns + 1, sizeof(float), error);
    if (!numbers) return false;
    rows->numbers = numbers;
    for (int i = 0; i < columns; i++) {
        json_t *number = json_array_get(row, (size_t)i);
        if (!tpi_is_number(number)) return tp_fail(error, TP_ERROR_INVALID, NULL, "expected numbers within 3.4e38");
        numbers[used + i] = (float)json_number_value(number);
    }
    rows->rows++;
    rows->columns = columns;
    return true;
}

/* Returns where the list that opens at `at` ends, or `size` if it doesn't. */
static size_t end_of_list(const char *line, size_t size, size_t at) {
    for (int depth = 0; at < size; at = tpi_next_mark(line, size, at + 1)) {
        depth += (line[at] == '[') - (line[at] == ']');
        if (!depth) return at + 1;
    }
    return size;
}

/* Reads rows from `*at`, and leaves it after the last. What follows is for the parser of the whole line to judge. */
static bool read_rows(const char *line, size_t size, size_t *at, tpi_rows *rows, const tp_allocator *allocator,
                      tp_error *error) {
    for (size_t start = *at;;) {
        *at = end_of_list(line, size, start);
        json_t *row = tpi_parse_json(line + start, *at - start, error);
        bool read = row && append_row(rows, row, allocator, error);
        json_decref(row);
        if (!read) return tp_fail_at(error, "row %d", rows->rows);
        size_t comma = tpi_skip_space(line, size, *at);
        start = tpi_skip_space(line, size, comma + 1);
        if (start >= size || line[comma] != ',' || line[start] != '[') return true;
    }
}

bool tpi_lift_rows(char *line, size_t size, tpi_rows *rows, const tp_allocator *allocator, tp_error *error) {
    rows->rows = rows->columns = 0;
    for (size_t at = tpi_next_mark(line, size, 0); at < size; at = tpi_next_mark(line, size, at + 1)) {
        size_t first = tpi_skip_space(line, size, at + 1), end = first;
        if (line[at] != '[' || first == size || line[first] != '[') continue;
        if (!read_rows(line, size, &end, rows, allocator, error)) return false;
        memset(line + first + 1, ' ', end - first - 2);
        break;
    }
    return true;
}

bool tpi_has_rows(tpi_object *object, const char *name, const char *what) {
    json_t *json = tpi_field(object, name);
    if (json_array_size(json) == 1 && json_is_array(json_array_get(json, 0))) return true;
    return json && tpi_expected(object, name, "%s", what);
}
