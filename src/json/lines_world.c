/* The lines of an event log that say what the player sees of the world: views, cameras, the ground and things. */
#include "json/event_log.h"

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
    int index = tpi_view_field(line);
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
    int index = tpi_view_field(line);
    tp_view view = log->views[index];
    view.size = size_field(line, "view");
    view.fit = (tp_fit)tpi_word(line, "fit", fits, TP_FIT_LETTERBOX);
    view.area = tpi_rect_field(line, "area");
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
    tpi_has_rows(line, "ground", "rows of heights, such as [[0, 1], [1, 2]]");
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
    log->rows = (tpi_rows){0};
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
    if (tpi_field(line, "rect")) *shape = (tp_shape){TP_SHAPE_RECT, .rect = tpi_rect_field(line, "rect")};
    if (tpi_numbers(line, "circle", circle, 3, 3)) {
        *shape = (tp_shape){TP_SHAPE_CIRCLE, .circle = {(float)circle[0], (float)circle[1], (float)circle[2]}};
    }
    if (tpi_has_rows(line, "polygon", vertices)) {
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

const tpi_line_kind tpi_world_lines[] = {
    {"view", play_view},   {"camera", play_camera}, {"eye", play_eye}, {"ground", play_ground},
    {"board", play_board}, {"thing", play_thing},   {NULL, NULL},
};
