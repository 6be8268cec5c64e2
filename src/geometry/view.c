/* Fits a view to a window, and converts between window pixels, view pixels and the world. */
#include "geometry/camera.h"
#include "geometry/vector.h"

static bool check_view_layout(const tp_view *view, tp_error *error) {
    if (!tpi_finite_rect(view->area) || view->area.width < 0 || view->area.height < 0) {
        return tp_fail(error, TP_ERROR_INVALID, "area", "the area must be finite, and its size not negative");
    }
    bool unset = view->size.x == 0 && view->size.y == 0;
    if (!unset && !(tpi_finite2(view->size) && view->size.x > 0 && view->size.y > 0)) {
        return tp_fail(error, TP_ERROR_INVALID, "size", "the design size must be finite and above 0, not %g by %g",
                       view->size.x, view->size.y);
    }
    if ((unsigned)view->fit > TP_FIT_EXPAND) return tp_fail(error, TP_ERROR_INVALID, "fit", "there is no such fit");
    return true;
}

bool tp_view_check(const tp_view *view, tp_error *error) {
    tp_viewport trial = {.camera = view->camera, .internal.size = {1, 1}};
    return check_view_layout(view, error) && tpi_prepare_camera(&trial, error);
}

static void place_picture(tp_viewport *viewport, tp_dvec2 size, tp_fit fit) {
    tp_dvec2 area = {viewport->area.width, viewport->area.height};
    tp_dvec2 extent = area;
    bool wider = area.x * size.y > area.y * size.x;
    double whole = floor(tpi_min(area.x / size.x, area.y / size.y));
    bool crisp = fit == TP_FIT_WHOLE && whole >= 1;
    if (crisp) {
        extent = (tp_dvec2){size.x * whole, size.y * whole};
    } else if (fit == TP_FIT_EXPAND) {
        size = wider ? (tp_dvec2){area.x * size.y / area.y, size.y} : (tp_dvec2){size.x, area.y * size.x / area.x};
    } else if (fit != TP_FIT_STRETCH) {
        extent = wider ? (tp_dvec2){size.x * area.y / size.y, area.y} : (tp_dvec2){area.x, size.y * area.x / size.x};
    }

    tp_dvec2 bar = {(area.x - extent.x) / 2, (area.y - extent.y) / 2};
    if (crisp) bar = (tp_dvec2){floor(bar.x), floor(bar.y)};
    tp_dvec2 corner = {viewport->area.x + bar.x, viewport->area.y + bar.y};
    viewport->internal.corner = corner;
    viewport->internal.extent = extent;
    viewport->internal.size = size;
    viewport->pixels = (tp_rect){(float)corner.x, (float)corner.y, (float)extent.x, (float)extent.y};
    viewport->size = (tp_vec2){(float)size.x, (float)size.y};
    viewport->scale = (tp_vec2){(float)(extent.x / size.x), (float)(extent.y / size.y)};
}

tp_viewport tp_view_fit(const tp_view *view, tp_vec2 window) {
    const tp_viewport unusable = {0};
    if (!(tpi_finite2(window) && window.x > 0 && window.y > 0) || !check_view_layout(view, NULL)) return unusable;
    tp_rect area = view->area;
    if (area.x == 0 && area.y == 0 && area.width == 0 && area.height == 0) area = (tp_rect){0, 0, window.x, window.y};
    if (area.width == 0 || area.height == 0) return unusable;

    tp_viewport viewport = {.valid = true, .area = area, .camera = view->camera};
    tp_dvec2 size = view->size.x > 0 ? (tp_dvec2){view->size.x, view->size.y} : (tp_dvec2){area.width, area.height};
    place_picture(&viewport, size, view->fit);
    return tpi_prepare_camera(&viewport, NULL) ? viewport : unusable;
}

bool tp_viewport_contains(const tp_viewport *viewport, tp_vec2 window_position) {
    double x = window_position.x - viewport->internal.corner.x;
    double y = window_position.y - viewport->internal.corner.y;
    return x >= 0 && y >= 0 && x < viewport->internal.extent.x && y < viewport->internal.extent.y;
}

/* Multiplying before dividing leaves one rounding, so a position that should be whole is. */
tp_dvec2 tpi_window_to_view(const tp_viewport *viewport, tp_vec2 window_position) {
    if (!viewport->valid) return (tp_dvec2){0};
    tp_dvec2 corner = viewport->internal.corner;
    tp_dvec2 extent = viewport->internal.extent;
    tp_dvec2 size = viewport->internal.size;
    return (tp_dvec2){(window_position.x - corner.x) * size.x / extent.x,
                      (window_position.y - corner.y) * size.y / extent.y};
}

tp_vec2 tp_window_to_view(const tp_viewport *viewport, tp_vec2 window_position) {
    tp_dvec2 at = tpi_window_to_view(viewport, window_position);
    return (tp_vec2){(float)at.x, (float)at.y};
}

tp_vec2 tp_view_to_window(const tp_viewport *viewport, tp_vec2 view_position) {
    if (!viewport->valid) return (tp_vec2){0};
    tp_dvec2 corner = viewport->internal.corner;
    tp_dvec2 extent = viewport->internal.extent;
    tp_dvec2 size = viewport->internal.size;
    return (tp_vec2){(float)(corner.x + view_position.x * extent.x / size.x),
                     (float)(corner.y + view_position.y * extent.y / size.y)};
}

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
