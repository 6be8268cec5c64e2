/* Squad: a small strategy game, to show selection, hover, drags and several views. */
#include <stdio.h>

#include "playtest.h"
#include "shell.h"

extern const shell_view squad_view;

static tp_button_action add_key(tp_input *input, const char *name, const char *key, const char *pad) {
    return tp_add_button(input, &(tp_action_desc){.name = name, .bindings = {{.control = key}, {.control = pad}}});
}

/* The camera's actions are local, so they never reach the rules or a replay. */
static squad_actions declare_actions(tp_input *input) {
    const tp_action_desc pan = {
        .name = "pan",
        .local = true,
        .bindings =
            {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
             {.up = "key.arrow_up", .down = "key.arrow_down", .left = "key.arrow_left", .right = "key.arrow_right"},
             {.control = "pad.stick_right"}},
    };
    const tp_action_desc edge = {.name = "edge", .local = true, .bindings = {{.control = "mouse.edge"}}};
    const tp_action_desc zoom = {.name = "zoom",
                                 .local = true,
                                 .bindings = {{.control = "mouse.wheel.y"},
                                              {.negative = "pad.trigger_left",
                                               .positive = "pad.trigger_right",
                                               .analog = true,
                                               .scale = {8},
                                               .per_second = true}}};
    squad_actions actions;
    actions.select_all = add_key(input, "select_all", "key.q", "pad.x");
    actions.charge = add_key(input, "charge", "key.e", "pad.y");
    actions.halt = add_key(input, "halt", "key.h", "pad.shoulder_left");
    actions.again = add_key(input, "again", "key.enter", "pad.start");
    actions.pan = tp_add_vec2(input, &pan);
    actions.edge = tp_add_vec2(input, &edge);
    actions.zoom = tp_add_axis(input, &zoom);
    return actions;
}

int main(int argc, char **argv) {
    static squad game;
    tp_error error;
    game.grid = valley_grid(&error);
    if (!game.grid) {
        fprintf(stderr, "squad: %s\n", error.message);
        return 1;
    }
    tp_input *input = tp_input_create(&(tp_input_desc){
        .pointer = {.click = TP_CLICK_SELECT, .button_mask = TP_MASK_LEFT | TP_MASK_RIGHT, .hover = true, .drag = true},
        .log = shell_log(),
    });
    if (input) {
        game.actions = declare_actions(input);
        tp_set_pad_cursor(input, &(tp_pad_cursor_desc){0}, NULL);
        for (int kind = 0; kind < ROLE_COUNT; kind++) game.kinds[kind] = tp_add_kind(input, roles[kind].name);
        for (int card = 0; card < CARD_COUNT; card++) game.cards[card] = tp_add_kind(input, roles[card].card);
    }
    tp_game rules = squad_playtest(&game);
    int status = shell_main(input, &rules, SHELL_VIEW(squad_view), argc, argv);
    tp_grid_destroy(game.grid);
    return status;
}
