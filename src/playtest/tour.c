/* Playing a tour. Steps run until one takes a tick, so those that only set a hand share a tick with the next. */
#include "playtest/tour.h"

#include <stdio.h>
#include <string.h>

enum { AIM_IN_CELLS = 6, DRAG_TICKS = 12, DOUBLE_CLICK_TICKS = 4 };

bool tpi_tour_start(tpi_tour *tour, const tp_game *game, const char *name, tpi_text text, tp_error *error) {
    tour->name = name;
    for (int i = 0; i < game->players; i++) {
        tour->hands[i].held = tp_schema_default_frame(game->schema);
        tour->hands[i].held.absent = i > 0;
    }
    return tp_check_tour(game, name, text.start, text.length, error) &&
           tpi_start_tour_lines(&tour->lines, text.start, text.length, error);
}

static tpi_spot pointed_spot(tpi_hand *hand, const tpi_pilot *pilot) {
    if (hand->points == TPI_POINTS_BY_ANGLE) {
        tp_ivec2 offset = tp_with_length(tp_direction(hand->degrees), AIM_IN_CELLS * pilot->game->cell_size);
        return (tpi_spot){.at = tpi_shifted(pilot->body.at, offset.x, offset.y)};
    }
    if (!tp_locate(&pilot->world, hand->spot.thing, &hand->spot.at)) hand->spot.thing = (tp_target){0};
    return hand->spot;
}

/* Starts a player's frame afresh from the hand. */
static tpi_pilot show_hand(tpi_tour *tour, tpi_stage *stage, int player) {
    tpi_hand *hand = &tour->hands[player];
    stage->frames[player] = hand->held;
    tpi_pilot pilot = tpi_pilot_for(stage->game, player, &stage->frames[player]);
    if (hand->points != TPI_POINTS_NOWHERE) tpi_point(&pilot, pointed_spot(hand, &pilot));
    return pilot;
}

/* An action changes at most once a tick, as a key does, so that no press is lost. Returns false if it must wait. */
static bool set_held(tpi_tour *tour, const tpi_stage *stage, bool held) {
    tp_frame *hand = &tour->hands[tour->player].held;
    tp_action action = tour->step.action;
    bool now = tp_action_held(hand, action);
    if (now != held && now != tp_action_held(&stage->before[tour->player], action)) return false;
    tpi_set_action(stage->game, hand, action, held ? tour->step.numbers : NULL);
    return true;
}

/* Up, down and up again. */
static tpi_turn play_press(tpi_tour *tour, tpi_stage *stage) {
    for (; tour->phase < 3; tour->phase++) {
        if (!set_held(tour, stage, tour->phase == 1)) {
            show_hand(tour, stage, tour->player);
            return TPI_TAKES_TICK;
        }
    }
    return TPI_DONE;
}

static tpi_turn play_point(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_hand *hand = &tour->hands[tour->player];
    tpi_step *step = &tour->step;
    if (!tpi_resolve_what(tour, stage, pilot, &step->what, false)) return TPI_FAILED;
    hand->points = step->verb == TPI_AIM ? TPI_POINTS_BY_ANGLE : step->what.given ? TPI_POINTS_AT : TPI_POINTS_NOWHERE;
    hand->spot = step->what.spot;
    hand->degrees = step->amount;
    return TPI_DONE;
}

static tpi_turn play_click(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_step *step = &tour->step;
    if (!tour->ticks) {
        if (!tpi_resolve_what(tour, stage, pilot, &step->what, false)) return TPI_FAILED;
        if (!step->what.given) step->what.spot = pointed_spot(&tour->hands[tour->player], pilot);
    }
    int32_t last = step->press.count == 2 ? DOUBLE_CLICK_TICKS : 0;
    tpi_press press = {step->press.button, step->press.modifiers, tour->ticks ? 2 : 1};
    if (!tour->ticks || tour->ticks == last) tpi_click(pilot, step->what.spot, press);
    return tour->ticks > last ? TPI_DONE : TPI_TAKES_TICK;
}

static tpi_turn play_drag(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_step *step = &tour->step;
    if (tour->ticks == DRAG_TICKS) return TPI_DONE;
    if (!tour->ticks && !tpi_resolve_what(tour, stage, pilot, &step->what, false)) return TPI_FAILED;
    if (!tpi_resolve_what(tour, stage, pilot, &step->to, false)) return TPI_FAILED;
    tpi_drag(pilot, step->what.spot, step->to.spot, step->press, tour->ticks, DRAG_TICKS - 1);
    return TPI_TAKES_TICK;
}

static tpi_turn play_await(tpi_tour *tour, tpi_stage *stage) {
    const tpi_step *step = &tour->step;
    tpi_tally *heard = tpi_find_event(&stage->events, step->event, step->what.spot.thing, step->what.nearest);
    if (heard) heard->awaited++;
    if (heard || tour->ticks < step->amount) return heard ? TPI_DONE : TPI_TAKES_TICK;

    char events[160], thing[TP_TARGET_NAME_SIZE];
    tpi_list_events(&stage->events, stage->game->schema, events, sizeof events);
    bool named = tp_format_target(stage->game->schema, step->what.spot.thing, thing);
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(step->event));
    for (int i = 0; !stage->game->events && i < stage->events.count; i++) {
        const char *name = stage->events.tallies[i].name;
        if (!tpi_same_name(step->event, name)) tpi_suggest(&suggestion, name);
    }
    tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "waited %d ticks for \"%s%s%.*s\"; what happened instead: %s%s",
            (int)step->amount, step->event, named ? " " : "", (int)strcspn(thing, step->what.nearest ? "." : ""), thing,
            events, suggestion.hint);
    return TPI_FAILED;
}

static tpi_turn play_expect(const tpi_tour *tour, tpi_stage *stage) {
    tp_goal goal = stage->game->goal(stage->game->user, tour->step.amount);
    if (goal.done) return TPI_DONE;
    stage->failed_goal = tour->step.amount + 1;
    tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "the goal \"%s\" isn't met", goal.name);
    return TPI_FAILED;
}

static tpi_turn play_step(tpi_tour *tour, tpi_stage *stage) {
    const tpi_step *step = &tour->step;
    if (step->verb == TPI_PLAYER) tour->player = step->amount;
    tour->hands[tour->player].held.absent = false;
    tpi_pilot pilot = show_hand(tour, stage, tour->player);
    switch (step->verb) {
    case TPI_PRESS: return play_press(tour, stage);
    case TPI_HOLD:
    case TPI_RELEASE: return set_held(tour, stage, step->verb == TPI_HOLD) ? TPI_DONE : TPI_TAKES_TICK;
    case TPI_WAIT: return tour->ticks < step->amount ? TPI_TAKES_TICK : TPI_DONE;
    case TPI_POINT:
    case TPI_AIM: return play_point(tour, stage, &pilot);
    case TPI_CLICK: return play_click(tour, stage, &pilot);
    case TPI_DRAG: return play_drag(tour, stage, &pilot);
    case TPI_COMMAND: pilot.frame->command = step->what.spot.thing; return tour->ticks ? TPI_DONE : TPI_TAKES_TICK;
    case TPI_GOTO: return tpi_play_goto(tour, stage, &pilot);
    case TPI_CLICK_TO: return tpi_play_click_to(tour, stage, &pilot);
    case TPI_CLICK_USE: return tpi_play_click_use(tour, stage, &pilot);
    case TPI_AWAIT: return play_await(tour, stage);
    case TPI_EXPECT: return play_expect(tour, stage);
    default: return TPI_DONE;
    }
}

/* An `await` hears all that has happened since the last of these began. */
static bool is_an_act(tpi_verb verb) {
    return verb == TPI_PRESS || verb == TPI_HOLD || (verb >= TPI_CLICK && verb <= TPI_CLICK_USE);
}

static bool begin_next_step(tpi_tour *tour, tpi_stage *stage) {
    do {
        if (!tpi_next_tour_line(&tour->lines)) return false;
        if (!tpi_parse_step(stage->game, tour->lines.line, &tour->step, &stage->fault)) return false;
    } while (tour->step.verb == TPI_BLANK);
    tpi_text line = tpi_trim(tour->lines.line.start, tour->lines.line.length);
    snprintf(stage->caption, sizeof stage->caption, "%d: %.*s", tour->lines.number, tpi_shown_length(line), line.start);
    if (is_an_act(tour->step.verb)) stage->events.count = 0;
    tour->ticks = tour->phase = 0;
    tour->progress = (tpi_progress){0};
    return true;
}

/* The last steps may have changed a hand, which the game has yet to see. */
static bool show_last_change(tpi_tour *tour, tpi_stage *stage) {
    bool changed = false;
    for (int i = 0; i < stage->game->players; i++) {
        show_hand(tour, stage, i);
        changed |= memcmp(stage->frames[i].held, stage->before[i].held, sizeof stage->before[i].held) != 0;
    }
    return changed;
}

bool tpi_tour_play(tpi_tour *tour, tpi_stage *stage) {
    tpi_turn turn = TPI_DONE;
    while (turn == TPI_DONE && (tour->playing || begin_next_step(tour, stage))) {
        turn = play_step(tour, stage);
        tour->playing = turn == TPI_TAKES_TICK;
    }
    if (stage->fault.code) return tp_fail_at(&stage->fault, "%s:%d", tour->name, tour->lines.number);
    if (turn == TPI_DONE) return show_last_change(tour, stage);
    for (int i = 0; i < stage->game->players; i++) {
        if (i != tour->player) show_hand(tour, stage, i);
    }
    tour->ticks++;
    return true;
}
