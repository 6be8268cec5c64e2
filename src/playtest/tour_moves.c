/* The steps of a tour that last until the body has got somewhere. Each ends by itself if it never does. */
#include "playtest/tour.h"

enum { WALK_SECONDS = 120, STILL_SECONDS = 2, STUCK_SECONDS = 10 };

static tpi_turn fail_on_the_way(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot, const char *how) {
    char events[160];
    tpi_list_events(&stage->events, stage->game->schema, events, sizeof events);
    int32_t tenths = tp_length(tp_offset(pilot->body.at, tour->step.what.spot.at)) * 10 / TP_POINT_ONE;
    tp_fail(&stage->fault, TP_ERROR_INVALID, NULL, "%s, %d.%d units away; what happened: %s", how, (int)(tenths / 10),
            (int)(tenths % 10), events);
    return TPI_FAILED;
}

static tpi_turn walk_on(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    if (tour->ticks < tpi_tenths(stage->game, 10 * WALK_SECONDS)) return TPI_TAKES_TICK;
    return fail_on_the_way(tour, stage, pilot, "the body is still walking after two minutes");
}

static bool has_been_still(const tpi_tour *tour, const tp_game *game, int32_t seconds) {
    return tour->progress.still > tpi_tenths(game, 10 * seconds);
}

tpi_turn tpi_play_goto(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    const tp_game *game = stage->game;
    tpi_what *what = &tour->step.what;
    if (!tpi_resolve_what(tour, stage, pilot, what, false)) return TPI_FAILED;
    tpi_watch_body(pilot, &tour->progress);

    /* It goes on until it could use a thing, so that `press use` can come next, but doesn't insist. */
    tp_permission permission = tp_may_use(&pilot->world, pilot->body.who, what->spot.thing);
    bool in_reach = tp_within(pilot->body.at, what->spot.at, tpi_thing_distance(game));
    if (permission == TP_USE_NOW) return TPI_DONE;
    if (in_reach && what->spot.thing.kind.hash) {
        if (permission == TP_USE_NEVER || tour->phase++ >= tpi_tenths(game, 5)) return TPI_DONE;
        tpi_head_for(pilot, &tour->progress, what->spot.at);
        return TPI_TAKES_TICK;
    }
    if (has_been_still(tour, game, STUCK_SECONDS)) return fail_on_the_way(tour, stage, pilot, "the body is stuck");
    if (tpi_walk_by_keys(pilot, &tour->progress, what->spot.at)) return walk_on(tour, stage, pilot);
    if (tp_world_route(&pilot->world, pilot->body.at, what->spot.at).reached ||
        tp_within(pilot->body.at, what->spot.at, game->cell_size / 4)) {
        return TPI_DONE;
    }
    if (what->spot.thing.kind.hash && tour->phase++ < tpi_tenths(game, 5)) {
        tpi_head_for(pilot, &tour->progress, what->spot.at);
        return TPI_TAKES_TICK;
    }
    return fail_on_the_way(tour, stage, pilot, "the route ends short of it");
}

tpi_turn tpi_play_click_to(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    const tp_game *game = stage->game;
    tpi_spot *spot = &tour->step.what.spot;
    bool near = tour->step.amount != 0;
    tpi_watch_body(pilot, &tour->progress);
    if (!tour->ticks) {
        if (!tpi_resolve_what(tour, stage, pilot, &tour->step.what, false)) return TPI_FAILED;
        tp_ivec2 back = tp_with_length(tp_offset(spot->at, pilot->body.at), near ? game->cell_size : 0);
        *spot = (tpi_spot){.at = tpi_shifted(spot->at, back.x, back.y)};
        tpi_click(pilot, *spot, (tpi_press){0});
        return TPI_TAKES_TICK;
    }
    bool halted = tpi_find_event(&stage->events, "halted", (tp_target){0}, false) != NULL;
    if (!halted && tpi_find_event(&stage->events, "arrived", (tp_target){0}, false)) return TPI_DONE;
    if (!halted && !has_been_still(tour, game, STILL_SECONDS)) return walk_on(tour, stage, pilot);
    /* The spot before a character is the tour's own choice, and may be inside a wall. */
    if (tp_within(pilot->body.at, spot->at, near ? game->cell_size : game->cell_size / 4)) return TPI_DONE;
    return fail_on_the_way(tour, stage, pilot, "the body stopped short");
}

tpi_turn tpi_play_click_use(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot) {
    tpi_spot *spot = &tour->step.what.spot;
    tpi_watch_body(pilot, &tour->progress);
    if (!tour->ticks) {
        if (!tpi_resolve_what(tour, stage, pilot, &tour->step.what, true)) return TPI_FAILED;
        tpi_click(pilot, *spot, (tpi_press){0});
        return TPI_TAKES_TICK;
    }
    if (tpi_find_event(&stage->events, "used", spot->thing, false)) return TPI_DONE;
    if (!tp_locate(&pilot->world, spot->thing, &spot->at)) {
        return fail_on_the_way(tour, stage, pilot, "the thing vanished before it was used");
    }
    if (!has_been_still(tour, stage->game, STILL_SECONDS)) return walk_on(tour, stage, pilot);
    return fail_on_the_way(tour, stage, pilot, "the body stopped without using it");
}
