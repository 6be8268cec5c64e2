/* The lines of an event log that say what the player sees: views, cameras, the ground, things and regions. */
#include <inttypes.h>

#include "base/memory.h"
#include "base/names.h"
#include "json/event_log.h"

static bool append_row(tpi_number_rows *rows, json_t *row, const tp_allocator *allocator, tp_error *error) {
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
static bool read_rows(const char *line, size_t size, size_t *at, tpi_number_rows *rows, const tp_allocator *allocator,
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

bool tpi_lift_rows(char *line, size_t size, tpi_number_rows *rows, const tp_allocator *allocator, tp_error *error) {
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

/* Returns whether the object has this field, which must be the one that was lifted. */
static bool has_rows(tpi_object *object, const char *name, const char *what) {
    json_t *json = tpi_field(object, name);
    if (json_array_size(json) == 1 && json_is_array(json_array_get(json, 0))) return true;
    return json && tpi_expected(object, name, "%s", what);
}

static tp_rect rect_field(tpi_object *line, const char *name) {
    double numbers[4] = {0};
    tpi_numbers(line, name, numbers, 4, 4);
    if (numbers[2] < 0 || numbers[3] < 0) tpi_expected(line, name, "a width and a height that aren't negative");
    return (tp_rect){(float)numbers[0], (float)numbers[1], (float)numbers[2], (float)numbers[3]};
}

/* Reads "in", the index of the view that a line is about. */
static int view_field(tpi_object *line) {
    return (int)tpi_whole(line, "in", 0, TP_MAX_VIEWS - 1, 0);
}

static tp_dvec3 vec3_field(tpi_object *line, const char *name) {
    double numbers[3] = {0};
    tpi_numbers(line, name, numbers, 3, 3);
    return (tp_dvec3){numbers[0], numbers[1], numbers[2]};
}

static tp_vec3 narrow(tp_dvec3 vector) {
    return (tp_vec3){(float)vector.x, (float)vector.y, (float)vector.z};
}

static tp_vec2 size_field(tpi_object *line, const char *name) {
    tp_vec2 size = tpi_vec2_field(line, name);
    if (size.x <= 0 || size.y <= 0) tpi_expected(line, name, "a width and a height above zero");
    return size;
}

static bool set_view(tp_event_log *log, tpi_object *line, int index, const tp_view *view) {
    if (!tpi_close_object(line) || !tp_set_view(log->input, index, view, &log->scene, line->error)) return false;
    log->views[index] = *view;
    log->has_view[index] = true;
    return true;
}

static bool set_camera(tp_event_log *log, tpi_object *line, const tp_camera *camera) {
    int index = view_field(line);
    tp_view view = log->views[index];
    view.camera = *camera;
    return set_view(log, line, index, &view);
}

static bool set_scene(tp_event_log *log, tp_error *error) {
    bool set = true;
    for (int i = 0; set && i < TP_MAX_VIEWS; i++) {
        set = !log->has_view[i] || tp_set_view(log->input, i, &log->views[i], &log->scene, error);
    }
    return set;
}

static bool play_view(tp_event_log *log, tpi_object *line) {
    static const char *const fits[] = {"letterbox", "whole", "stretch", "expand", NULL};
    int index = view_field(line);
    tp_view view = log->views[index];
    view.size = size_field(line, "view");
    view.fit = (tp_fit)tpi_word(line, "fit", fits, TP_FIT_LETTERBOX);
    view.area = rect_field(line, "area");
    return set_view(log, line, index, &view);
}

static bool play_camera(tp_event_log *log, tpi_object *line) {
    double centre[2] = {0};
    tpi_numbers(line, "camera", centre, 2, 2);
    tp_camera camera = {.type = TP_CAMERA_2D, .centre = {centre[0], centre[1]}};
    camera.zoom = tpi_positive(line, "zoom");
    camera.rotation = tpi_number(line, "rotation", 0);
    camera.y_up = tpi_flag(line, "y_up", false);
    return set_camera(log, line, &camera);
}

static bool play_eye(tp_event_log *log, tpi_object *line) {
    tpi_require(line, "look_at");
    tp_camera camera = {.eye = vec3_field(line, "eye")};
    camera.look_at = vec3_field(line, "look_at");
    camera.fov = tpi_positive(line, "fov");
    camera.height = tpi_positive(line, "ortho");
    if (camera.fov > 0 && camera.height > 0) tpi_expected(line, "ortho", "\"fov\" or \"ortho\", not both");
    camera.type = camera.height > 0 ? TP_CAMERA_ORTHOGRAPHIC : TP_CAMERA_PERSPECTIVE;
    return set_camera(log, line, &camera);
}

static bool play_ground(tp_event_log *log, tpi_object *line) {
    const tp_allocator *allocator = log->stream.allocator;
    has_rows(line, "ground", "rows of heights, such as [[0, 1], [1, 2]]");
    tp_heightfield_desc desc = {log->rows.numbers, log->rows.columns, log->rows.rows, .allocator = *allocator};
    desc.cell = tpi_positive(line, "cell");
    tp_vec2 origin = tpi_vec2_field(line, "origin");
    desc.origin = (tp_dvec2){origin.x, origin.y};
    tp_heightfield *ground = tpi_close_object(line) ? tp_heightfield_create(&desc, line->error) : NULL;
    if (!ground) return false;
    tp_heightfield_destroy(log->ground);
    tp_free(allocator, log->heights);
    log->scene.heightfield = log->ground = ground;
    log->heights = log->rows.numbers;
    log->rows = (tpi_number_rows){0};
    return set_scene(log, line->error);
}

static bool play_board(tp_event_log *log, tpi_object *line) {
    tp_board board = {.cell = size_field(line, "board")};
    board.origin = tpi_vec2_field(line, "origin");
    if (!tpi_close_object(line)) return false;
    log->scene.board = board;
    return set_scene(log, line->error);
}

static void read_shape(const tp_event_log *log, tpi_object *line, tp_thing *thing) {
    static const char *const fills[] = {"even_odd", "nonzero", NULL};
    static const char vertices[] = "3 or more vertices, each [x, y]";
    tp_shape *shape = &thing->shape;
    double circle[3] = {0};
    if (tpi_field(line, "rect")) *shape = (tp_shape){TP_SHAPE_RECT, .rect = rect_field(line, "rect")};
    if (tpi_numbers(line, "circle", circle, 3, 3)) {
        *shape = (tp_shape){TP_SHAPE_CIRCLE, .circle = {(float)circle[0], (float)circle[1], (float)circle[2]}};
    }
    if (has_rows(line, "polygon", vertices)) {
        if (log->rows.columns != 2) tpi_expected(line, "polygon", vertices);
        *shape = (tp_shape){TP_SHAPE_POLYGON, .points = (const tp_vec2 *)log->rows.numbers, .count = log->rows.rows};
    }
    shape->fill = (tp_fill)(TP_FILL_EVEN_ODD + tpi_word(line, "fill", fills, 0));
    thing->position.z = (float)tpi_number(line, "z", 0);
}

static void read_solid(tpi_object *line, tp_thing *thing) {
    tp_solid *solid = &thing->solid;
    thing->position = narrow(vec3_field(line, "foot"));
    if (tpi_field(line, "box")) {
        *solid = (tp_solid){TP_SOLID_BOX, .size = narrow(vec3_field(line, "box"))};
        solid->yaw = (float)tpi_number(line, "yaw", 0);
    } else if (tpi_field(line, "sphere")) {
        *solid = (tp_solid){TP_SOLID_SPHERE, .radius = (float)tpi_number(line, "sphere", 0)};
    } else {
        tpi_require(line, "radius");
        tpi_require(line, "height");
        *solid = (tp_solid){TP_SOLID_CAPSULE, .radius = (float)tpi_number(line, "radius", 0)};
        solid->height = (float)tpi_number(line, "height", 0);
    }
}

static bool play_thing(tp_event_log *log, tpi_object *line) {
    bool solid = tpi_field(line, "foot") != NULL;
    int forms = solid + !!tpi_field(line, "rect") + !!tpi_field(line, "circle") + !!tpi_field(line, "polygon");
    if (forms != 1) tpi_expected(line, "thing", "one of \"rect\", \"circle\", \"polygon\" and \"foot\" with it");
    tp_thing thing = {.inert = tpi_flag(line, "inert", false)};
    if (solid) {
        read_solid(line, &thing);
    } else {
        read_shape(log, line, &thing);
    }
    thing.target = tpi_target_field(line, tp_input_schema(log->input), "thing");
    return tpi_close_object(line) && tp_things_put(log->things, &thing, line->error);
}

/* The same key for any letter case and length of name. */
static const char *region_key(const char *name, char key[TPI_REGION_KEY_SIZE]) {
    snprintf(key, TPI_REGION_KEY_SIZE, "%" PRIx64, tpi_hash_name(TPI_HASH_START, tpi_trim_string(name)));
    return key;
}

static void read_region(const tp_event_log *log, tpi_object *line, tp_region *region) {
    region->modal = tpi_flag(line, "modal", false);
    if (!region->modal) tpi_require(line, "rect");
    region->rect = rect_field(line, "rect");
    region->view = view_field(line);
    region->round = tpi_flag(line, "round", false);
    region->press = tpi_action_field(log->input, line, "press");
    region->command = tpi_target_field(line, tp_input_schema(log->input), "command");
    region->hover = tpi_target_field(line, tp_input_schema(log->input), "hover");
    region->local = tpi_flag(line, "local", false);
    region->right_press = tpi_action_field(log->input, line, "right_press");
    region->scroll_up = tpi_action_field(log->input, line, "scroll_up");
    region->scroll_down = tpi_action_field(log->input, line, "scroll_down");
    region->control = tpi_control_field(line, "control");
    region->focusable = tpi_flag(line, "focusable", false);
    region->floating = (float)tpi_positive(line, "floating");
    if (region->floating > 0) tpi_require(line, "control");
}

/* Returns the entry with this key, which is added at the end of the order if it is new; or NULL. */
static tpi_named_region *region_entry(tp_event_log *log, const char *key, tp_error *error) {
    json_t *place = json_object_get(log->region_places, key);
    if (place) return &log->regions[json_integer_value(place)];
    int count = (int)json_object_size(log->region_places);
    if (count == TP_MAX_REGIONS) {
        tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d regions", TP_MAX_REGIONS);
        return NULL;
    }
    tpi_named_region *regions =
        tpi_reserve(log->stream.allocator, log->regions, &log->region_capacity, count + 1, sizeof *regions, error);
    if (!regions) return NULL;
    log->regions = regions;
    memcpy(regions[count].key, key, TPI_REGION_KEY_SIZE);
    if (json_object_set_new(log->region_places, key, json_integer(count)) == 0) return &regions[count];
    tpi_fail_memory(error);
    return NULL;
}

static bool play_region(tp_event_log *log, tpi_object *line) {
    char key[TPI_REGION_KEY_SIZE] = "";
    region_key(tpi_string(line, "region"), key);
    tp_region region = {0};
    read_region(log, line, &region);
    if (!tpi_close_object(line)) return false;
    /* Only the input knows which controls can be on screen, so it judges this one alone. The next tick gives all. */
    log->regions_changed = true;
    if (region.control.code && !tp_set_regions(log->input, &region, 1, line->error)) {
        return tp_fail_at(line->error, "control");
    }
    tpi_named_region *entry = region_entry(log, key, line->error);
    if (entry) entry->region = region;
    return entry != NULL;
}

/* The last entry fills the gap, and the order stays in `region_places`. */
static bool remove_region(tp_event_log *log, const char *key) {
    json_t *place = json_object_get(log->region_places, key);
    if (!place) return false;
    json_int_t gap = json_integer_value(place);
    log->regions[gap] = log->regions[json_object_size(log->region_places) - 1];
    json_integer_set(json_object_get(log->region_places, log->regions[gap].key), gap);
    json_object_del(log->region_places, key);
    log->regions_changed = true;
    return true;
}

static bool play_remove(tp_event_log *log, tpi_object *line) {
    const char *name = tpi_string(line, "remove");
    if (!tpi_close_object(line)) return false;
    char key[TPI_REGION_KEY_SIZE];
    if (remove_region(log, region_key(name, key))) return true;
    tp_target target = tp_parse_target(tp_input_schema(log->input), name, NULL);
    if (target.kind.hash && tp_things_remove(log->things, target)) return true;
    tpi_text shown = tpi_trim_string(name);
    tp_log_write(&tp_input_settings(log->input)->log, "%s:%" PRIu64 ": there is no thing or region \"%.*s\" to remove",
                 log->stream.name, log->stream.line, tpi_shown_length(shown), shown.start);
    return true;
}

bool tpi_give_regions(tp_event_log *log, tp_error *error) {
    if (!log->regions_changed) return true;
    json_t *places = log->region_places;
    int needed = (int)json_object_size(places) + 1, count = 0;
    tp_region *list =
        tpi_reserve(log->stream.allocator, log->region_list, &log->list_capacity, needed, sizeof *list, error);
    if (!list) return false;
    log->region_list = list;
    for (void *at = json_object_iter(places); at; at = json_object_iter_next(places, at)) {
        list[count++] = log->regions[json_integer_value(json_object_iter_value(at))].region;
    }
    log->regions_changed = false;
    return tp_set_regions(log->input, list, count, error);
}

const tpi_line_kind tpi_scene_lines[] = {
    {"view", play_view},     {"camera", play_camera}, {"eye", play_eye},
    {"ground", play_ground}, {"board", play_board},   {"thing", play_thing},
    {"region", play_region}, {"remove", play_remove}, {NULL, NULL},
};
