#include "menus.h"

#include <stdio.h>

#include <tickpoint/json.h>

#include "players.h"

static tp_button_action add_step(tp_input *input, const char *name, const char *const controls[4]) {
    tp_action_desc desc = {.name = name, .context = "menu", .local = true, .fixed = true};
    for (int i = 0; i < 4; i++)
        desc.bindings[i] = (tp_binding){.control = controls[i], .repeat_delay = 24, .repeat_interval = 7};
    return tp_add_button(input, &desc);
}

static tp_button_action add_local(tp_input *input, const char *name, const char *context, const char *key,
                                  const char *pad, const char *other) {
    return tp_add_button(input,
                         &(tp_action_desc){.name = name,
                                           .context = context,
                                           .local = true,
                                           .fixed = true,
                                           .bindings = {{.control = key}, {.control = pad}, {.control = other}}});
}

static void report(menus *m, const char *what, const tp_error *error) {
    snprintf(m->note, sizeof m->note, "%s: %s", what, error->message);
    tp_log_write(&tp_input_settings(m->input)->log, "%s: %s", error->place, error->message);
}

void menus_open(menus *m, tp_input *input) {
    m->input = input;
    m->pause = add_local(input, "pause", "game", "key.escape", "pad.start", NULL);
    m->context = tp_add_context(input, &(tp_context_desc){.name = "menu", .modal = true});
    m->desc.up =
        add_step(input, "menu_up", (const char *[]){"key.arrow_up", "key.w", "pad.dpad_up", "pad.stick_left.up"});
    m->desc.down = add_step(input, "menu_down",
                            (const char *[]){"key.arrow_down", "key.s", "pad.dpad_down", "pad.stick_left.down"});
    m->desc.confirm = add_local(input, "accept", "menu", "key.enter", "pad.a", "key.space");
    m->desc.cancel = add_local(input, "back", "menu", "key.escape", "pad.b", "pad.start");
    m->desc.choose = tp_kind_named("choose");
    m->desc.highlight = tp_kind_named("highlight");
    m->desc.rows = PAUSE_ROWS;
    m->desc.disabled = m->disabled;
    m->controls = tp_screen_create(input, &(tp_screen_desc){.open = {"none"}});

    for (int player = 0; player < PLAYERS; player++) {
        tp_error error;
        const char *path = m->saved_paths[player];
        if (path[0] && !tp_load_bindings(input, player, path, &error)) report(m, "Your controls didn't load", &error);
    }
}

void menus_close(menus *m) {
    tp_screen_destroy(m->controls);
}

static void show(menus *m, menu_screen screen) {
    m->screen = screen;
    if (screen == PLAYING) m->menu = (tp_menu){0};
    tp_set_context(m->input, m->context, screen != PLAYING);
    if (screen == REBINDING) tp_screen_open(m->controls, m->player);
}

static void save(menus *m, int player) {
    tp_error error;
    const char *path = m->saved_paths[player];
    m->note[0] = '\0';
    if (path[0] && !tp_save_bindings(m->input, player, path, &error)) report(m, "Not saved", &error);
}

static void obey(menus *m, int player) {
    const tp_frame *frame = tp_local_frame(m->input, player);
    m->disabled[ROW_ONE_PLAYER] = !tp_get_devices(m->input, 1);
    if (m->screen == PLAYING) {
        if (!tp_pressed(frame, m->pause)) return;
        m->player = player;
        show(m, PAUSED);
    } else if (m->screen == PAUSED) {
        tp_menu_result result = tp_menu_step(&m->menu, frame, &m->desc);
        if (result.chosen && result.row == ROW_ONE_PLAYER) merge_players(m->input);
        m->quit = result.chosen && result.row == ROW_QUIT;
        if (result.chosen || result.cancelled)
            show(m, result.chosen && result.row == ROW_CONTROLS ? REBINDING : PLAYING);
    }
}

bool menus_step(menus *m) {
    tp_screen_status controls = tp_screen_step(m->controls);
    if (controls.save) save(m, controls.player);
    if (controls.paused) {
        if (!controls.open) show(m, PAUSED);
        return false;
    }
    /* The tick that pauses still steps, or a press that came with it would be lost. */
    bool playing = m->screen == PLAYING;
    for (int player = 0; player < PLAYERS && !m->quit; player++) obey(m, player);
    return playing;
}
