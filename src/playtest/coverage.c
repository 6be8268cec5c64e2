#include "playtest/coverage.h"

#include <inttypes.h>
#include <string.h>

/* ---- Goals and events ---- */

/* Returns NULL if the list is full. */
static tpi_sighting *find_sighting(tpi_sightings *sightings, const char *name) {
    for (int i = 0; i < sightings->count; i++) {
        if (strncmp(sightings->list[i].name, name, TP_NAME_SIZE - 1) == 0) return &sightings->list[i];
    }
    if (sightings->count == TPI_MOST_COVERED) return NULL;
    tpi_sighting *added = &sightings->list[sightings->count++];
    snprintf(added->name, sizeof added->name, "%.*s", TP_NAME_SIZE - 1, name);
    return added;
}

static void see(tpi_sighting *sighting, uint64_t count, uint64_t tick) {
    if (!sighting) return;
    if (!sighting->count) sighting->first_tick = tick;
    sighting->count += count;
}

void tpi_coverage_start(tpi_coverage *coverage, const tp_game *game) {
    tpi_sightings *goals = &coverage->goals;
    for (; game->goal && goals->count < TPI_MOST_COVERED; goals->count++) {
        const char *name = game->goal(game->user, goals->count).name;
        if (!name) break;
        snprintf(goals->list[goals->count].name, TP_NAME_SIZE, "%s", name);
    }
    for (const char *const *name = game->events; name && *name; name++) find_sighting(&coverage->events, *name);
}

uint64_t tpi_cover_goals(tpi_coverage *coverage, const tp_game *game) {
    uint64_t met = 0;
    for (int i = 0; i < coverage->goals.count; i++) {
        if (!game->goal(game->user, i).done) continue;
        see(&coverage->goals.list[i], 1, coverage->ticks);
        if (i < 64) met |= (uint64_t)1 << i;
    }
    return met;
}

/* ---- States ---- */

static void keep_if_low(tpi_coverage *coverage, uint64_t hash) {
    uint64_t *hashes = coverage->lowest_hashes;
    int low = 0, high = coverage->hash_count;
    if (high == TPI_LOWEST_HASHES && hash >= hashes[high - 1]) return;
    while (low < high) {
        int middle = (low + high) / 2;
        if (hashes[middle] < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < coverage->hash_count && hashes[low] == hash) return;
    coverage->hash_count += coverage->hash_count < TPI_LOWEST_HASHES;
    memmove(&hashes[low + 1], &hashes[low], (size_t)(coverage->hash_count - 1 - low) * sizeof *hashes);
    hashes[low] = hash;
}

/* A game's own hash may be a mere sum, so it is spread first. */
void tpi_cover_state(tpi_coverage *coverage, uint64_t hash) {
    keep_if_low(coverage, tp_hash_bytes(&hash, sizeof hash, 0));
}

uint64_t tpi_count_states(const tpi_coverage *coverage) {
    if (coverage->hash_count < TPI_LOWEST_HASHES) return (uint64_t)coverage->hash_count;
    uint64_t estimate = UINT64_MAX / (coverage->lowest_hashes[TPI_LOWEST_HASHES - 1] / (TPI_LOWEST_HASHES - 1));
    if (estimate < TPI_LOWEST_HASHES) return TPI_LOWEST_HASHES;
    return estimate < coverage->ticks ? estimate : coverage->ticks;
}

static void add_to_curve(tpi_coverage *coverage) {
    if (coverage->curve_count &&
        coverage->ticks < coverage->curve[coverage->curve_count - 1].tick + coverage->curve_interval)
        return;
    if (coverage->curve_count == TPI_CURVE_POINTS) {
        coverage->curve_count /= 2;
        for (int i = 0; i < coverage->curve_count; i++) coverage->curve[i] = coverage->curve[2 * i + 1];
        coverage->curve_interval = coverage->ticks / (TPI_CURVE_POINTS / 2);
    }
    coverage->curve[coverage->curve_count++] = (tpi_curve_point){coverage->ticks, tpi_count_states(coverage)};
}

void tpi_cover_tick(tpi_coverage *coverage, tp_events *events) {
    add_to_curve(coverage);
    coverage->ticks++;
    for (int i = 0; i < events->count; i++) {
        see(find_sighting(&coverage->events, events->tallies[i].name), events->tallies[i].count, coverage->ticks);
    }
    events->count = 0;
}

/* ---- The heat map ---- */

static int32_t divide_down(int32_t number, int32_t by) {
    return (number - (number < 0 ? by - 1 : 0)) / by;
}

static uint32_t *visits_of(tpi_heat_map *map, int32_t x, int32_t y) {
    return &map->visits[(uint32_t)y % TPI_MAP_SIDE][(uint32_t)x % TPI_MAP_SIDE];
}

uint32_t tpi_visits_at(const tpi_heat_map *map, int32_t x, int32_t y) {
    return map->visits[(uint32_t)y % TPI_MAP_SIDE][(uint32_t)x % TPI_MAP_SIDE];
}

static void add_visits(uint32_t *visits, uint32_t more) {
    *visits = *visits > UINT32_MAX - more ? UINT32_MAX : *visits + more;
}

static void double_tiles(tpi_heat_map *map) {
    tpi_heat_map fine = *map;
    *map = (tpi_heat_map){2 * fine.tile,
                          {divide_down(fine.low.x, 2), divide_down(fine.low.y, 2)},
                          {divide_down(fine.high.x, 2), divide_down(fine.high.y, 2)}};
    for (int32_t y = fine.low.y; y <= fine.high.y; y++) {
        for (int32_t x = fine.low.x; x <= fine.high.x; x++) {
            add_visits(visits_of(map, divide_down(x, 2), divide_down(y, 2)), tpi_visits_at(&fine, x, y));
        }
    }
}

static void visit(tpi_heat_map *map, tp_point at, uint32_t count) {
    bool is_first = !map->tile;
    if (is_first) map->tile = TP_POINT_ONE / 2;
    for (;; double_tiles(map)) {
        tp_ivec2 tile = {divide_down(at.x, map->tile), divide_down(at.y, map->tile)};
        tp_ivec2 low = is_first ? tile : map->low, high = is_first ? tile : map->high;
        low = (tp_ivec2){tile.x < low.x ? tile.x : low.x, tile.y < low.y ? tile.y : low.y};
        high = (tp_ivec2){tile.x > high.x ? tile.x : high.x, tile.y > high.y ? tile.y : high.y};
        if (high.x - low.x >= TPI_MAP_SIDE || high.y - low.y >= TPI_MAP_SIDE) continue;
        map->low = low;
        map->high = high;
        add_visits(visits_of(map, tile.x, tile.y), count);
        return;
    }
}

void tpi_cover_place(tpi_coverage *coverage, tp_point at) {
    visit(&coverage->map, tpi_shifted(at, 0, 0), 1);
}

/* ---- Totals ---- */

static void add_sightings(tpi_sightings *total, const tpi_sightings *more, uint64_t ticks_before) {
    for (const tpi_sighting *each = more->list; each < more->list + more->count; each++) {
        see(find_sighting(total, each->name), each->count, ticks_before + each->first_tick);
    }
}

void tpi_coverage_add(tpi_coverage *total, const tpi_coverage *more) {
    if (!total->ticks) {
        *total = *more;
        return;
    }
    add_sightings(&total->goals, &more->goals, total->ticks);
    add_sightings(&total->events, &more->events, total->ticks);
    for (int i = 0; i < more->hash_count; i++) keep_if_low(total, more->lowest_hashes[i]);
    total->ticks += more->ticks;
    add_to_curve(total);
    const tpi_heat_map *map = &more->map;
    while (total->map.tile && total->map.tile < map->tile) double_tiles(&total->map);
    for (int32_t y = map->low.y; map->tile && y <= map->high.y; y++) {
        for (int32_t x = map->low.x; x <= map->high.x; x++) {
            uint32_t visits = tpi_visits_at(map, x, y);
            if (visits) visit(&total->map, (tp_point){x * map->tile, y * map->tile}, visits);
        }
    }
}

static void say_sightings(const tp_game *game, const char *lead, const tpi_sightings *sightings, bool seen) {
    char names[TPI_LINE_SIZE - TP_NAME_SIZE] = "";
    for (const tpi_sighting *each = sightings->list; each < sightings->list + sightings->count; each++) {
        size_t used = strlen(names);
        if ((each->count > 0) == seen)
            snprintf(names + used, sizeof names - used, "%s%.*s", used ? ", " : "", TP_NAME_SIZE - 1, each->name);
    }
    if (*names) tpi_say(game, "%s: %s", lead, names);
}

void tpi_say_coverage(const tpi_coverage *coverage, const tp_game *game) {
    say_sightings(game, "goals met", &coverage->goals, true);
    say_sightings(game, "goals not met", &coverage->goals, false);
    say_sightings(game, "events seen", &coverage->events, true);
    say_sightings(game, "events never seen", &coverage->events, false);
    uint64_t states = tpi_count_states(coverage);
    tpi_say(game, "different states: %s%" PRIu64, states < TPI_LOWEST_HASHES ? "" : "about ", states);
}
