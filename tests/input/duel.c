#include "duel.h"

static const char *const button_controls[DUEL_BUTTONS] = {"pad.a", "pad.b", "pad.x", "pad.y", "pad.start", "pad.back"};

void duel_join(duel_player *player, uint64_t seed) {
    *player = (duel_player){.input = tp_input_create(NULL), .random = tp_random_start(seed, 0)};
    tp_action_desc move = {.name = "move", .directions = 8, .bindings = {{.control = "pad.stick_left"}}};
    player->move = tp_add_vec2(player->input, &move);
    for (int i = 0; i < DUEL_BUTTONS; i++) {
        tp_action_desc button = {.name = button_controls[i] + 4, .bindings = {{.control = button_controls[i]}}};
        player->buttons[i] = tp_add_button(player->input, &button);
    }
    tp_push(player->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {.device = 1}});
}

static void set_control(duel_player *player, const char *control, float value) {
    tp_event event = tp_control_event(tp_find_control(control, NULL), value, 1);
    tp_push(player->input, &event);
}

static float draw(duel_player *player, int32_t most, float unit) {
    return (float)tp_random_between(&player->random, -most, most) * unit;
}

tp_frame duel_tick(duel_player *player, bool playing) {
    if (!tp_random_between(&player->random, 0, 7)) {
        player->aimed.x = draw(player, 1, 0.7F);
        player->aimed.y = draw(player, 1, 0.7F);
    }
    if (!playing) player->aimed = (tp_vec2){0};
    player->stick.x = player->aimed.x + draw(player, 100, 0.001F);
    player->stick.y = player->aimed.y + draw(player, 100, 0.001F);
    set_control(player, "pad.stick_left.x", player->stick.x);
    set_control(player, "pad.stick_left.y", player->stick.y);
    for (int i = 0; i < DUEL_BUTTONS; i++) {
        bool flips = !tp_random_between(&player->random, 0, player->down[i] ? 3 : 90);
        if (playing ? !flips : !player->down[i]) continue;
        player->down[i] = !player->down[i];
        player->presses += player->down[i];
        set_control(player, button_controls[i], player->down[i]);
    }
    return tp_tick(player->input);
}

void duel_step(duel *game, const duel_player *player, const tp_frame frames[2]) {
    const tp_button_action *buttons = player->buttons;
    const tp_move moves[] = {{"26", {buttons[0]}}, {"", {buttons[1], buttons[2]}}, {"", {buttons[0]}}};
    for (int p = 0; p < 2; p++) {
        const tp_frame *frame = &frames[p];
        tp_ivec2 stick = tp_vec2_steps(frame, player->move), last = game->last_stick[p];
        tp_fighter_add(&game->fighters[p], frame, player->move);
        game->moves[p] += 1 + tp_fighter_take_move(&game->fighters[p], moves, 3, game->x[p] > game->x[!p]);
        game->x[p] += stick.x;
        for (int i = 0; i < DUEL_BUTTONS; i++) {
            if (!tp_pressed(frame, buttons[i])) continue;
            game->presses[p]++;
            game->press_order[p] = tp_hash_bytes(&stick, sizeof stick, game->press_order[p] + frame->held[0]);
        }
        if (stick.x == last.x && stick.y == last.y) continue;
        game->direction_order[p] = tp_hash_bytes(&stick, sizeof stick, game->direction_order[p]);
        game->last_stick[p] = stick;
    }
}
