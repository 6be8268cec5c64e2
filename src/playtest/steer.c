/* Walking as a keyboard does, in eight directions or four. The route is asked for afresh at each tick, which makes up
 * for what those directions miss of it. */
#include "playtest/pilot.h"

void tpi_watch_body(const tpi_pilot *pilot, tpi_progress *progress) {
    tp_point at = pilot->body.at;
    if (!progress->ticks++) progress->last = progress->mark = at;
    progress->stride = tp_length(tp_offset(progress->last, at));
    progress->last = at;
    progress->still++;
    if (!tp_within(at, progress->mark, pilot->game->cell_size / 4)) {
        progress->mark = at;
        progress->still = 0;
    }
}

static void hold_keys(const tpi_pilot *pilot, const tpi_progress *progress, tp_ivec2 direction) {
    const tp_game *game = pilot->game;
    /* A game of cells moves at each press, and may take a few ticks to show it. */
    bool between_taps = game->four_way && progress->ticks % (tpi_tenths(game, 1) + 2) != 1;
    if (between_taps || tp_is_zero(direction)) return;
    tp_ivec2 move = game->steer ? game->steer(game->user, direction) : tp_flip_y(direction);
    int32_t sector = game->four_way ? 90 : 45;
    tp_ivec2 keys = tp_direction((tp_degrees(move) + sector / 2) / sector * sector);
    tpi_set_action(game, pilot->frame, game->move.action, (int32_t[]){keys.x, keys.y});
}

void tpi_head_for(const tpi_pilot *pilot, const tpi_progress *progress, tp_point goal) {
    hold_keys(pilot, progress, tp_direction_to(pilot->body.at, goal));
}

/* Something that the router doesn't know of is in the way. It tries each side in turn, for longer each time. */
static tp_ivec2 dodge_if_stalled(const tp_game *game, tpi_progress *progress, tp_ivec2 direction) {
    if (game->four_way) return direction;
    if (!progress->dodging && progress->still && progress->still % tpi_tenths(game, 5) == 0) {
        progress->dodging = tpi_tenths(game, 1 + progress->stalls++ % 8);
    }
    if (!progress->dodging) return direction;
    progress->dodging--;
    return tp_rotated(direction, progress->stalls % 2 ? 90 : -90);
}

bool tpi_walk_by_keys(const tpi_pilot *pilot, tpi_progress *progress, tp_point goal) {
    const tp_game *game = pilot->game;
    tp_point at = pilot->body.at;
    int32_t near = game->cell_size / 4;
    if (!game->four_way && progress->stride > near) near = progress->stride;
    tp_waypoints way = tp_world_route(&pilot->world, at, goal);
    if (!way.count || tp_within(at, way.end, near)) return false;
    int next = 0;
    while (next + 1 < way.count && tp_within(at, way.points[next], game->four_way ? near : progress->stride)) next++;
    hold_keys(pilot, progress, dodge_if_stalled(game, progress, tp_direction_to(at, way.points[next])));
    return true;
}
