#include "playtest/tactics.h"

enum { CHOICE_GESTURE = TP_MAX_ACTIONS + 1, CHOICE_COMMAND };

/* ---- Fresh moves ---- */

/* Returns the percentage of styles that play an action. */
static int32_t odds_of_action(const tpi_tactics *tactics, const tp_action_info *info, int32_t button_percent) {
    tp_action move = tactics->game->move.action;
    if (info->type != TP_TYPE_BUTTON) return !move.id || info->action.id == move.id ? 75 : 25;
    /* A button that has often been on the way to somewhere is up to four times as likely as one that never has. */
    uint64_t share = tactics->most_uses + 1 + 3 * tactics->uses[info->action.id];
    return (int32_t)((uint64_t)button_percent * share / (2 * tactics->most_uses + 2));
}

static void enable_actions(const tpi_tactics *tactics, tp_random *random, tpi_style *drawn, int32_t percent) {
    const tp_game *game = tactics->game;
    for (int i = 0; i < tp_schema_action_count(game->schema); i++) {
        const tp_action_info *info = tp_schema_action(game->schema, i);
        int64_t odds = (int64_t)odds_of_action(tactics, info, percent) * tpi_weight_of(game, info->action);
        if (tp_random_between(random, 0, 9999) >= odds) continue;
        if (info->type == TP_TYPE_BUTTON) {
            drawn->choices[drawn->choice_count++] = info->action.id;
        } else {
            drawn->sticks[drawn->stick_count++] = info->action.id;
        }
    }
    if (tpi_has_gestures(game) && tp_random_between(random, 0, 99) < (game->move.action.id ? 50 : 75))
        drawn->choices[drawn->choice_count++] = CHOICE_GESTURE;
    if (game->command && tp_random_between(random, 0, 99) < percent)
        drawn->choices[drawn->choice_count++] = CHOICE_COMMAND;
}

static void draw_style(const tpi_tactics *tactics, uint32_t seed, tpi_style *drawn) {
    const tp_game *game = tactics->game;
    tp_random stream = tp_random_start(seed, 0), *random = &stream;
    drawn->longest = tp_random_between(random, game->body && !game->four_way ? 2 : 1, 5);
    /* A game of cells moves at each press, however short. */
    if (game->four_way) drawn->longest = tp_random_between(random, 1, drawn->longest);
    drawn->seed = seed;
    drawn->stick_count = drawn->choice_count = 0;
    int32_t percent = 50 >> tp_random_between(random, 0, 2);
    /* A game may have nothing to play at all. */
    for (int i = 0; i < 16 && !drawn->stick_count && !drawn->choice_count; i++)
        enable_actions(tactics, random, drawn, percent);
    drawn->act_one_time_in = 1 << tp_random_between(random, 0, drawn->stick_count ? 2 : 1);
    drawn->holds_two = tpi_one_time_in(random, drawn->stick_count == 1 ? 4 : 2);
    drawn->lets_go = game->four_way || tpi_one_time_in(random, 4);
}

/* Holding a button counts for a stick, as many games walk by buttons. */
static tpi_hold draw_hold(tpi_tactics *tactics, const tpi_style *drawn, bool may_be_button) {
    tp_random *random = &tactics->random;
    int count = drawn->stick_count + (may_be_button ? drawn->choice_count : 0);
    if (!count || tpi_one_time_in(random, 6)) return (tpi_hold){0};
    int index = tp_random_between(random, 0, count - 1);
    uint16_t id = index < drawn->stick_count ? drawn->sticks[index] : drawn->choices[index - drawn->stick_count];
    return id < CHOICE_GESTURE ? (tpi_hold){tp_random_next(random), id} : (tpi_hold){0};
}

static tp_point draw_good_point(tpi_tactics *tactics) {
    tp_random *random = &tactics->random;
    int count = tactics->good_count < TPI_GOOD_GESTURES ? (int)tactics->good_count : TPI_GOOD_GESTURES;
    const tpi_gesture *good = &tactics->good_gestures[tp_random_between(random, 0, count - 1)];
    if (tactics->base->move.gesture.ticks && tpi_one_time_in(random, 3)) good = &tactics->base->move.gesture;
    return good->drags && tpi_one_time_in(random, 2) ? good->to.at : good->from.at;
}

/* With no body to keep near, most of a picture is bare. So the pointer goes back to places that have had an effect, or
 * near one, or into the box that a few of them make with the origin, which is about where the picture is. */
static void reuse_spot(tpi_tactics *tactics, tpi_spot *spot) {
    tp_random *random = &tactics->random;
    if (tactics->game->body || spot->thing.kind.hash || !tactics->good_count || tpi_one_time_in(random, 5)) return;
    tp_point origin = tactics->game->cell_origin, low = draw_good_point(tactics), high = low;
    int32_t margin = tp_length(tp_offset(origin, low)) >> tp_random_between(random, 2, 4);
    bool in_box = tpi_one_time_in(random, 2);
    for (int i = 0; in_box && i < 4; i++) {
        tp_point other = i ? draw_good_point(tactics) : origin;
        low = (tp_point){other.x < low.x ? other.x : low.x, other.y < low.y ? other.y : low.y};
        high = (tp_point){other.x > high.x ? other.x : high.x, other.y > high.y ? other.y : high.y};
    }
    if (!in_box && tpi_one_time_in(random, 2)) margin = 0;
    tpi_spot drawn = tpi_draw_between(random, tpi_shifted(low, -margin, -margin), tpi_shifted(high, margin, margin));
    if (tpi_may_point_at(&tactics->scale.picture, drawn.at)) *spot = drawn;
}

/* Changes the last move into the next. */
static void draw_move(tpi_tactics *tactics, const tpi_style *drawn, tpi_move *move) {
    const tp_game *game = tactics->game;
    tp_random *random = &tactics->random;
    const tp_pointer_desc *pointer = tp_schema_pointer(game->schema);
    move->ticks = (uint16_t)(1 + tp_random_between(random, 1, 1 << drawn->longest));
    move->seed = tp_random_next(random);
    move->style = drawn->seed;
    move->lets_go = drawn->lets_go;
    move->tap = (tpi_hold){0};
    move->command = (tp_target){0};
    move->gesture = (tpi_gesture){.from.at = move->gesture.from.at};
    bool keeps_holds = tactics->move_count || tpi_one_time_in(random, 2);
    if (!keeps_holds || !drawn->stick_count || tpi_one_time_in(random, 2))
        move->holds[0] = draw_hold(tactics, drawn, false);
    if (!keeps_holds || !drawn->holds_two) move->holds[1] = (tpi_hold){0};
    if (drawn->holds_two && tpi_one_time_in(random, 2)) move->holds[1] = draw_hold(tactics, drawn, true);

    bool acts = drawn->choice_count && tpi_one_time_in(random, drawn->act_one_time_in);
    uint16_t choice = acts ? drawn->choices[tp_random_between(random, 0, drawn->choice_count - 1)] : 0;
    bool aims = (pointer->aim || pointer->hover) && (!move->points || tpi_one_time_in(random, 2));
    if (choice == CHOICE_GESTURE || aims) {
        tpi_pilot pilot = tpi_pilot_for(game, move->player, NULL);
        if (choice == CHOICE_GESTURE) move->gesture = tpi_draw_gesture(random, &pilot, &tactics->scale);
        if (choice != CHOICE_GESTURE) move->gesture.from = tpi_draw_spot(random, &pilot, &tactics->scale, true);
        reuse_spot(tactics, &move->gesture.from);
        if (move->gesture.drags) reuse_spot(tactics, &move->gesture.to);
        if (move->gesture.ticks > move->ticks) move->gesture.ticks = (uint8_t)move->ticks;
        move->points = true;
    }
    if (choice == CHOICE_COMMAND) move->command = tpi_draw_command(random, game);
    if (choice < CHOICE_GESTURE) move->tap.action = choice;
}

/* ---- Recalled moves ---- */

static void count_use(tpi_tactics *tactics, uint16_t action) {
    if (action && ++tactics->uses[action] > tactics->most_uses) tactics->most_uses++;
}

/* The same moves with another button may do the same the other way round. */
static void swap_button(tpi_tactics *tactics, tpi_move *moves, int count) {
    const tp_game *game = tactics->game;
    const tpi_move *sample = &moves[tp_random_between(&tactics->random, 0, count - 1)];
    uint16_t from = sample->holds[1].action ? sample->holds[1].action : sample->tap.action;
    if (!from) return;
    int index = tp_random_between(&tactics->random, 0, tp_schema_action_count(game->schema) - 1);
    tp_action to = tp_schema_action(game->schema, index)->action;
    for (tpi_move *move = moves; move < moves + count && tpi_weight_of(game, to); move++) {
        if (move->holds[1].action == from) move->holds[1].action = to.id;
        if (move->tap.action == from) move->tap.action = to.id;
    }
}

/* Games repeat themselves, so a burst may begin with moves that have worked on the way here. Returns how many. */
static int recall_moves(tpi_tactics *tactics, tpi_move moves[TPI_MOST_RECALLED]) {
    tp_random *random = &tactics->random;
    if (!tactics->base->moves || !tpi_one_time_in(random, 2)) return 0;
    const tpi_node *node = tactics->base;
    for (int32_t back = tpi_draw_ticks(random, 1, 7) - 1; back > 0 && node->moves > 1; back--) node = node->parent;
    int count =
        tp_random_between(random, 1, node->moves < TPI_MOST_RECALLED ? (int32_t)node->moves : TPI_MOST_RECALLED);
    for (int i = count - 1; i >= 0; i--, node = node->parent) {
        moves[i] = node->move;
        count_use(tactics, node->move.tap.action);
        count_use(tactics, node->move.holds[1].action);
    }
    if (tpi_one_time_in(random, 4)) swap_button(tactics, moves, count);
    return count;
}

/* Changes the last move into a recalled one, unless that names something which may not be there now. */
static bool repeat_move(tpi_tactics *tactics, const tpi_move *recalled, tpi_move *move) {
    const tpi_gesture *gesture = &recalled->gesture;
    bool names_things = gesture->from.thing.kind.hash || gesture->to.thing.kind.hash || recalled->command.kind.hash;
    if (names_things || (gesture->ticks && tactics->game->body) || recalled->player != move->player) return false;
    uint8_t present = move->others_present;
    *move = *recalled;
    move->others_present = present;
    move->seed = tp_random_next(&tactics->random);
    if (gesture->ticks || !tpi_one_time_in(&tactics->random, 4)) return true;
    move->ticks = (uint16_t)(1 + tp_random_between(&tactics->random, move->ticks / 2,
                                                   move->ticks < 32 ? move->ticks * 3 / 2 : 32));
    return true;
}

/* ---- A burst ---- */

void tpi_tactics_begin(tpi_tactics *tactics, const tpi_node *base) {
    tp_random *random = &tactics->random;
    int players = tactics->game->players;
    tpi_move *move = &tactics->move;
    tactics->base = base;
    tactics->move_count = 0;
    *move = base->move;
    /* What led to a state is the best guess at what leads on from it. */
    if (tpi_one_time_in(random, 2)) move->style = tp_random_next(random);
    draw_style(tactics, move->style, &tactics->style);
    move->player = players > 1 && tpi_one_time_in(random, 4) ? (uint8_t)tp_random_between(random, 1, players - 1) : 0;
    move->others_present |= (uint8_t)(1 << move->player);
    tactics->recalled_count = recall_moves(tactics, tactics->recalled);
}

const tpi_move *tpi_tactics_next(tpi_tactics *tactics) {
    int at = tactics->move_count;
    if (at >= tactics->recalled_count || !repeat_move(tactics, &tactics->recalled[at], &tactics->move)) {
        draw_move(tactics, &tactics->style, &tactics->move);
    }
    tactics->move_count++;
    return &tactics->move;
}

void tpi_tactics_note_effect(tpi_tactics *tactics) {
    const tpi_move *move = &tactics->move;
    if (!move->gesture.ticks || move->holds[1].action) return;
    tactics->good_gestures[tactics->good_count++ % TPI_GOOD_GESTURES] = move->gesture;
}
