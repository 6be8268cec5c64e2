#include <tickpoint/mouse_system.h>

#include <assert.h>
#include <string.h>

void tp_mouse_system_init(tp_mouse_system *system, const tp_input *input) {
    assert(input);
    *system = (tp_mouse_system){.name = "mouse", .priority = 1, .enabled = true, .input = input};
}

static bool mouse_button_is_down(const tp_input *input, uint8_t number) {
    return tp_control_down(input, tp_event_control(&(tp_event){.type = TP_EVENT_BUTTON, .button = {number, true}}));
}

void tp_mouse_system_update(const tp_mouse_system *system, void *components, size_t count, size_t stride) {
    if (!system->enabled || !system->input) return;
    tp_mouse mouse = tp_get_mouse(system->input);
    tp_mouse_component component;
    memset(&component, 0, sizeof component); /* the padding too, for games that hash their components */
    component.desktop = mouse.desktop;
    component.window = mouse.position;
    component.wheel = mouse.steps;
    component.left = mouse_button_is_down(system->input, TP_MOUSE_LEFT);
    component.right = mouse_button_is_down(system->input, TP_MOUSE_RIGHT);
    component.middle = mouse_button_is_down(system->input, TP_MOUSE_MIDDLE);

    if (stride == 0) stride = sizeof component;
    assert(stride >= sizeof component);
    for (size_t i = 0; i < count; i++) memcpy((char *)components + i * stride, &component, sizeof component);
}

void tp_mouse_system_destroy(tp_mouse_system *system) {
    system->enabled = false;
    system->input = NULL;
}
