#include "players.h"

void seat_players(seating *seats, tp_input *input, const arena_actions *actions) {
    const tp_frame *first = tp_player_frame(input, 0);
    seats->first_has_played |= tp_action_held(first, actions->move.action) || tp_held(first, actions->fire);
    tp_devices pads = tp_free_presses(input) & TP_DEVICE_PADS;
    if (pads && !seats->first_has_played) {
        tp_devices lowest = pads & (~pads + 1);
        tp_set_devices(input, 0, tp_get_devices(input, 0) | lowest);
        seats->first_has_played = true;
    } else {
        tp_join(input);
    }
}

void merge_players(tp_input *input) {
    /* A pad that player one had before is freed, so that someone can join again. */
    tp_set_devices(input, 0, (tp_get_devices(input, 0) & ~(tp_devices)TP_DEVICE_PADS) | tp_get_devices(input, 1));
    tp_set_devices(input, 1, 0);
}

void rumble_players(tp_input *input, const arena *game) {
    /* The latest request wins, and a hero is hurt last in a step. */
    for (const happening *what = game->happenings; what < game->happenings + game->happening_count; what++) {
        if (what->type == KILLED) tp_rumble(input, what->player, 0, 0.3f, 0.06f);
        if (what->type == HURT) tp_rumble(input, what->player, 0.9f, 0.6f, 0.3f);
    }
}
