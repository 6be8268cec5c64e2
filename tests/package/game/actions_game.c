/* A game that uses only actions. */
#include <stdio.h>

#include <tickpoint/tickpoint.h>

int main(void) {
    tp_input *input = tp_input_create(NULL);
    if (!input) return 1;
    tp_action_desc keys = {.name = "move", .bindings = {{.negative = "key.a", .positive = "key.d"}}};
    tp_axis_action move = tp_add_axis(input, &keys);
    tp_button_action jump = tp_add_button(input, &(tp_action_desc){.name = "jump", .bindings = {{"key.space"}}});

    tp_event space = tp_control_event(tp_find_control("key.space", NULL), 1, 0);
    tp_push(input, &space);
    tp_frame frame = tp_tick(input);
    if (tp_pressed(&frame, jump) && tp_axis_value(&frame, move) == 0) puts("jumped");
    tp_input_destroy(input);
    return 0;
}
