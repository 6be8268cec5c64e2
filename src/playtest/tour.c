/* Steps run until one takes a tick, so those that only hold or point share a tick with the next. */
#include "playtest/tour.h"

#include <stdio.h>
#include <string.h>

enum { AIM_IN_CELLS = 6, DRAG_TICKS = 12, DOUBLE_CLICK_TICKS = 4 };
enum { WALK_SECONDS = 120, STILL_SECONDS = 2, STUCK_SECONDS = 10 };

typedef enum step_result { STEP_DONE, STEP_TAKES_TICK, STEP_FAILED } step_result;

static bool is_standing(const tpi_pilot *pilot, tp_target thing, bool to_use, tp_point *at) {
    return tp_locate(&pilot->world, thing, at) &&
           (!to_use || !pilot->world.permission || tp_may_use(&pilot->world, pilot->body.who, thing) != TP_USE_NEVER);
}

static tp_target nearest_standing(const tpi_pilot *pilot, tp_kind kind, bool to_use) {
    tp_target nearest = {0};
    int32_t least = INT32_MAX;
    for (int i = 0; pilot->world.thing; i++) {
        tpi_spot spot = {pilot->world.thing(pilot->world.user, i)};
        if (!spot.thing.kind.hash) break;
        if (spot.thing.kind.hash != kind.hash || !is_standing(pilot, spot.thing, to_use, &spot.at)) continue;
        int32_t distance = tp_length(tp_offset(pilot->body.at, spot.at));
        if (distance >= least) continue;
        nearest = spot.thing;
        least = distance;
    }
    return nearest;
}

static tp_target choose_of_kind(tpi_tour *tour, const tpi_pilot *pilot, tp_kind kind, bool to_use) {
    int index = 0;
    while (index < tour->chosen_count && tour->chosen[index].kind.hash != kind.hash) index++;
    if (index < tour->chosen_count && is_standing(pilot, tour->chosen[index], to_use, NULL)) return tour->chosen[index];
    tp_target nearest = nearest_standing(pilot, kind, to_use);
    if (nearest.kind.hash) tour->chosen[index] = nearest;
    if (nearest.kind.hash && index == tour->chosen_count) tour->chosen_count++;
    return nearest;
}

/* A thing that the world doesn't even list is a slip in the tour. One that has gone is a fault in the run. */
static bool fail_as_missing(tpi_stage *stage, const tpi_pilot *pilot, tp_target thing) {
    char name[TP_TARGET_NAME_SIZE], other_name[TP_TARGET_NAME_SIZE];
    tp_format_target(stage->game->schema, thing, name);
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    stage->bad_input = pilot->world.thing != NULL;
    for (int i = 0; stage->bad_input; i++) {
        tp_target other = pilot->world.thing(pilot->world.user, i);
        if (!other.kind.hash) return tpi_fail_unknown(&suggestion, "thing", &stage->fault);
        stage->bad_input = !tp_same_target(other, thing);
        if (tp_format_target(stage->game->schema, other, other_name)) tpi_suggest(&suggestion, other_name);
    }
    return tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "%s isn't in the world now", name);
}

/* Settles which thing is meant and where it is. With `to_use`, a kind alone means one that has a use. */
static bool resolve_what(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot, tpi_what *what, bool to_use) {
    tpi_spot *spot = &what->spot;
    if (what->nearest) {
        char name[TP_TARGET_NAME_SIZE];
        tp_format_target(stage->game->schema, spot->thing, name);
        spot->thing = choose_of_kind(tour, pilot, spot->thing.kind, to_use);
        what->nearest = false;
        if (!spot->thing.kind.hash) {
            return tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "there is no %.*s%s in the world now",
                           (int)strcspn(name, "."), name, to_use ? " to use" : "");
        }
    }
    return !spot->thing.kind.hash || tp_locate(&pilot->world, spot->thing, &spot->at) ||
           fail_as_missing(stage, pilot, spot->thing);
}

static step_result fail_on_the_way(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot, const char *how) {
    char events[160];
    tpi_list_events(&stage->events, stage->game->schema, events, sizeof events);
    int32_t tenths = tp_length(tp_offset(pilot->body.at, tour->step.what.spot.at)) * 10 / TP_POINT_ONE;
    tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "%s, %d.%d units away; what happened: %s", how, (int)(tenths / 10),
            (int)(tenths % 10), events);
    return STEP_FAILED;
}

static step_result walk_on(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    if (tour->ticks < tpi_tenths(stage->game, 10 * WALK_SECONDS)) return STEP_TAKES_TICK;
    return fail_on_the_way(tour, stage, pilot, "the body is still walking after two minutes");
}

static bool has_been_still(const tpi_tour *tour, const tp_game *game, int32_t seconds) {
    return tour->progress.still > tpi_tenths(game, 10 * seconds);
}

static step_result play_goto(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    const tp_game *game = stage->game;
    tpi_what *what = &tour->step.what;
    if (!resolve_what(tour, stage, pilot, what, false)) return STEP_FAILED;
    tpi_watch_body(pilot, &tour->progress);

    /* It goes on until it could use a thing, so that `press use` can come next, but doesn't insist. */
    tp_permission permission = tp_may_use(&pilot->world, pilot->body.who, what->spot.thing);
    bool in_reach = tp_within(pilot->body.at, what->spot.at, tpi_thing_distance(game));
    if (permission == TP_USE_NOW) return STEP_DONE;
    if (in_reach && what->spot.thing.kind.hash) {
        if (permission == TP_USE_NEVER || tour->phase++ >= tpi_tenths(game, 5)) return STEP_DONE;
        tpi_head_for(pilot, &tour->progress, what->spot.at);
        return STEP_TAKES_TICK;
    }
    if (has_been_still(tour, game, STUCK_SECONDS)) return fail_on_the_way(tour, stage, pilot, "the body is stuck");
    if (tpi_walk_by_keys(pilot, &tour->progress, what->spot.at)) return walk_on(tour, stage, pilot);
    if (tp_world_route(&pilot->world, pilot->body.at, what->spot.at).reached ||
        tp_within(pilot->body.at, what->spot.at, game->cell_size / 4)) {
        return STEP_DONE;
    }
    if (what->spot.thing.kind.hash && tour->phase++ < tpi_tenths(game, 5)) {
        tpi_head_for(pilot, &tour->progress, what->spot.at);
        return STEP_TAKES_TICK;
    }
    return fail_on_the_way(tour, stage, pilot, "the route ends short of it");
}

static step_result play_click_to(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    const tp_game *game = stage->game;
    tpi_spot *spot = &tour->step.what.spot;
    bool near = tour->step.amount != 0;
    tpi_watch_body(pilot, &tour->progress);
    if (!tour->ticks) {
        if (!resolve_what(tour, stage, pilot, &tour->step.what, false)) return STEP_FAILED;
        tp_ivec2 back = tp_with_length(tp_offset(spot->at, pilot->body.at), near ? game->cell_size : 0);
        *spot = (tpi_spot){.at = tpi_shifted(spot->at, back.x, back.y)};
        tpi_click(pilot, *spot, (tpi_click_style){0});
        return STEP_TAKES_TICK;
    }
    bool halted = tpi_find_event(&stage->events, "halted", (tp_target){0}, false) != NULL;
    if (!halted && tpi_find_event(&stage->events, "arrived", (tp_target){0}, false)) return STEP_DONE;
    if (!halted && !has_been_still(tour, game, STILL_SECONDS)) return walk_on(tour, stage, pilot);
    /* The spot before a character is the tour's own choice, and may be inside a wall. */
    if (tp_within(pilot->body.at, spot->at, near ? game->cell_size : game->cell_size / 4)) return STEP_DONE;
    return fail_on_the_way(tour, stage, pilot, "the body stopped short");
}

static step_result play_click_use(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_spot *spot = &tour->step.what.spot;
    tpi_watch_body(pilot, &tour->progress);
    if (!tour->ticks) {
        if (!resolve_what(tour, stage, pilot, &tour->step.what, true)) return STEP_FAILED;
        tpi_click(pilot, *spot, (tpi_click_style){0});
        return STEP_TAKES_TICK;
    }
    if (tpi_find_event(&stage->events, "used", spot->thing, false)) return STEP_DONE;
    if (!tp_locate(&pilot->world, spot->thing, &spot->at)) {
        return fail_on_the_way(tour, stage, pilot, "the thing vanished before it was used");
    }
    if (!has_been_still(tour, stage->game, STILL_SECONDS)) return walk_on(tour, stage, pilot);
    return fail_on_the_way(tour, stage, pilot, "the body stopped without using it");
}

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
static step_result play_press(tpi_tour *tour, tpi_stage *stage) {
    for (; tour->phase < 3; tour->phase++) {
        if (!set_held(tour, stage, tour->phase == 1)) {
            show_hand(tour, stage, tour->player);
            return STEP_TAKES_TICK;
        }
    }
    return STEP_DONE;
}

static step_result play_point(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_hand *hand = &tour->hands[tour->player];
    tpi_step *step = &tour->step;
    if (!resolve_what(tour, stage, pilot, &step->what, false)) return STEP_FAILED;
    hand->points = step->verb == TPI_VERB_AIM ? TPI_POINTS_BY_ANGLE
                   : step->what.given         ? TPI_POINTS_AT
                                              : TPI_POINTS_NOWHERE;
    hand->spot = step->what.spot;
    hand->degrees = step->amount;
    return STEP_DONE;
}

static step_result play_click(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_step *step = &tour->step;
    if (!tour->ticks) {
        if (!resolve_what(tour, stage, pilot, &step->what, false)) return STEP_FAILED;
        if (!step->what.given) step->what.spot = pointed_spot(&tour->hands[tour->player], pilot);
    }
    int32_t last = step->press.count == 2 ? DOUBLE_CLICK_TICKS : 0;
    tpi_click_style press = {step->press.button, step->press.modifiers, tour->ticks ? 2 : 1};
    if (!tour->ticks || tour->ticks == last) tpi_click(pilot, step->what.spot, press);
    return tour->ticks > last ? STEP_DONE : STEP_TAKES_TICK;
}

static step_result play_drag(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_step *step = &tour->step;
    if (tour->ticks == DRAG_TICKS) return STEP_DONE;
    if (!tour->ticks && !resolve_what(tour, stage, pilot, &step->what, false)) return STEP_FAILED;
    if (!resolve_what(tour, stage, pilot, &step->to, false)) return STEP_FAILED;
    tpi_drag(pilot, step->what.spot, step->to.spot, step->press, tour->ticks, DRAG_TICKS - 1);
    return STEP_TAKES_TICK;
}

static step_result play_await(tpi_tour *tour, tpi_stage *stage) {
    const tpi_step *step = &tour->step;
    tpi_tally *heard = tpi_find_event(&stage->events, step->event, step->what.spot.thing, step->what.nearest);
    if (heard) heard->awaited++;
    if (heard || tour->ticks < step->amount) return heard ? STEP_DONE : STEP_TAKES_TICK;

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
    return STEP_FAILED;
}

static step_result play_expect(const tpi_tour *tour, tpi_stage *stage) {
    tp_goal goal = stage->game->goal(stage->game->user, tour->step.amount);
    if (goal.done) return STEP_DONE;
    stage->failed_goal = tour->step.amount + 1;
    tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "the goal \"%s\" isn't met", goal.name);
    return STEP_FAILED;
}

static step_result play_step(tpi_tour *tour, tpi_stage *stage) {
    const tpi_step *step = &tour->step;
    if (step->verb == TPI_VERB_PLAYER) tour->player = step->amount;
    tour->hands[tour->player].held.absent = false;
    tpi_pilot pilot = show_hand(tour, stage, tour->player);
    switch (step->verb) {
    case TPI_VERB_PRESS: return play_press(tour, stage);
    case TPI_VERB_HOLD:
    case TPI_VERB_RELEASE: return set_held(tour, stage, step->verb == TPI_VERB_HOLD) ? STEP_DONE : STEP_TAKES_TICK;
    case TPI_VERB_WAIT: return tour->ticks < step->amount ? STEP_TAKES_TICK : STEP_DONE;
    case TPI_VERB_POINT:
    case TPI_VERB_AIM: return play_point(tour, stage, &pilot);
    case TPI_VERB_CLICK: return play_click(tour, stage, &pilot);
    case TPI_VERB_DRAG: return play_drag(tour, stage, &pilot);
    case TPI_VERB_COMMAND:
        pilot.frame->command = step->what.spot.thing;
        return tour->ticks ? STEP_DONE : STEP_TAKES_TICK;
    case TPI_VERB_GOTO: return play_goto(tour, stage, &pilot);
    case TPI_VERB_CLICK_TO: return play_click_to(tour, stage, &pilot);
    case TPI_VERB_CLICK_USE: return play_click_use(tour, stage, &pilot);
    case TPI_VERB_AWAIT: return play_await(tour, stage);
    case TPI_VERB_EXPECT: return play_expect(tour, stage);
    default: return STEP_DONE;
    }
}

/* An `await` hears all that has happened since the last of these began. */
static bool is_an_act(tpi_verb verb) {
    return verb == TPI_VERB_PRESS || verb == TPI_VERB_HOLD || (verb >= TPI_VERB_CLICK && verb <= TPI_VERB_CLICK_USE);
}

static bool begin_next_step(tpi_tour *tour, tpi_stage *stage) {
    do {
        if (!tpi_next_tour_line(&tour->lines)) return false;
        if (!tpi_parse_step(stage->game, tour->lines.line, &tour->step, &stage->fault)) return false;
    } while (tour->step.verb == TPI_VERB_BLANK);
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
    step_result turn = STEP_DONE;
    while (turn == STEP_DONE && (tour->playing || begin_next_step(tour, stage))) {
        turn = play_step(tour, stage);
        tour->playing = turn == STEP_TAKES_TICK;
    }
    if (stage->fault.code) return tp_fail_at(&stage->fault, "%s:%d", tour->name, tour->lines.number);
    if (turn == STEP_DONE) return show_last_change(tour, stage);
    for (int i = 0; i < stage->game->players; i++) {
        if (i != tour->player) show_hand(tour, stage, i);
    }
    tour->ticks++;
    return true;
}
