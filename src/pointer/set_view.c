/* Apart from the rest, so that only a game which sets a view links cameras and picking. */
#include "pointer/views.h"

bool tpi_set_view(tpi_views *views, int index, const tp_view *view, const tp_scene *scene, tp_error *error) {
    assert(index >= 0 && index < TP_MAX_VIEWS);
    if (!view) {
        views->present &= ~(1U << index);
        views->viewports[index] = (tp_viewport){.valid = false};
        return true;
    }
    if (!tp_view_check(view, error)) return false;
    views->fit = tp_view_fit;
    views->pick = tp_scene_pick;
    views->present |= 1U << index;
    views->views[index] = *view;
    views->scenes[index] = scene ? *scene : (tp_scene){0};
    views->viewports[index] = tp_view_fit(view, views->window);
    return true;
}
