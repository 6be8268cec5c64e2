#include "playtest/explore.h"

#include <string.h>

#include "playtest/guard.h"
#include "playtest/tactics.h"
#include "playtest/variables.h"

enum {
    LEAST_MOVES = 8, /* in a burst, after the last that found something new */
    MOST_MOVES = 32,
    REST_TICKS = 60,
    STILL_TICKS = 4,
    FIRST_TESTS = 16,
    BURSTS_BETWEEN_TESTS = 64,
    TEST_SHARE = 6,   /* tests for noise take at most one tick in this many */
    AUDIT_SHARE = 64, /* and checks of determinism one in this many */
    EXPLORER_STREAM = 0x65787000
};

enum { STATE_START, STATE_BEFORE, STATE_NOW, STATE_KEPT, STATE_RESTED, STATE_EARLY, STATES };

struct tpi_explorer {
    tpi_explorer_desc desc;
    const tp_game *game;
    tp_random random;
    tpi_tactics tactics;
    tpi_archive archive;
    tpi_variables variables;
    tpi_cell_list places, hints;
    tpi_node *root;
    uint64_t *states[STATES];
    tpi_finding finding;
    uint64_t bursts, new_place_tick, test_ticks, audit_ticks;
    int32_t unit;

    /* The game is where `moves` lead from `base`, and `tip` is the node after the first `tip_moves` of them. */
    tpi_node *base, *tip;
    int move_count, tip_moves;
    tpi_move moves[MOST_MOVES + 1];
    uint64_t ticks_from_start;
    tpi_situation situation;
    tp_hint hint;
    bool is_new;
};

/* ---- Playing ---- */

static bool goes_on(const tpi_explorer *explorer) {
    return !explorer->finding && explorer->desc.coverage->ticks < explorer->desc.ticks;
}

static void play_ticks(tpi_explorer *explorer, const tpi_move *move) {
    const tp_game *game = explorer->game;
    tpi_stage *stage = explorer->desc.stage;
    bool measures = game->body && (explorer->bursts < BURSTS_BETWEEN_TESTS || explorer->bursts % 16 == 0);
    for (int32_t tick = 0; tick < move->ticks && goes_on(explorer); tick++) {
        tpi_guard_beat(1);
        tp_point from = measures ? game->body(game->user, 0).at : (tp_point){0};
        tpi_play_move(move, tick, &explorer->desc.picture, stage);
        for (int i = 0; i < game->players; i++)
            memcpy(stage->before[i].held, stage->frames[i].held, sizeof stage->frames[i].held);
        game->step(game->user, stage->frames, &stage->events);
        tpi_cover_tick(explorer->desc.coverage, &stage->events);
        if (measures) tpi_scale_watch(&explorer->tactics.scale, from, game->body(game->user, 0).at);
        if (game->check && game->check(game->user)) {
            explorer->finding = TPI_FOUND_BROKEN_INVARIANT;
        } else if (explorer->desc.goal >= 0 && game->goal(game->user, explorer->desc.goal).done) {
            explorer->finding = TPI_FOUND_GOAL;
            tpi_cover_goals(explorer->desc.coverage, game);
        }
    }
}

static void play_move(tpi_explorer *explorer, const tpi_move *move) {
    if (!goes_on(explorer)) return;
    explorer->moves[explorer->move_count++] = *move;
    explorer->ticks_from_start += move->ticks;
    play_ticks(explorer, move);
}

static tpi_move *way_of(const tpi_explorer *explorer) {
    return (tpi_move *)(void *)explorer->desc.way->bytes;
}

static void set_base(tpi_explorer *explorer, tpi_node *node) {
    node->users += 2;
    tpi_node_release(&explorer->archive, explorer->base);
    tpi_node_release(&explorer->archive, explorer->tip);
    explorer->base = explorer->tip = node;
    explorer->move_count = explorer->tip_moves = 0;
    explorer->ticks_from_start = node->ticks;
    explorer->desc.way->size = 0;
    if (!tpi_buffer_extend(explorer->desc.way, (node->moves + MOST_MOVES + 1) * sizeof(tpi_move))) {
        explorer->finding = TPI_FOUND_NO_MEMORY;
    }
}

static void load_node(tpi_explorer *explorer, const tpi_node *node) {
    tpi_node_restore(&explorer->archive, node, explorer->states[STATE_NOW], explorer->desc.stage->before);
    if (explorer->game->save_size) tpi_load_game(explorer->game, explorer->states[STATE_NOW]);
}

static void play_from_start(tpi_explorer *explorer) {
    const tp_game *game = explorer->game;
    const tpi_game_settings *settings = explorer->desc.settings;
    if (!goes_on(explorer)) return;
    tpi_set_game_settings(game, &(tp_replay_header){.settings = settings->list, .setting_count = settings->count},
                          NULL);
    tpi_guard_beat(TPI_START_PATIENCE);
    game->start(game->user, explorer->desc.seed);
    load_node(explorer, explorer->root);
    tpi_node_write_way(explorer->base, way_of(explorer));
    for (uint32_t i = 0; i < explorer->base->moves && goes_on(explorer); i++)
        play_ticks(explorer, &way_of(explorer)[i]);
}

static void go_to(tpi_explorer *explorer, tpi_node *node) {
    if (!goes_on(explorer)) return;
    set_base(explorer, node);
    if (explorer->game->save_size) {
        load_node(explorer, node);
    } else {
        play_from_start(explorer);
    }
}

void tpi_explorer_write_way(const tpi_explorer *explorer) {
    tpi_buffer *way = explorer->desc.way;
    if (!explorer->base || way->out_of_memory) return;
    tpi_node_write_way(explorer->base, way_of(explorer));
    memcpy(way_of(explorer) + explorer->base->moves, explorer->moves, (size_t)explorer->move_count * sizeof(tpi_move));
    way->size = (explorer->base->moves + (size_t)explorer->move_count) * sizeof(tpi_move);
}

/* ---- Keeping what is new ---- */

static uint64_t place_key(tpi_situation situation) {
    return tpi_mix(situation.goals, situation.tile);
}

/* Returns a node for the state after the last move, or NULL. */
static tpi_node *keep_state(tpi_explorer *explorer) {
    tpi_archive *archive = &explorer->archive;
    for (; explorer->tip_moves < explorer->move_count; explorer->tip_moves++) {
        tpi_node *next = tpi_node_create(archive, explorer->tip, &explorer->moves[explorer->tip_moves]);
        if (!next) return NULL;
        tpi_node_release(archive, explorer->tip);
        explorer->tip = next;
    }
    tpi_node *tip = explorer->tip;
    tip->place = place_key(explorer->situation);
    if (tip->state) return tip;
    return tpi_node_store(archive, tip, explorer->states[STATE_NOW], explorer->desc.stage->before) ? tip : NULL;
}

static tpi_archive_cell *enter_cell(tpi_explorer *explorer, tpi_cell_list *list, uint64_t key) {
    tpi_archive_cell *cell = tpi_archive_find(&explorer->archive, key);
    if (cell) cell->wear++;
    /* A state that has often led nowhere gives way to any other, which may differ in something unseen. */
    if (cell && cell->tries < 4 && cell->node->ticks <= explorer->ticks_from_start) return cell;
    tpi_node *node = keep_state(explorer);
    if (node && cell) tpi_archive_replace(&explorer->archive, cell, node);
    if (!node || cell) return cell;
    if (!explorer->is_new) tpi_cover_state(explorer->desc.coverage, key);
    explorer->is_new = true;
    if (list == &explorer->places) explorer->new_place_tick = explorer->desc.coverage->ticks;
    return tpi_archive_add(&explorer->archive, list, key, node);
}

static void on_cell(void *explorer, tpi_cell_list *list, uint64_t key) {
    enter_cell(explorer, list, key);
}

/* Each record of a cell's score is a cell too, as the state with the very best may be past saving. */
static void follow_hint(tpi_explorer *explorer) {
    tp_hint hint = explorer->game->hint(explorer->game->user);
    uint64_t key = tpi_mix(tpi_mix(hint.cell, EXPLORER_STREAM), 0);
    if (explorer->move_count > 1 && hint.cell == explorer->hint.cell && hint.score == explorer->hint.score) return;
    explorer->hint = hint;
    bool is_known = tpi_archive_find(&explorer->archive, key) != NULL;
    tpi_archive_cell *cell = enter_cell(explorer, &explorer->hints, key);
    if (!cell || (is_known && hint.score <= cell->score)) return;
    cell->score = hint.score;
    if (is_known) enter_cell(explorer, &explorer->hints, tpi_mix(key, (uint64_t)hint.score));
}

static tpi_situation look_around(tpi_explorer *explorer) {
    const tp_game *game = explorer->game;
    tpi_situation situation = {tpi_cover_goals(explorer->desc.coverage, game)};
    if (!game->body) return situation;
    tp_point at = game->body(game->user, 0).at;
    tpi_cover_place(explorer->desc.coverage, at);
    /* Shifted, so that the tiles on both sides of the origin aren't one. */
    uint64_t unit = (uint64_t)explorer->unit, x = (uint64_t)(at.x + INT64_C(0x80000000)),
             y = (uint64_t)(at.y + INT64_C(0x80000000));
    situation.tile = tpi_mix(x / unit, y / unit << 32) | 1;
    return situation;
}

/* Returns whether the state after a move is in a new cell. */
static bool observe(tpi_explorer *explorer) {
    const tp_game *game = explorer->game;
    explorer->is_new = false;
    if (game->save_size) {
        uint64_t *before = explorer->states[STATE_NOW];
        explorer->states[STATE_NOW] = explorer->states[STATE_BEFORE];
        explorer->states[STATE_BEFORE] = before;
        tpi_save_game(game, explorer->states[STATE_NOW]);
    }
    tpi_situation was = explorer->situation, now = explorer->situation = look_around(explorer);
    if (game->hint) follow_hint(explorer);
    if (place_key(now) != place_key(was) || !explorer->places.count)
        enter_cell(explorer, &explorer->places, place_key(now));
    tpi_variables_observe(&explorer->variables, explorer->states[STATE_BEFORE], explorer->states[STATE_NOW], was, now);
    if (explorer->tip_moves == explorer->move_count) explorer->tip->complexity = explorer->variables.complexity;
    return explorer->is_new;
}

/* ---- A burst ---- */

/* Once a body that goes from cell to cell has long been everywhere, what is left is a puzzle, of which the edge of the
 * map tells nothing. */
static bool is_mapped(const tpi_explorer *explorer) {
    const tp_game *game = explorer->game;
    return game->body && game->four_way && explorer->new_place_tick < explorer->desc.coverage->ticks / 4;
}

static tpi_archive_cell *draw_cell(tpi_explorer *explorer) {
    tp_random *random = &explorer->random;
    const tpi_cell_list *list = NULL;
    if (explorer->hints.count && !tpi_one_time_in(random, 4)) list = &explorer->hints;
    if (!list && explorer->game->body && tpi_one_time_in(random, is_mapped(explorer) ? 16 : 3))
        list = &explorer->places;
    if (!list) list = tpi_variables_choose(&explorer->variables, random);
    if (!list) list = explorer->hints.count ? &explorer->hints : &explorer->places;
    return list->count ? tpi_choose_cell(list, random) : NULL;
}

/* The edge of a search is where it has been least, or else what is furthest from the start. */
static uint64_t edge_score(const tpi_explorer *explorer, const tpi_archive_cell *cell, bool by_distance) {
    const tpi_archive_cell *place =
        cell && explorer->game->body ? tpi_archive_find(&explorer->archive, cell->node->place) : cell;
    if (!place) return 0;
    return by_distance ? place->node->ticks : UINT64_MAX - place->wear;
}

static bool stands_still(const tpi_node *node) {
    return node->place == node->parent->place && node->move.ticks > STILL_TICKS;
}

/* A state may be past saving, as in mid-fall. So a burst often starts some moves before it, or where the body last
 * stood still. */
static tpi_node *step_back(tpi_explorer *explorer, tpi_node *node) {
    int32_t back = tpi_one_time_in(&explorer->random, 3) ? tpi_draw_ticks(&explorer->random, 0, 4) : 0;
    while (node->parent && (back-- > 0 || !node->state)) node = node->parent;
    if (!explorer->game->body || tpi_one_time_in(&explorer->random, 2)) return node;
    tpi_node *rest = node;
    for (int i = 0; i < MOST_MOVES && rest->parent && !(rest->state && stands_still(rest)); i++) rest = rest->parent;
    return rest->state ? rest : node;
}

/* Simple states go first, or a large puzzle would starve a small one of its turn. */
static tpi_archive_cell *draw_simpler_cell(tpi_explorer *explorer, tpi_archive_cell *cell) {
    for (int32_t more = tpi_draw_ticks(&explorer->random, 0, 6) - 1; more > 0; more--) {
        tpi_archive_cell *other = draw_cell(explorer);
        if (other && 2 * other->node->complexity + other->wear < 2 * cell->node->complexity + cell->wear) cell = other;
    }
    return cell;
}

static tpi_node *try_cell(tpi_archive_cell *cell) {
    cell->wear++;
    cell->tries++;
    return cell->node;
}

static tpi_node *choose_node(tpi_explorer *explorer) {
    tp_random *random = &explorer->random;
    tpi_archive_cell *cell = draw_cell(explorer);
    if (cell && is_mapped(explorer) && !tpi_one_time_in(random, 4)) return try_cell(draw_simpler_cell(explorer, cell));
    bool by_distance = tpi_one_time_in(random, 2);
    for (int32_t more = tpi_draw_ticks(random, 0, 5) - 1; more > 0; more--) {
        tpi_archive_cell *other = draw_cell(explorer);
        if (edge_score(explorer, other, by_distance) > edge_score(explorer, cell, by_distance)) cell = other;
    }
    if (!cell || tpi_one_time_in(random, 64)) return explorer->root;
    tpi_node *node = try_cell(cell);
    bool moves_by_itself = explorer->variables.steady.size > explorer->variables.lasting.size;
    return moves_by_itself ? step_back(explorer, node) : node;
}

static void play_burst(tpi_explorer *explorer) {
    const tp_game *game = explorer->game;
    go_to(explorer, choose_node(explorer));
    if (!goes_on(explorer)) return;
    explorer->unit = tpi_scale_unit(&explorer->tactics.scale, game);
    explorer->variables.is_puzzle = is_mapped(explorer);
    tpi_variables_begin(&explorer->variables, explorer->states[STATE_NOW]);
    explorer->situation = look_around(explorer);
    tpi_tactics_begin(&explorer->tactics, explorer->base);
    for (int last = LEAST_MOVES; explorer->move_count < last && explorer->move_count < MOST_MOVES;) {
        play_move(explorer, tpi_tactics_next(&explorer->tactics));
        if (!goes_on(explorer)) return;
        if (!observe(explorer)) continue;
        if (!explorer->variables.is_puzzle) last = explorer->move_count + LEAST_MOVES;
        if (explorer->variables.lasting_changed || !game->save_size) tpi_tactics_note_effect(&explorer->tactics);
    }
}

/* Plays the burst again after a rest, twice, to see which bytes depend on the time. */
static void test_for_noise(tpi_explorer *explorer) {
    uint64_t **states = explorer->states, began = explorer->desc.coverage->ticks;
    int count = explorer->move_count;
    tpi_move moves[MOST_MOVES], rest = {.ticks = REST_TICKS, .others_present = explorer->base->move.others_present};
    memcpy(moves, explorer->moves, (size_t)count * sizeof *moves);
    for (int round = 0; round < 2; round++) {
        go_to(explorer, explorer->base);
        memcpy(states[STATE_KEPT], states[STATE_NOW], explorer->archive.words * sizeof **states);
        play_move(explorer, &rest);
        if (!round && goes_on(explorer)) tpi_save_game(explorer->game, states[STATE_RESTED]);
        for (int i = 0; i < count; i++) play_move(explorer, &moves[i]);
        if (!goes_on(explorer)) return;
        tpi_save_game(explorer->game, states[round ? STATE_NOW : STATE_EARLY]);
        rest.ticks = (uint16_t)(REST_TICKS + tp_random_between(&explorer->random, 1, REST_TICKS));
    }
    tpi_variables_learn(&explorer->variables, states[STATE_KEPT], states[STATE_RESTED], states[STATE_EARLY],
                        states[STATE_NOW]);
    explorer->test_ticks += explorer->desc.coverage->ticks - began;
}

static uint64_t hash_from_start(tpi_explorer *explorer) {
    play_from_start(explorer);
    return goes_on(explorer) ? tpi_hash_game(explorer->game, &(tp_hash_parts){0}) : 0;
}

/* Checks that the way to where the game is now gives the same state when it is played from the start. */
static void audit(tpi_explorer *explorer) {
    uint64_t began = explorer->desc.coverage->ticks;
    uint64_t found = tpi_hash_game(explorer->game, &(tp_hash_parts){0});
    tpi_node *node = keep_state(explorer);
    if (!node) return;
    set_base(explorer, node);
    uint64_t played = hash_from_start(explorer);
    if (played != found && goes_on(explorer)) {
        bool repeats = hash_from_start(explorer) == played && explorer->game->save_size;
        if (goes_on(explorer)) explorer->finding = repeats ? TPI_FOUND_BAD_SAVE : TPI_FOUND_NO_DETERMINISM;
    }
    explorer->audit_ticks += explorer->desc.coverage->ticks - began;
}

static void keep_within_memory(tpi_explorer *explorer) {
    tpi_archive *archive = &explorer->archive;
    /* The rest is for a burst's new states, and for the table of cells as it doubles. */
    size_t most = explorer->desc.memory / 4 * 3;
    for (int round = 0; archive->bytes_used > most && archive->cell_count; round++) {
        tpi_archive_thin_out(archive, &explorer->random, round >= 4);
    }
    if (archive->bytes_used > most || archive->out_of_memory) explorer->finding = TPI_FOUND_NO_MEMORY;
}

tpi_finding tpi_explore(tpi_explorer *explorer) {
    uint64_t ticks = explorer->desc.coverage->ticks;
    play_burst(explorer);
    if (goes_on(explorer) && explorer->audit_ticks * AUDIT_SHARE <= ticks && explorer->bursts > FIRST_TESTS) {
        audit(explorer);
    } else if (goes_on(explorer) && explorer->game->save_size) {
        bool is_wanted = explorer->variables.wants_test && explorer->test_ticks * TEST_SHARE < ticks;
        if (explorer->bursts < FIRST_TESTS || explorer->bursts % BURSTS_BETWEEN_TESTS == 0 || is_wanted)
            test_for_noise(explorer);
    }
    explorer->variables.wants_test = false;
    explorer->bursts++;
    if (goes_on(explorer)) keep_within_memory(explorer);
    return explorer->finding;
}

tpi_explorer *tpi_explorer_create(const tpi_explorer_desc *desc) {
    const tp_game *game = desc->stage->game;
    tpi_explorer *explorer = tp_allocate(&game->allocator, 1, sizeof *explorer, NULL);
    if (!explorer) return NULL;
    explorer->desc = *desc;
    explorer->game = game;
    explorer->random = tp_random_start(desc->seed, EXPLORER_STREAM);
    explorer->tactics =
        (tpi_tactics){game, tp_random_start(desc->seed, EXPLORER_STREAM + 1), {desc->picture, .reaches_far = true}};
    tpi_archive *archive = &explorer->archive;
    tpi_archive_init(archive, game);
    explorer->variables = (tpi_variables){archive, on_cell, explorer};
    for (int i = 0; i < STATES; i++)
        explorer->states[i] = tpi_archive_allocate(archive, archive->words, sizeof(uint64_t));
    explorer->root = tpi_node_create(archive, NULL, NULL);
    if (tpi_variables_init(&explorer->variables) && !archive->out_of_memory) {
        if (game->save_size) tpi_save_game(game, explorer->states[STATE_START]);
        archive->start = explorer->states[STATE_START];
        if (tpi_node_store(archive, explorer->root, archive->start, desc->stage->before)) return explorer;
    }
    tpi_explorer_destroy(explorer);
    return NULL;
}

void tpi_explorer_destroy(tpi_explorer *explorer) {
    if (!explorer) return;
    tpi_archive *archive = &explorer->archive;
    tpi_archive_destroy(archive);
    tpi_node_release(archive, explorer->base);
    tpi_node_release(archive, explorer->tip);
    tpi_node_release(archive, explorer->root);
    tpi_variables_destroy(&explorer->variables);
    for (int i = 0; i < STATES; i++) tp_free(&archive->allocator, explorer->states[i]);
    tp_free(&explorer->game->allocator, explorer);
}
