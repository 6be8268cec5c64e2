#include "controls.h"

#include <tickpoint/json.h>

static tp_button_action add_local(tp_input *input, const char *context, const char *name, const char *key,
                                  const char *pad) {
    return tp_add_button(
        input, &(tp_action_desc){
                   .name = name, .context = context, .local = true, .bindings = {{.control = key}, {.control = pad}}});
}

controls controls_declare(tp_input *input, game *played) {
    played->run = tp_add_axis(input, &(tp_action_desc){.name = "run",
                                                       .bindings = {{.negative = "key.a", .positive = "key.d"},
                                                                    {.control = "pad.stick_left.x"}}});
    played->jump = tp_add_button(
        input, &(tp_action_desc){.name = "jump", .bindings = {{.control = "key.space"}, {.control = "pad.a"}}});
    controls self = {
        .input = input,
        .slots = {{.action = played->run.action, .part = TP_PART_NEGATIVE, .clash = TP_CLASH_SWAP},
                  {.action = played->run.action, .part = TP_PART_POSITIVE, .clash = TP_CLASH_SWAP},
                  {.action = played->jump.action, .clash = TP_CLASH_SWAP}},
        .menu_desc = {.rows = MENU_ROWS},
    };
    self.open = add_local(input, "game", "controls", "key.escape", "pad.start");
    self.screen = tp_add_context(input, &(tp_context_desc){.name = "screen", .modal = true});
    self.menu_desc.up = add_local(input, "screen", "up", "key.arrow_up", "pad.dpad_up");
    self.menu_desc.down = add_local(input, "screen", "down", "key.arrow_down", "pad.dpad_down");
    self.menu_desc.confirm = add_local(input, "screen", "accept", "key.enter", "pad.a");
    self.menu_desc.cancel = add_local(input, "screen", "back", "key.escape", "pad.b");
    self.menu_desc.choose = tp_add_kind(input, "choose");
    self.menu_desc.highlight = tp_add_kind(input, "highlight");
    return self;
}

void controls_load(controls *self, const char *folder) {
    if (snprintf(self->path, sizeof self->path, "%sbindings.json", folder) >= (int)sizeof self->path) self->path[0] = 0;
    tp_error error;
    if (self->path[0] && !tp_load_bindings(self->input, 0, self->path, &error)) {
        fprintf(stderr, "%s: %s\n", error.place, error.message);
    }
}

static void save(const controls *self) {
    tp_error error;
    if (self->path[0] && !tp_save_bindings(self->input, 0, self->path, &error)) {
        fprintf(stderr, "%s: %s\n", error.place, error.message);
    }
}

bool controls_tick(controls *self, tp_frame *frame) {
    tp_input *input = self->input;
    *frame = tp_tick(input);
    const tp_frame *local = tp_local_frame(input, 0);
    if (!tp_context_active(input, 0, self->screen)) {
        if (tp_pressed(local, self->open)) tp_set_context(input, self->screen, true);
        return true;
    }
    if (tp_get_capture(input)->just_ended && tp_get_capture(input)->state == TP_CAPTURE_BOUND) save(self);
    tp_menu_result result = tp_menu_step(&self->menu, local, &self->menu_desc);
    if (result.cancelled || (result.chosen && result.row == RESUME_ROW)) {
        tp_set_context(input, self->screen, false);
    } else if (result.chosen && result.row == RESET_ROW) {
        if (tp_reset_bindings(input, 0, (tp_action){0}, NULL)) save(self);
    } else if (result.chosen) {
        tp_capture_start(input,
                         &(tp_capture_desc){.where = self->slots[result.row],
                                            .devices = TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE,
                                            .timeout = 5 * 60},
                         NULL);
    }
    return false;
}
