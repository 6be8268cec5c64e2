#include "actions.h"

static tp_button_action add_key(tp_input *input, const char *name, const char *title, const char *key,
                                const char *other, const char *pad) {
    return tp_add_button(input, &(tp_action_desc){
                                    .name = name,
                                    .title = title,
                                    .bindings = {{.control = key}, {.control = pad}, {.control = other}},
                                });
}

static tp_button_action add_menu_step(tp_input *input, const char *name, const char *const controls[4]) {
    tp_action_desc desc = {.name = name, .context = "menu", .fixed = true};
    for (int i = 0; i < 4; i++) {
        desc.bindings[i] = (tp_binding){.control = controls[i], .repeat_delay = 24, .repeat_interval = 8};
    }
    return tp_add_button(input, &desc);
}

static void declare_menu(tp_input *input, village_actions *actions) {
    static const char *const up[] = {"key.arrow_up", "key.w", "pad.dpad_up", "pad.stick_left.up"};
    static const char *const down[] = {"key.arrow_down", "key.s", "pad.dpad_down", "pad.stick_left.down"};
    static const tp_action_desc accept = {
        .name = "accept",
        .context = "menu",
        .fixed = true,
        .bindings = {{.control = "key.e"}, {.control = "key.enter"}, {.control = "key.space"}, {.control = "pad.a"}},
    };
    static const tp_action_desc back = {
        .name = "back",
        .context = "menu",
        .fixed = true,
        .bindings = {{.control = "key.escape"}, {.control = "pad.b"}, {.control = "pad.start"}},
    };
    tp_add_context(input, &(tp_context_desc){.name = "menu"});
    actions->up = add_menu_step(input, "up", up);
    actions->down = add_menu_step(input, "down", down);
    actions->accept = tp_add_button(input, &accept);
    actions->back = tp_add_button(input, &back);
    actions->choose = tp_add_kind(input, "choose");
    actions->highlight = tp_add_kind(input, "highlight");
}

village_actions declare_actions(tp_input *input) {
    static const tp_action_desc move = {
        .name = "move",
        .title = "Walk",
        .bindings =
            {
                {.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
                {.up = "key.arrow_up", .down = "key.arrow_down", .left = "key.arrow_left", .right = "key.arrow_right"},
                {.control = "pad.stick_left"},
                {.up = "pad.dpad_up", .down = "pad.dpad_down", .left = "pad.dpad_left", .right = "pad.dpad_right"},
            },
    };
    static const tp_action_desc pause = {
        .name = "pause",
        .bindings = {{.control = "key.escape", .fixed = true},
                     {.control = "pad.start", .fixed = true},
                     {.control = "key.p"}},
    };
    village_actions actions = {0};
    tp_set_pointer(input, &(tp_pointer_desc){.click = TP_CLICK_USE, .hover = true});
    actions.move = tp_add_vec2(input, &move);
    actions.use = add_key(input, "use", "Talk or pick", "key.e", "key.enter", "pad.a");
    actions.swing = add_key(input, "swing", "Swing the stick", "key.space", NULL, "pad.x");
    actions.basket = add_key(input, "basket", "Basket", "key.b", "key.i", "pad.y");
    actions.pause = tp_add_button(input, &pause);
    actions.resume = add_key(input, "resume", "Continue a saved game", "key.c", NULL, "pad.back");
    actions.villager = tp_add_kind(input, "villager");
    actions.berry = tp_add_kind(input, "prop:berry");
    actions.boar = tp_add_kind(input, "boar");
    declare_menu(input, &actions);
    return actions;
}

void follow_screen(tp_input *input, const village *game) {
    bool in_menu = game->state.screen != SCREEN_TITLE && game->state.screen != SCREEN_PLAY;
    tp_set_context(input, tp_find_context(input, "menu", NULL), in_menu);
}
