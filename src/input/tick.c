/* One tick: devices, UI, actions, then the world pointer. */
#include <stddef.h>
#include <string.h>

#include "input/input.h"

void tpi_take_in(tp_input *input) {
    tpi_devices_take_in(&input->devices);
    tp_vec2 window = input->devices.window, fitted = input->pointer.views.window;
    if (window.x != fitted.x || window.y != fitted.y) tpi_fit_views(&input->pointer.views, window);
}

/* The first player with the mouse, or else with touch, or -1. */
static int player_with_pointer(const tp_input *input) {
    int with_touch = -1;
    for (int player = 0; player < input->settings.players; player++) {
        if (input->map.players[player].devices & TP_DEVICE_MOUSE) return player;
        if (with_touch < 0 && (input->map.players[player].devices & TP_DEVICE_TOUCH)) with_touch = player;
    }
    return with_touch;
}

static void resolve_actions(tp_input *input, int pointer_player) {
    tpi_ui_press presses[TPI_MOST_GRIPS];
    tpi_screen screen = {.pointer_player = pointer_player, .presses = presses, .press_count = input->ui.grip_count};
    for (int i = 0; i < screen.press_count; i++) {
        presses[i] = (tpi_ui_press){input->ui.grips[i].action, input->ui.grips[i].fresh};
    }
    if (input->pointer.cursor.known) {
        const tpi_views *views = &input->pointer.views;
        tpi_spot spot = tpi_spot_of(&input->devices.mouse);
        screen.cursor = tpi_position_of(views, input->pointer.cursor);
        if (input->devices.focused) screen.edge = tpi_edge_of(views, spot, input->settings.tuning.edge_distance);
    }
    tpi_resolve(&input->map, &screen);
}

static bool ui_covers_spot(const void *ui, tpi_spot spot) {
    return tpi_ui_covers(ui, spot);
}

static bool mouse_is_in_hand(const tpi_devices *devices, tp_devices own) {
    int last = tpi_last_used(devices, own & (TP_DEVICE_PADS | TP_DEVICE_MOUSE));
    bool screen_pad_since = (own & TP_DEVICE_TOUCH) && devices->screen_pad_used > devices->used[TPI_MOUSE];
    return (last < 0 || last == TPI_MOUSE) && !screen_pad_since;
}

static void clear_pointer_fields(tp_input *input) {
    for (int player = 0; player < input->settings.players; player++) {
        tp_frame *frames = input->map.players[player].frames;
        memset((char *)frames + offsetof(tp_frame, point), 0, offsetof(tp_frame, absent) - offsetof(tp_frame, point));
        frames[1].command = frames[0].command;
    }
}

static void show_hand(tp_input *input) {
    const tp_region *region = input->ui.hovered > input->ui.backdrop ? &input->ui.regions[input->ui.hovered] : NULL;
    bool hand = region ? region->press.id || region->command.kind.hash : input->pointer.over_usable;
    if (hand != input->shows_hand) atomic_store(&input->requests.hand, hand);
    input->shows_hand = hand;
}

static void resolve_pointer(tp_input *input, int pointer_player) {
    const tp_pointer_desc *settings = &input->settings.pointer;
    bool in_use = settings->aim || settings->click != TP_CLICK_NONE || settings->hover || settings->drag ||
                  input->pointer.gesture_count || input->ui.in_use;
    if (!in_use && !input->frames_have_pointer) return;
    input->frames_have_pointer = in_use;
    clear_pointer_fields(input);

    tpi_player *player = &input->map.players[pointer_player < 0 ? 0 : pointer_player];
    tpi_pointer_access access = {.blocked =
                                     pointer_player < 0 || tpi_world_is_blocked(player) || input->ui.backdrop >= 0,
                                 .mouse_in_hand = mouse_is_in_hand(&input->devices, player->devices),
                                 .covered = ui_covers_spot,
                                 .ui = &input->ui};
    tpi_pointer_tick(&input->pointer, &access, &player->frames[0]);
    for (int local = 0; local < 2 && pointer_player >= 0; local++) {
        player->frames[local].command = input->ui.commands[local].sent;
    }
    show_hand(input);
}

tp_frame tp_tick(tp_input *input) {
    tpi_take_in(input);
    int pointer_player = player_with_pointer(input);
    bool world_blocked = pointer_player >= 0 && tpi_world_is_blocked(&input->map.players[pointer_player]);
    if (tpi_ui_is_touched(&input->ui)) tpi_ui_hear_fingers(&input->ui, world_blocked);
    if (input->ui.in_use || input->devices.presses_part_spans) tpi_ui_judge_spans(&input->ui);
    tpi_apply_new_owners(&input->map);
    tpi_devices_begin_tick(&input->devices);

    if (input->pointer.cursor.known || tpi_spot_of(&input->devices.mouse).known) tpi_pointer_locate(&input->pointer);
    if (input->ui.in_use) tpi_ui_tick(&input->ui);
    resolve_actions(input, pointer_player);
    resolve_pointer(input, pointer_player);
    input->map.capture.shown.just_ended = false;
    if (input->map.capture.shown.state == TP_CAPTURE_LISTENING) input->map.step_capture(&input->map);

    tpi_devices_end_tick(&input->devices);
    return input->map.players[0].frames[0];
}

const tp_frame *tp_player_frame(const tp_input *input, int player) {
    return &tpi_reader_for(&input->map, player).player->frames[0];
}

const tp_frame *tp_local_frame(const tp_input *input, int player) {
    return &tpi_reader_for(&input->map, player).player->frames[1];
}
