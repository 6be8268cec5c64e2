#include "menus.h"

#include <stdio.h>

#include <tickpoint/json.h>

#include "players.h"

enum { LISTEN_TICKS = 6 * 60 };

static tp_button_action add_step(tp_input *input, const char *name, const char *const controls[4]) {
    tp_action_desc desc = {.name = name, .context = "menu", .local = true};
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
                                           .bindings = {{.control = key}, {.control = pad}, {.control = other}}});
}

static void report(menus *m, const char *what, const tp_error *error) {
    snprintf(m->note, sizeof m->note, "%s: %s", what, error->message);
    tp_log_write(&tp_input_settings(m->input)->log, "%s: %s", error->place, error->message);
}

void menus_open(menus *m, tp_input *input, const arena_actions *actions) {
    m->input = input;
    m->actions = actions;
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
    m->desc.disabled = m->disabled;

    for (int player = 0; player < PLAYERS; player++) {
        tp_error error;
        const char *path = m->saved_paths[player];
        if (path[0] && !tp_load_bindings(input, player, path, &error)) report(m, "Your controls didn't load", &error);
    }
}

int find_binding(const tp_input *input, int player, tp_action action, bool on_pad, tp_binding *binding) {
    tp_binding_list list;
    int count = tp_get_bindings(input, player, action, &list);
    int slot = 0;
    while (slot < count && ((tp_binding_devices(&list.bindings[slot]) & TP_DEVICE_PADS) != 0) != on_pad) slot++;
    *binding = slot < count ? list.bindings[slot] : (tp_binding){0};
    return slot;
}

const char *menus_bound_label(const menus *m, const menu_row *row, char label[TP_LABEL_SIZE]) {
    tp_binding whole;
    int slot = find_binding(m->input, m->player, row->action, m->on_pad, &whole);
    return tp_slot_label(m->input, &(tp_rebind_desc){m->player, row->action, slot, row->part}, label);
}

static void add_row(menus *m, menu_row row) {
    m->disabled[m->desc.rows] = row.job == ROW_ONE_PLAYER && !tp_get_devices(m->input, 1);
    m->rows[m->desc.rows++] = row;
}

static void list_controls(menus *m) {
    const arena_actions *actions = m->actions;
    if (m->on_pad) {
        add_row(m, (menu_row){ROW_REBIND, "Move", actions->move.action});
        add_row(m, (menu_row){ROW_REBIND, "Aim", actions->aim.action});
    } else {
        add_row(m, (menu_row){ROW_REBIND, "Move up", actions->move.action, TP_PART_UP});
        add_row(m, (menu_row){ROW_REBIND, "Move down", actions->move.action, TP_PART_DOWN});
        add_row(m, (menu_row){ROW_REBIND, "Move left", actions->move.action, TP_PART_LEFT});
        add_row(m, (menu_row){ROW_REBIND, "Move right", actions->move.action, TP_PART_RIGHT});
    }
    add_row(m, (menu_row){ROW_REBIND, "Fire", actions->fire.action});
    add_row(m, (menu_row){ROW_REBIND, "Dash", actions->dash.action});
    add_row(m, (menu_row){ROW_REBIND, "Swing", actions->swing.action});
    add_row(m, (menu_row){ROW_RESET, "Reset all"});
    add_row(m, (menu_row){ROW_BACK, "Back"});
}

static void list_rows(menus *m) {
    m->desc.rows = 0;
    m->on_pad = (tp_last_device(m->input, m->player) & TP_DEVICE_PADS) != 0;
    if (m->screen == PAUSED) {
        add_row(m, (menu_row){ROW_RESUME, "Resume"});
        add_row(m, (menu_row){ROW_CONTROLS, "Controls"});
        add_row(m, (menu_row){ROW_ONE_PLAYER, "Back to one player"});
        add_row(m, (menu_row){ROW_QUIT, "Quit"});
    } else {
        list_controls(m);
    }
    if (m->menu.row >= m->desc.rows) m->menu.row = m->desc.rows - 1;
}

static void show(menus *m, menu_screen screen) {
    m->screen = screen;
    m->menu = (tp_menu){0};
    if (screen == PLAYING) m->note[0] = '\0';
    tp_set_context(m->input, m->context, screen != PLAYING);
}

static void save(menus *m) {
    tp_error error;
    const char *path = m->saved_paths[m->player];
    snprintf(m->note, sizeof m->note, path[0] ? "Saved" : "Changed for this run only");
    if (path[0] && !tp_save_bindings(m->input, m->player, path, &error)) report(m, "Not saved", &error);
}

static void listen(menus *m, const menu_row *row) {
    tp_binding present;
    tp_capture_desc capture = {
        .where = {m->player, row->action, find_binding(m->input, m->player, row->action, m->on_pad, &present),
                  row->part, TP_CLASH_SWAP},
        .devices = m->on_pad ? TP_DEVICE_PADS : TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE,
        /* These also pause, so nothing can take the way back to this screen. */
        .cancel = {"key.escape", "pad.start"},
        .timeout = LISTEN_TICKS,
    };
    tp_error error;
    if (tp_capture_start(m->input, &capture, &error)) {
        m->screen = LISTENING;
    } else {
        report(m, "Can't change it", &error);
    }
}

static void reset(menus *m) {
    tp_error error;
    if (tp_reset_bindings(m->input, m->player, (tp_action){0}, &error)) {
        save(m);
    } else {
        report(m, "Not reset", &error);
    }
}

static void choose(menus *m, const menu_row *row) {
    switch (row->job) {
    case ROW_RESUME: show(m, PLAYING); break;
    case ROW_CONTROLS: show(m, REBINDING); break;
    case ROW_ONE_PLAYER:
        merge_players(m->input);
        show(m, PLAYING);
        break;
    case ROW_QUIT: m->quit = true; break;
    case ROW_REBIND: listen(m, row); break;
    case ROW_RESET: reset(m); break;
    case ROW_BACK: show(m, PAUSED); break;
    }
}

static void follow_capture(menus *m) {
    /* The Cancel button sends the only command there is on this screen. The mouse and fingers are player one's. */
    if (tp_local_frame(m->input, 0)->command.kind.hash) tp_capture_cancel(m->input);
    tp_capture_state state = tp_get_capture(m->input)->state;
    if (state == TP_CAPTURE_LISTENING) return;
    m->screen = REBINDING;
    m->note[0] = '\0';
    if (state == TP_CAPTURE_BOUND) save(m);
}

static void obey(menus *m, int player) {
    const tp_frame *frame = tp_local_frame(m->input, player);
    if (m->screen == PLAYING) {
        if (!tp_pressed(frame, m->pause)) return;
        m->player = player;
        show(m, PAUSED);
    } else if (m->screen != LISTENING) {
        tp_menu_result result = tp_menu_step(&m->menu, frame, &m->desc);
        if (result.cancelled) show(m, m->screen == PAUSED ? PLAYING : PAUSED);
        if (result.chosen) choose(m, &m->rows[result.row]);
    }
    if (m->screen != LISTENING) list_rows(m);
}

bool menus_step(menus *m) {
    if (m->screen == LISTENING) {
        follow_capture(m);
        return false;
    }
    /* The tick that pauses still steps, or a press that came with it would be lost. */
    bool playing = m->screen == PLAYING;
    for (int player = 0; player < PLAYERS; player++) obey(m, player);
    return playing;
}
