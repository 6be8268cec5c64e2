/* The calls of ui.h and pointer.h: what the game says is on the screen. */
#include "input/input.h"

static bool presses_only_buttons(const tp_input *input, const tp_region *region) {
    const tp_action pressed[] = {region->press, region->right_press, region->scroll_up, region->scroll_down};
    for (size_t i = 0; i < sizeof pressed / sizeof pressed[0]; i++) {
        if (pressed[i].id && tpi_action_of(&input->map, pressed[i])->type != TP_TYPE_BUTTON) return false;
    }
    return true;
}

bool tp_set_regions(tp_input *input, const tp_region *regions, int count, tp_error *error) {
    for (int i = 0; i < count && count <= TP_MAX_REGIONS; i++) {
        if (presses_only_buttons(input, &regions[i])) continue;
        tp_fail(error, TP_ERROR_INVALID, NULL, "a region can press only a button action");
        return tp_fail_at(error, "regions[%d]", i);
    }
    return tpi_set_regions(&input->ui, regions, count, error);
}

int tp_hovered_region(const tp_input *input) {
    return input->ui.hovered;
}

void tp_claim(tp_input *input, bool pointer, bool keyboard) {
    input->ui.in_use = true;
    input->ui.pointer_claimed = pointer;
    input->ui.keyboard_claimed = keyboard;
}

bool tp_set_view(tp_input *input, int index, const tp_view *view, const tp_scene *scene, tp_error *error) {
    return tpi_set_view(&input->pointer.views, index, view, scene, error);
}

const tp_viewport *tp_get_viewport(const tp_input *input, int index) {
    assert(index >= 0 && index < TP_MAX_VIEWS);
    return &input->pointer.views.viewports[index];
}

tp_pointer_state tp_get_pointer(const tp_input *input) {
    const tpi_pointer *pointer = &input->pointer;
    tp_pointer_state state = pointer->drag;
    state.view = pointer->cursor.view;
    state.at = tpi_position_of(&pointer->views, pointer->cursor).view;
    state.over_world = pointer->cursor.in_picture && !tpi_ui_covers(&input->ui, tpi_spot_of(&input->devices.mouse));
    return state;
}
