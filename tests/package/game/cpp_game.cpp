#include <cstdio>
#include <memory>

#include <tickpoint/tickpoint.h>

int main() {
    std::unique_ptr<tp_input, decltype(&tp_input_destroy)> input(tp_input_create({.tick_rate = 30}), tp_input_destroy);
    if (!input) return 1;
    tp_button_action jump = tp_add_button(input.get(), {.name = "jump", .bindings = {{.control = "key.space"}}});

    tp_push(input.get(), tp_control_event(tp_find_control("key.space", nullptr), 1, 0));
    tp_frame frame = tp_tick(input.get());
    if (tp_pressed(&frame, jump)) std::puts("jumped");
}
