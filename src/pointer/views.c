#include "pointer/views.h"

#include "geometry/bare_view.h"

static tp_viewport fit_bare_window(const tp_view *view, tp_vec2 window) {
    (void)view;
    return tpi_bare_viewport(window);
}

static tp_pick pick_bare_window(const tp_scene *scene, const tp_viewport *viewport, tp_vec2 at) {
    (void)scene;
    (void)viewport;
    return (tp_pick){.has_point = true, .point = tp_to_point(at.x, at.y)};
}

void tpi_views_init(tpi_views *views, tp_vec2 window) {
    views->fit = fit_bare_window;
    views->pick = pick_bare_window;
    views->window = window;
    views->present = 1;
    views->viewports[0] = tpi_bare_viewport(window);
}

void tpi_fit_views(tpi_views *views, tp_vec2 window) {
    views->window = window;
    for (int i = 0; i < TP_MAX_VIEWS; i++) {
        if (views->present >> i & 1) views->viewports[i] = views->fit(&views->views[i], window);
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

tpi_place tpi_place_of(const tpi_views *views, tpi_spot spot, int fallback) {
    /* The cursor may have been over a minimap when it was locked, but it is the main view that the player turns. */
    tpi_place place = {.view = view_or_lowest(views, spot.locked ? 0 : fallback), .at = spot.at};
    if (!spot.known) return place;
    for (unsigned left = spot.locked ? 0 : views->present; left; left &= left - 1) {
        if (area_holds(&views->viewports[tpi_lowest_bit(left)], spot.at)) place.view = (int)tpi_lowest_bit(left);
    }
    const tp_viewport *viewport = &views->viewports[place.view];
    if (spot.locked) place.at = tp_view_to_window(viewport, (tp_vec2){viewport->size.x / 2, viewport->size.y / 2});
    place.known = viewport->valid;
    place.in_picture = spot.inside && tp_viewport_contains(viewport, place.at);
    return place;
}

tp_pick tpi_pick_at(const tpi_views *views, tpi_place place) {
    if (!place.known) return (tp_pick){.has_point = false};
    return views->pick(&views->scenes[place.view], &views->viewports[place.view], place.at);
}

tp_position tpi_position_of(const tpi_views *views, tpi_place place) {
    const tp_viewport *viewport = &views->viewports[place.view];
    if (!place.known) return (tp_position){.window = {0, 0}};
    return (tp_position){place.at, tp_window_to_view(viewport, place.at), viewport->size};
}

static float outwards(float at, float size, float band) {
    return (float)(at >= size - band) - (float)(at <= band);
}

/* It is the lowest view's edge that counts, or the rim of a minimap would scroll the world. */
tp_vec2 tpi_edge_of(const tpi_views *views, tpi_spot spot, float band) {
    for (unsigned left = spot.known && spot.inside && !spot.locked ? views->present : 0; left; left &= left - 1) {
        const tp_viewport *viewport = &views->viewports[tpi_lowest_bit(left)];
        if (!area_holds(viewport, spot.at)) continue;
        tp_vec2 at = tp_window_to_view(viewport, spot.at);
        return (tp_vec2){outwards(at.x, viewport->size.x, band), -outwards(at.y, viewport->size.y, band)};
    }
    return (tp_vec2){0};
}
