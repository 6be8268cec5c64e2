/* The map and scenario files of the Moving AI benchmarks. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "route_map.h"

enum { LINE_SIZE = 2 * TP_MAX_GRID_SIDE, SCENARIO_NUMBERS = 6 };

typedef struct line_reader {
    FILE *file;
    long number;
    char *text; /* in `buffer`, with no spaces at either end */
    char buffer[LINE_SIZE];
    tp_error error;
} line_reader;

static bool read_raw_line(line_reader *reader) {
    size_t length = 0;
    int letter = getc(reader->file);
    bool any = letter != EOF;
    reader->number += any;
    for (; letter != EOF && letter != '\n'; letter = getc(reader->file)) {
        if (!letter) return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "this is not a text file in UTF-8");
        if (length == LINE_SIZE - 1) {
            return tp_fail(&reader->error, TP_ERROR_LIMIT, NULL, "a line is past the limit of %d bytes", LINE_SIZE - 1);
        }
        reader->buffer[length++] = (char)letter;
    }
    if (ferror(reader->file)) return tp_fail(&reader->error, TP_ERROR_IO, NULL, "can't read it: %s", strerror(errno));
    while (length && isspace((unsigned char)reader->buffer[length - 1])) length--;
    reader->buffer[length] = '\0';
    return any;
}

/* Moves to the next line that isn't blank. Returns false at the end, or with an error. */
static bool next_line(line_reader *reader) {
    while (read_raw_line(reader)) {
        reader->text = reader->buffer + (strncmp(reader->buffer, "\xef\xbb\xbf", 3) ? 0 : 3);
        reader->text += strspn(reader->text, " \t");
        if (*reader->text) return true;
    }
    return false;
}

/* Keeps the error of a line that couldn't be read at all. */
static bool fail_at_end(line_reader *reader, const char *missing) {
    if (reader->error.code) return false;
    return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "the file ends before %s", missing);
}

/* Returns what follows if the line begins with this word, in any letter case, and otherwise NULL. */
static const char *after_word(const char *text, const char *word) {
    for (; *word; word++, text++) {
        if (tolower((unsigned char)*text) != *word) return NULL;
    }
    return !*text || isspace((unsigned char)*text) ? text : NULL;
}

static bool parse_whole(const char *text, int *number) {
    char *end;
    long long value = strtoll(text, &end, 10);
    *number = (int)value;
    return end != text && !*end && value >= INT32_MIN && value <= INT32_MAX;
}

static bool read_map_header(line_reader *reader, route_map *map) {
    while (next_line(reader)) {
        if (after_word(reader->text, "map")) {
            if (map->width && map->height) return true;
            return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "\"width\" and \"height\" must come before \"map\"");
        }
        if (after_word(reader->text, "type")) continue;
        const char *width = after_word(reader->text, "width");
        const char *size = width ? width : after_word(reader->text, "height");
        int *side = width ? &map->width : &map->height;
        if (!size) {
            return tp_fail(
                &reader->error, TP_ERROR_INVALID, NULL,
                "a map file begins with \"type\", \"height\", \"width\" and \"map\", and this is none of them");
        }
        if (!parse_whole(size, side) || *side < 1 || *side > TP_MAX_GRID_SIDE) {
            return tp_fail(&reader->error, TP_ERROR_LIMIT, NULL,
                           "the %s must be a whole number from 1 to the limit of %d", width ? "width" : "height",
                           TP_MAX_GRID_SIDE);
        }
    }
    return fail_at_end(reader, "the line \"map\"");
}

static bool read_map_row(line_reader *reader, int width, uint8_t *blocked) {
    if (!next_line(reader)) return fail_at_end(reader, "the map's last row");
    size_t length = strlen(reader->text);
    if (length != (size_t)width) {
        return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "this row has %zu cells, but the width is %d", length,
                       width);
    }
    for (int x = 0; x < width; x++) blocked[x] = !strchr(".GgSs", reader->text[x]);
    return true;
}

static bool read_map(line_reader *reader, route_map *map) {
    if (!read_map_header(reader, map)) return false;
    map->blocked = bench_allocate((size_t)map->width, (size_t)map->height);
    for (int y = 0; y < map->height; y++) {
        if (!read_map_row(reader, map->width, map->blocked + (ptrdiff_t)y * map->width)) return false;
    }
    if (!next_line(reader)) return !reader->error.code;
    return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "there are more rows than the height of %d", map->height);
}

/* Cuts the last field off a line, and returns it. Fields are taken from the end, as the map's name may have spaces. */
static const char *take_last_field(char *text) {
    size_t start = strlen(text);
    while (start && isspace((unsigned char)text[start - 1])) text[--start] = '\0';
    while (start && !isspace((unsigned char)text[start - 1])) start--;
    if (!start) return "";
    text[start - 1] = '\0';
    return text + start;
}

static bool read_trip(line_reader *reader, const route_map *map, route_trip *trip) {
    int numbers[SCENARIO_NUMBERS];
    const char *length = take_last_field(reader->text);
    bool whole = *length && !length[strspn(length, "0123456789.,+-eE")];
    for (int i = SCENARIO_NUMBERS - 1; whole && i >= 0; i--)
        whole = parse_whole(take_last_field(reader->text), &numbers[i]);
    if (!whole || !*take_last_field(reader->text)) {
        return tp_fail(&reader->error, TP_ERROR_INVALID, NULL,
                       "a row is bucket, map, width, height, start x, start y, goal x, goal y and length");
    }
    if (numbers[0] != map->width || numbers[1] != map->height) {
        return tp_fail(&reader->error, TP_ERROR_INVALID, NULL,
                       "this row is for a map of %d by %d, but the map is %d by %d", numbers[0], numbers[1], map->width,
                       map->height);
    }
    for (int i = 2; i < SCENARIO_NUMBERS; i += 2) {
        if (numbers[i] >= 0 && numbers[i] < map->width && numbers[i + 1] >= 0 && numbers[i + 1] < map->height) continue;
        return tp_fail(&reader->error, TP_ERROR_INVALID, NULL, "cell %d,%d is off the map", numbers[i], numbers[i + 1]);
    }
    *trip = (route_trip){{numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    return true;
}

static bool read_scenario(line_reader *reader, route_map *map) {
    bool empty = true;
    for (int capacity = 0; next_line(reader); empty = false) {
        if (empty && after_word(reader->text, "version")) continue;
        if (map->trip_count == capacity) {
            capacity = capacity < INT32_MAX / 4 ? capacity * 2 + 256 : 0;
            route_trip *trips = capacity ? realloc(map->trips, (size_t)capacity * sizeof *trips) : NULL;
            if (!trips) return tp_fail(&reader->error, TP_ERROR_MEMORY, NULL, "out of memory");
            map->trips = trips;
        }
        if (!read_trip(reader, map, &map->trips[map->trip_count++])) return false;
    }
    return empty ? fail_at_end(reader, "its first row") : !reader->error.code;
}

static void read_file(const char *path, bool (*read)(line_reader *, route_map *), route_map *map) {
    line_reader reader = {.file = fopen(path, "rb")};
    if (!reader.file) {
        tp_fail(&reader.error, TP_ERROR_IO, path, "can't open it: %s", strerror(errno));
    } else {
        if (!read(&reader, map)) tp_fail_at(&reader.error, "%s:%ld", path, reader.number ? reader.number : 1);
        fclose(reader.file);
    }
    bench_require(reader.error.code == TP_OK, &reader.error);
}

route_map route_map_read(const char *map_path, const char *scenario_path) {
    route_map map = {0};
    read_file(map_path, read_map, &map);
    read_file(scenario_path, read_scenario, &map);
    return map;
}
