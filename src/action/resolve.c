/* One tick of the actions, for every player. */
#include <string.h>

#include "action/map.h"

static void drop_presses_of_old_owners(tpi_map *map) {
    tpi_latch *latch = &map->devices->latch;
    for (int i = 0; i < latch->count; i++) {
        const tpi_change *change = &latch->changes[i];
        if (change->down && change->waited && change->owner != tpi_owner_of(map, change)) {
            i -= tpi_latch_forget(latch, i);
        }
    }
}

void tpi_apply_new_owners(tpi_map *map) {
    bool any = false;
    for (int index = 0; index < map->player_count; index++) {
        tpi_player *player = &map->players[index];
        player->handed_over = player->rewired;
        if (!player->rewired) continue;
        any = true;
        player->rewired = false;
        player->frames[0].absent = player->frames[1].absent = !player->devices;
        tpi_reader reader = tpi_reader_for(map, index);
        tpi_hand_over(&reader);
        for (int action = 0; action < map->action_count; action++)
            tpi_set_bit(player->unsettled, (unsigned)action, true);
    }
    if (any) drop_presses_of_old_owners(map);
}

/* A region's press is a button's like any other: it needs its context, and doesn't carry over into a new one. */
static void apply_ui_presses(const tpi_reader *reader) {
    const tpi_map *map = reader->map;
    const tpi_screen *screen = reader->screen;
    tpi_player *player = reader->player;
    int count = reader->player_index == screen->pointer_player ? screen->press_count : 0;
    if (!count && !player->held_by_ui) return;

    uint64_t held[TPI_ACTION_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        const tpi_action *action = tpi_action_of(map, screen->presses[i].action);
        bool reached = tpi_is_reached(player, action->context);
        if (reached && (screen->presses[i].fresh || action->players[reader->player_index].held_by_ui)) {
            tpi_set_bit(held, action->index, true);
        }
    }
    player->held_by_ui = count > 0;
    for (unsigned index = 0; index < (unsigned)map->action_count; index++) {
        map->actions[index]->players[reader->player_index].held_by_ui = tpi_bit(held, index);
        tpi_wake(player, index);
    }
}

/* Motion too large for one frame would otherwise go on turning a game that the player has left. */
static void drop_carries(const tpi_reader *reader) {
    for (int i = 0; i < reader->map->action_count; i++) {
        double *carry = reader->map->actions[i]->players[reader->player_index].carry;
        carry[0] = carry[1] = 0;
    }
}

static void resolve_player(const tpi_reader *reader) {
    const tpi_map *map = reader->map;
    tpi_player *player = reader->player;
    memcpy(player->frames[0].was_held, player->frames[0].held, sizeof player->frames[0].held);
    memcpy(player->frames[1].was_held, player->frames[1].held, sizeof player->frames[1].held);
    tpi_deliver_changes(reader);
    apply_ui_presses(reader);
    for (unsigned word = 0; word * 64 < (unsigned)map->action_count; word++) {
        uint64_t due = player->awake[word] | player->restless[word] | player->unsettled[word];
        if (map->devices->axes_moved) due |= player->analog[word];
        uint64_t plain = due & player->plain[word] & ~player->unsettled[word];
        player->awake[word] = player->unsettled[word] = 0;
        tpi_merge_plain(reader, word, plain);
        due &= ~plain;
        for (; due; due &= due - 1) tpi_merge(reader, map->actions[word * 64 + tpi_lowest_bit(due)]);
    }
}

static void note_leftovers(tpi_map *map, tp_devices owned) {
    tpi_latch *latch = &map->devices->latch;
    map->free_presses = 0;
    if (owned == TP_DEVICE_ALL && latch->due_count == latch->count) return;
    for (tpi_change *change = latch->changes; change < latch->changes + latch->count; change++) {
        if (!change->down) continue;
        if (!change->due) change->owner = tpi_owner_of(map, change);
        /* A stick that drifts, or a wheel that is brushed, is nobody asking to play. */
        bool is_button = change->lane < TPI_LANE_HALF_AXIS || change->lane == TPI_LANE_TRIGGER ||
                         change->lane == TPI_LANE_TRIGGER + 1;
        if (is_button && tpi_is_new_press(change)) map->free_presses |= 1U << tpi_device_of(change->which) & ~owned;
    }
}

void tpi_resolve(tpi_map *map, const tpi_screen *screen) {
    tp_devices owned = 0;
    for (int index = 0; index < map->player_count; index++) {
        tpi_reader reader = tpi_reader_for(map, index);
        reader.screen = screen;
        resolve_player(&reader);
        if (map->devices->let_go) drop_carries(&reader);
        owned |= reader.player->devices;
    }
    note_leftovers(map, owned);
}
