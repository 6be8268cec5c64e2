/* What the names in a tour mean: first against the game's lists, and then, as it plays, against its world. */
#include <stdio.h>
#include <string.h>

#include "base/exact.h"
#include "playtest/tour.h"

/* Returns what follows the prefix, or NULL. */
static const char *after_prefix(const char *word, const char *prefix) {
    size_t length = strlen(prefix);
    return strlen(word) >= length && tpi_text_is((tpi_text){word, length}, prefix) ? word + length : NULL;
}

static bool read_cell_middle(tpi_text text, int32_t origin, int32_t size, int32_t *middle) {
    size_t sign = text.length && *text.start == '-';
    uint32_t cell = 0;
    if (!tpi_read_number((tpi_text){text.start + sign, text.length - sign}, INT32_MAX, &cell)) return false;
    int64_t steps = origin + (sign ? -(int64_t)cell : (int64_t)cell) * size + size / 2;
    if (steps < -TPI_POINT_LIMIT || steps > TPI_POINT_LIMIT) return false;
    *middle = (int32_t)steps;
    return true;
}

static bool read_cell(const tp_game *game, const char *text, tp_point *at, tp_error *error) {
    const char *comma = strchr(text, ',');
    if (comma &&
        read_cell_middle(tpi_trim(text, (size_t)(comma - text)), game->cell_origin.x, game->cell_size, &at->x) &&
        read_cell_middle(tpi_trim_string(comma + 1), game->cell_origin.y, game->cell_size, &at->y)) {
        return true;
    }
    return tp_fail(error, TP_ERROR_INVALID, NULL, "\"cell:%s\" isn't a cell of the world; write one as cell:5,2", text);
}

static bool fail_as_unknown_thing(const tp_game *game, const char *word, tp_error *error) {
    bool is_place = after_prefix(word, "place:") != NULL;
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(word));
    const char *number = is_place ? NULL : strchr(word, '.');
    char name[2 * TPI_WORD_SIZE];
    for (const tp_place *place = game->places; place && place->name; place++) {
        snprintf(name, sizeof name, "place:%s", place->name);
        if (tpi_same_name(word, place->name)) suggestion.wanted = tpi_trim_string(name);
        tpi_suggest(&suggestion, name);
        suggestion.wanted = tpi_trim_string(word);
    }
    for (int i = 0; i < tp_schema_kind_count(game->schema); i++) {
        snprintf(name, sizeof name, "%s%s", tp_schema_kind_name(game->schema, i), number ? number : "");
        tpi_suggest(&suggestion, name);
    }
    return tpi_fail_unknown(&suggestion, is_place ? "place" : "thing", error);
}

bool tpi_read_what(const tp_game *game, const char *word, tpi_what *what, tp_error *error) {
    *what = (tpi_what){.given = true};
    const char *place_name = after_prefix(word, "place:"), *cell = after_prefix(word, "cell:");
    for (const tp_place *place = game->places; place_name && place && place->name; place++) {
        if (!tpi_same_name(place_name, place->name)) continue;
        what->spot.at = place->at;
        return true;
    }
    char kind[TPI_WORD_SIZE];
    snprintf(kind, sizeof kind, "%.*s", (int)strcspn(word, "."), word);
    if (!tp_parse_target(game->schema, kind, NULL).kind.hash) {
        return cell ? read_cell(game, cell, &what->spot.at, error) : fail_as_unknown_thing(game, word, error);
    }
    what->nearest = !strchr(word, '.');
    what->spot.thing = tp_parse_target(game->schema, word, error);
    if (!what->spot.thing.kind.hash) return false;
    return game->world || tp_fail(error, TP_ERROR_INVALID, NULL, "the game gives no `world` to find \"%s\" in", word);
}

bool tpi_check_event_name(const tp_game *game, const char *name, tp_error *error) {
    static const char *const of_walks[] = {"clicked", "arrived", "halted", "used", NULL};
    const char *const *lists[] = {game->events, of_walks};
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; game->events && i < 2; i++) {
        for (const char *const *known = lists[i]; *known; known++) {
            if (tpi_same_name(name, *known)) return true;
            tpi_suggest(&suggestion, *known);
        }
    }
    return !game->events || tpi_fail_unknown(&suggestion, "event", error);
}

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
        if (distance < least) nearest = spot.thing;
        if (distance < least) least = distance;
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

bool tpi_resolve_what(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot, tpi_what *what, bool to_use) {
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
