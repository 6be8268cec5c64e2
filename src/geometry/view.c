/* Fits a view to a window, and converts between their pixels. */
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
    return check_view_layout(view, error) && tpi_camera_settle(&trial, error);
}

static void place_picture(tp_viewport *viewport, tp_dvec2 size, tp_fit fit) {
    tp_dvec2 area = {viewport->area.width, viewport->area.height};
    tp_dvec2 extent = area;
    bool wider = area.x * size.y > area.y * size.x;
    double whole = floor(tpi_lesser(area.x / size.x, area.y / size.y));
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
    return tpi_camera_settle(&viewport, NULL) ? viewport : unusable;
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
