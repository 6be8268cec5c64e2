/* Converts between a view and the world, through a camera that has been settled. */
#include "geometry/camera.h"
#include "geometry/vector.h"

tp_dvec2 tpi_view_to_world(const tp_viewport *viewport, tp_dvec2 at) {
    if (!viewport->valid || tp_viewport_is_3d(viewport)) return (tp_dvec2){0};
    const tp_camera *camera = &viewport->camera;
    if (camera->type == TP_CAMERA_NONE) return at;
    tp_dvec2 turn = viewport->internal.turn;
    double x = (at.x - viewport->internal.size.x / 2) / camera->zoom;
    double y = (at.y - viewport->internal.size.y / 2) / (camera->y_up ? -camera->zoom : camera->zoom);
    return (tp_dvec2){camera->centre.x + (x * turn.x - y * turn.y), camera->centre.y + (x * turn.y + y * turn.x)};
}

tp_dvec2 tp_view_to_world(const tp_viewport *viewport, tp_vec2 view_position) {
    return tpi_view_to_world(viewport, (tp_dvec2){view_position.x, view_position.y});
}

tp_vec2 tp_world_to_view(const tp_viewport *viewport, tp_dvec2 world) {
    if (!viewport->valid || tp_viewport_is_3d(viewport)) return (tp_vec2){0};
    const tp_camera *camera = &viewport->camera;
    tp_dvec2 turn = viewport->internal.turn;
    double x = (world.x - camera->centre.x) * camera->zoom;
    double y = (world.y - camera->centre.y) * camera->zoom;
    double down = y * turn.x - x * turn.y;
    return (tp_vec2){(float)(viewport->internal.size.x / 2 + (x * turn.x + y * turn.y)),
                     (float)(viewport->internal.size.y / 2 + (camera->y_up ? -down : down))};
}

tp_ray tpi_view_ray(const tp_viewport *viewport, tp_dvec2 at) {
    if (!tp_viewport_is_3d(viewport)) return (tp_ray){0};
    const tp_dvec3 *axes = viewport->internal.axes;
    tp_dvec3 across = tpi_add3(tpi_scale3(axes[0], 2 * at.x / viewport->internal.size.x - 1),
                               tpi_scale3(axes[1], 1 - 2 * at.y / viewport->internal.size.y));
    if (viewport->internal.perspective) return (tp_ray){viewport->internal.eye, tpi_unit3(tpi_add3(axes[2], across))};
    return (tp_ray){tpi_add3(viewport->internal.eye, across), tpi_unit3(axes[2])};
}

tp_ray tp_view_ray(const tp_viewport *viewport, tp_vec2 view_position) {
    return tpi_view_ray(viewport, (tp_dvec2){view_position.x, view_position.y});
}

static tp_projection project_3d(const tp_viewport *viewport, tp_dvec3 world) {
    const tp_dvec3 *rows = viewport->internal.rows;
    tp_dvec3 from_eye = tpi_sub3(world, viewport->internal.eye);
    double depth = tpi_dot3(rows[2], from_eye);
    double spread = viewport->internal.perspective ? depth : 1;
    return (tp_projection){{(float)((1 + tpi_dot3(rows[0], from_eye) / spread) * viewport->internal.size.x / 2),
                            (float)((1 - tpi_dot3(rows[1], from_eye) / spread) * viewport->internal.size.y / 2)},
                           depth < 0};
}

tp_projection tp_project(const tp_viewport *viewport, tp_dvec3 world) {
    tp_projection seen = tp_viewport_is_3d(viewport)
                             ? project_3d(viewport, world)
                             : (tp_projection){tp_world_to_view(viewport, (tp_dvec2){world.x, world.y}), false};
    return viewport->valid && !seen.behind && tpi_finite2(seen.at) ? seen : (tp_projection){.behind = true};
}

/* Sets a row of a matrix to give `linear . (position - origin) + offset`. */
static void set_matrix_row(float matrix[16], int row, tp_dvec3 linear, tp_dvec3 origin, double offset) {
    matrix[row] = (float)linear.x;
    matrix[row + 4] = (float)linear.y;
    matrix[row + 8] = (float)linear.z;
    matrix[row + 12] = (float)(offset - tpi_dot3(linear, origin));
}

static void write_matrix_2d(const tp_viewport *viewport, double clip_up, float matrix[16]) {
    const tp_camera *camera = &viewport->camera;
    tp_dvec2 turn = viewport->internal.turn;
    tp_dvec3 centre = {camera->centre.x, camera->centre.y, 0};
    double across = 2 * camera->zoom / viewport->internal.size.x;
    double up = 2 * camera->zoom / viewport->internal.size.y * (camera->y_up ? clip_up : -clip_up);
    set_matrix_row(matrix, 0, (tp_dvec3){turn.x * across, turn.y * across, 0}, centre, 0);
    set_matrix_row(matrix, 1, (tp_dvec3){-turn.y * up, turn.x * up, 0}, centre, 0);
    matrix[10] = matrix[15] = 1;
}

static void write_matrix_3d(const tp_viewport *viewport, double clip_up, float matrix[16]) {
    const tp_camera *camera = &viewport->camera;
    const tp_dvec3 *rows = viewport->internal.rows;
    bool perspective = viewport->internal.perspective;
    set_matrix_row(matrix, 0, rows[0], camera->eye, 0);
    set_matrix_row(matrix, 1, tpi_scale3(rows[1], clip_up), camera->eye, 0);
    set_matrix_row(matrix, 3, perspective ? rows[2] : (tp_dvec3){0}, camera->eye, perspective ? 0 : 1);

    double lowest = camera->clip == TP_CLIP_OPENGL ? -1 : 0;
    double z_near = (camera->reversed_depth ? 1 : lowest) * (perspective ? camera->near_plane : 1);
    double z_far = (camera->reversed_depth ? lowest : 1) * (perspective ? camera->far_plane : 1);
    double slope = (z_far - z_near) / (camera->far_plane - camera->near_plane);
    set_matrix_row(matrix, 2, tpi_scale3(rows[2], slope), camera->eye, z_near - slope * camera->near_plane);
}

static void write_own_matrix(const tp_camera *camera, float matrix[16]) {
    for (int at = 0; at < 16; at++) {
        double sum = 0;
        for (int i = 0; i < 4; i++) sum += (double)camera->projection[i * 4 + at % 4] * camera->view[at / 4 * 4 + i];
        matrix[at] = (float)sum;
    }
}

void tp_viewport_matrix(const tp_viewport *viewport, float matrix[16]) {
    for (int i = 0; i < 16; i++) matrix[i] = 0;
    if (!viewport->valid) return;
    double clip_up = viewport->camera.clip == TP_CLIP_VULKAN ? -1 : 1;
    if (viewport->camera.type == TP_CAMERA_MATRICES) {
        write_own_matrix(&viewport->camera, matrix);
    } else if (tp_viewport_is_3d(viewport)) {
        write_matrix_3d(viewport, clip_up, matrix);
    } else {
        write_matrix_2d(viewport, clip_up, matrix);
    }
}
