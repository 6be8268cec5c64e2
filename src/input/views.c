#include "input/views.h"

#include <math.h>

#include "frame/schema.h"
#include "input/input.h"

/* For the monkey, which has no window. A turned camera's area is only roughly this. */
static void tell_schema_of_view(tp_schema *schema, const tp_view *view) {
    const tp_camera *camera = &view->camera;
    tp_vec2 size = schema->view_size = view->size;
    schema->view_area = (tp_rect){0};
    if (camera->type == TP_CAMERA_NONE) schema->view_area = (tp_rect){0, 0, size.x, size.y};
    if (camera->type != TP_CAMERA_2D) return;
    double zoom = camera->zoom != 0 ? camera->zoom : 1, width = size.x / zoom, height = size.y / zoom;
    schema->view_area = (tp_rect){(float)(camera->centre.x - width / 2), (float)(camera->centre.y - height / 2),
                                  (float)width, (float)height};
}

bool tp_set_view(tp_input *input, int index, const tp_view *view, const tp_scene *scene, tp_error *error) {
    assert(index >= 0 && index < TP_MAX_VIEWS);
    tpi_views *views = &input->views;
    if (!view) {
        views->present &= ~(1U << index);
        views->viewports[index] = (tp_viewport){.valid = false};
        return true;
    }
    if (!tp_view_check(view, error)) return false;
    views->present |= 1U << index;
    views->views[index] = *view;
    views->scenes[index] = scene ? *scene : (tp_scene){0};
    views->viewports[index] = tp_view_fit(view, views->window);
    if (index == 0) tell_schema_of_view(input->map.schemas[0], view);
    return true;
}

const tp_viewport *tp_get_viewport(const tp_input *input, int index) {
    assert(index >= 0 && index < TP_MAX_VIEWS);
    return &input->views.viewports[index];
}

void tpi_fit_views(tpi_views *views, tp_vec2 window) {
    if (window.x == views->window.x && window.y == views->window.y) return;
    views->window = window;
    for (int i = 0; i < TP_MAX_VIEWS; i++) {
        if (views->present >> i & 1) views->viewports[i] = tp_view_fit(&views->views[i], window);
    }
}

static bool area_holds(const tp_viewport *viewport, tp_vec2 at) {
    tp_rect area = viewport->area;
    return viewport->valid && at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static int view_or_lowest(const tpi_views *views, int view) {
    return (views->present >> view & 1) || !views->present ? view : (int)tpi_lowest_bit(views->present);
}

tpi_view_point tpi_locate(const tpi_views *views, tpi_screen_point point, int fallback) {
    /* The cursor may have been over a minimap when it was locked, but it is the main view that the player turns. */
    tpi_view_point found = {.view = view_or_lowest(views, point.locked ? 0 : fallback), .at = point.at};
    if (!point.known) return found;
    for (unsigned left = point.locked ? 0 : views->present; left; left &= left - 1) {
        if (area_holds(&views->viewports[tpi_lowest_bit(left)], point.at)) found.view = (int)tpi_lowest_bit(left);
    }
    const tp_viewport *viewport = &views->viewports[found.view];
    if (point.locked) found.at = tp_view_to_window(viewport, (tp_vec2){viewport->size.x / 2, viewport->size.y / 2});
    found.known = viewport->valid;
    found.in_picture = point.inside && tp_viewport_contains(viewport, found.at);
    return found;
}

tp_pick tpi_pick_at(const tpi_views *views, tpi_view_point point) {
    if (!point.known) return (tp_pick){.has_point = false};
    return tp_scene_pick(&views->scenes[point.view], &views->viewports[point.view], point.at);
}

tp_position tpi_position_of(const tpi_views *views, tpi_view_point point) {
    const tp_viewport *viewport = &views->viewports[point.view];
    if (!point.known) return (tp_position){.window = {0, 0}};
    return (tp_position){point.at, tp_window_to_view(viewport, point.at), viewport->size};
}

static float outwards(float at, float size, float band) {
    return (float)(at >= size - band) - (float)(at <= band);
}

/* It is the lowest view's edge that counts, or the rim of a minimap would scroll the world. */
tp_vec2 tpi_edge_of(const tpi_views *views, tpi_screen_point point, float band) {
    for (unsigned left = point.known && point.inside && !point.locked ? views->present : 0; left; left &= left - 1) {
        const tp_viewport *viewport = &views->viewports[tpi_lowest_bit(left)];
        if (!area_holds(viewport, point.at)) continue;
        tp_vec2 at = tp_window_to_view(viewport, point.at);
        return (tp_vec2){outwards(at.x, viewport->size.x, band), -outwards(at.y, viewport->size.y, band)};
    }
    return (tp_vec2){0};
}

static double scaled_distance(tp_vec2 from, tp_vec2 to, tp_vec2 scale) {
    double x = ((double)to.x - from.x) / scale.x, y = ((double)to.y - from.y) / scale.y;
    return sqrt(x * x + y * y);
}

double tpi_design_distance(const tpi_views *views, int view, tp_vec2 from, tp_vec2 to) {
    const tp_viewport *viewport = &views->viewports[view];
    return scaled_distance(from, to, viewport->valid ? viewport->scale : (tp_vec2){1, 1});
}

double tpi_finger_distance(const tp_input *input, tp_vec2 from, tp_vec2 to) {
    int view = tpi_locate(&input->views, (tpi_screen_point){.at = from, .known = true}, 0).view;
    float scale = input->map.devices.window_scale;
    double design = tpi_design_distance(&input->views, view, from, to);
    double on_glass = scaled_distance(from, to, (tp_vec2){scale, scale});
    return design < on_glass ? design : on_glass;
}
