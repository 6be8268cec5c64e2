/* Checks a camera, and brings every 3D type to one form: an eye and three axes.
 *
 * With x and y from -1 to 1 across the picture, a world position is eye + depth * axes[2] + x * axes[0] + y * axes[1],
 * where perspective multiplies x and y by the depth. `rows` is the inverse of `axes`. Keeping the eye apart from them
 * is what keeps rays true far from the origin. */
#include "geometry/camera.h"

#include "geometry/vector.h"

static bool refuse_camera(tp_error *error, const char *place, const char *message) {
    return tp_fail(error, TP_ERROR_INVALID, place, "%s", message);
}

static bool is_usable_scale(double scale) {
    return scale > 1e-30 && scale < 1e30;
}

static bool prepare_2d(tp_viewport *viewport, tp_error *error) {
    tp_camera *camera = &viewport->camera;
    if (camera->zoom == 0) camera->zoom = 1;
    if (!isfinite(camera->centre.x) || !isfinite(camera->centre.y)) {
        return refuse_camera(error, "camera.centre", "the centre must be finite");
    }
    if (!is_usable_scale(camera->zoom))
        return refuse_camera(error, "camera.zoom", "the zoom must be finite and above 0");
    if (!isfinite(camera->rotation)) return refuse_camera(error, "camera.rotation", "the rotation must be finite");
    viewport->internal.turn = tpi_cos_sin(camera->rotation);
    return true;
}

static bool prepare_lens(tp_camera *camera, tp_error *error) {
    if (camera->type == TP_CAMERA_PERSPECTIVE) {
        if (camera->fov == 0) camera->fov = 60;
        if (!(is_usable_scale(camera->fov) && camera->fov < 180)) {
            return refuse_camera(error, "camera.fov", "the field of view must be between 0 and 180 degrees");
        }
    } else if (!is_usable_scale(camera->height)) {
        return refuse_camera(error, "camera.height", "an orthographic camera's height must be finite and above 0");
    }
    if (camera->near_plane == 0) camera->near_plane = 0.1;
    if (camera->far_plane == 0) camera->far_plane = 10000;
    if (!(camera->near_plane > 0 && camera->near_plane < camera->far_plane && isfinite(camera->far_plane))) {
        return refuse_camera(error, "camera.near_plane", "the near plane must be between 0 and a finite far plane");
    }
    return true;
}

static bool prepare_look_at(tp_viewport *viewport, tp_error *error) {
    tp_camera *camera = &viewport->camera;
    if (!prepare_lens(camera, error)) return false;
    if (!tpi_finite3(camera->eye)) return refuse_camera(error, "camera.eye", "the eye must be finite");
    tp_dvec3 sight = tpi_sub3(camera->look_at, camera->eye);
    if (!is_usable_scale(tpi_length3(sight))) {
        return refuse_camera(error, "camera.look_at", "look_at must be finite, and differ from the eye");
    }
    tp_dvec3 forward = tpi_unit3(sight);
    if (tpi_length3(camera->up) == 0) {
        bool vertical = fabs(forward.x) + fabs(forward.z) < 1e-9;
        camera->up = vertical ? (tp_dvec3){0, 0, forward.y < 0 ? -1 : 1} : (tp_dvec3){0, 1, 0};
    }
    tp_dvec3 side = tpi_cross3(forward, tpi_unit3(camera->up));
    if (!(tpi_length3(side) > 1e-10)) {
        return refuse_camera(error, "camera.up", "up must be finite, and not along the line of sight");
    }

    bool perspective = camera->type == TP_CAMERA_PERSPECTIVE;
    tp_dvec2 half_angle = tpi_cos_sin(camera->fov / 2);
    double half_height = perspective ? half_angle.y / half_angle.x : camera->height / 2;
    double halves[3] = {half_height * viewport->internal.size.x / viewport->internal.size.y, half_height, 1};
    tp_dvec3 right = tpi_unit3(side);
    tp_dvec3 units[3] = {right, tpi_cross3(right, forward), forward};
    for (int i = 0; i < 3; i++) {
        viewport->internal.axes[i] = tpi_scale3(units[i], halves[i]);
        viewport->internal.rows[i] = tpi_scale3(units[i], 1 / halves[i]);
    }
    viewport->internal.eye = camera->eye;
    viewport->internal.perspective = perspective;
    return true;
}

typedef struct clip_row {
    tp_dvec3 linear;
    double offset;
} clip_row;

static clip_row multiply_clip_row(const tp_camera *camera, int row, double scale) {
    double sums[4] = {0};
    for (int column = 0; column < 4; column++) {
        for (int i = 0; i < 4; i++)
            sums[column] += scale * camera->projection[i * 4 + row] * camera->view[column * 4 + i];
    }
    return (clip_row){{sums[0], sums[1], sums[2]}, sums[3]};
}

static void default_view_matrix(float view[16]) {
    for (int i = 0; i < 16; i++) {
        if (view[i] != 0) return;
    }
    view[0] = view[5] = view[10] = view[15] = 1;
}

/* Under perspective the depth is w, which has none of the near and far planes' rounding. Without it, the depth is z
 * counted from the near plane. */
static bool prepare_matrices(tp_viewport *viewport, tp_error *error) {
    tp_camera *camera = &viewport->camera;
    default_view_matrix(camera->view);
    clip_row depth = multiply_clip_row(camera, 3, 1);
    bool perspective = tpi_length3(depth.linear) != 0;
    double scale = perspective ? 1 : 1 / depth.offset;
    if (!perspective) {
        depth = multiply_clip_row(camera, 2, camera->reversed_depth ? -scale : scale);
        if (camera->reversed_depth || camera->clip == TP_CLIP_OPENGL) depth.offset += 1;
    }
    clip_row rows[3] = {multiply_clip_row(camera, 0, scale),
                        multiply_clip_row(camera, 1, camera->clip == TP_CLIP_VULKAN ? -scale : scale), depth};

    double volume = tpi_dot3(rows[0].linear, tpi_cross3(rows[1].linear, rows[2].linear));
    double most = tpi_length3(rows[0].linear) * tpi_length3(rows[1].linear) * tpi_length3(rows[2].linear);
    tp_dvec3 eye = {0};
    for (int i = 0; i < 3; i++) {
        tp_dvec3 axis = tpi_scale3(tpi_cross3(rows[(i + 1) % 3].linear, rows[(i + 2) % 3].linear), 1 / volume);
        viewport->internal.axes[i] = axis;
        viewport->internal.rows[i] = rows[i].linear;
        eye = tpi_sub3(eye, tpi_scale3(axis, rows[i].offset));
    }
    if (!(fabs(volume) > most * 1e-9) || !tpi_finite3(eye)) {
        return refuse_camera(error, "camera.projection", "the matrices must be finite, and have an inverse");
    }
    viewport->internal.eye = eye;
    viewport->internal.perspective = perspective;
    return true;
}

bool tpi_prepare_camera(tp_viewport *viewport, tp_error *error) {
    tp_camera *camera = &viewport->camera;
    if ((unsigned)camera->clip > TP_CLIP_VULKAN)
        return refuse_camera(error, "camera.clip", "there is no such clip space");
    switch (camera->type) {
    case TP_CAMERA_NONE:
        *camera = (tp_camera){.centre = {viewport->internal.size.x / 2, viewport->internal.size.y / 2},
                              .clip = camera->clip,
                              .reversed_depth = camera->reversed_depth};
        return prepare_2d(viewport, error);
    case TP_CAMERA_2D: return prepare_2d(viewport, error);
    case TP_CAMERA_PERSPECTIVE:
    case TP_CAMERA_ORTHOGRAPHIC: return prepare_look_at(viewport, error);
    case TP_CAMERA_MATRICES: return prepare_matrices(viewport, error);
    }
    return refuse_camera(error, "camera.type", "there is no such type of camera");
}
