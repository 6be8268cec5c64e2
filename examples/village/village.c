/* The screens, and what a frame does on each. The story stands still on all but that of play. */
#include <string.h>

#include "talk.h"

const char *const news_names[NEWS_COUNT + 1] = {
    [NEWS_BEGAN] = "began",   [NEWS_TALKED] = "talked",   [NEWS_GIVEN_PASTRY] = "given_pastry",
    [NEWS_PICKED] = "picked", [NEWS_BAKED] = "baked",     [NEWS_GATE_OPENED] = "gate_opened",
    [NEWS_ATE] = "ate",       [NEWS_HIT] = "hit",         [NEWS_BITTEN] = "bitten",
    [NEWS_WON] = "won",       [NEWS_FAINTED] = "fainted", [NEWS_FINISHED] = "finished",
    [NEWS_SAVED] = "saved",   [NEWS_LOADED] = "loaded",   [NEWS_QUIT] = "quit",
};

bool village_create(village *game, const village_actions *actions, tp_error *error) {
    *game = (village){.actions = *actions, .grid = map_create_grid(error)};
    map_find(TILE_BUSH, game->bushes, BUSH_COUNT);
    map_find(TILE_GATE, game->gate, GATE_WIDTH);
    return game->grid != NULL;
}

void village_destroy(village *game) {
    tp_grid_destroy(game->grid);
}

/* The grid isn't saved: its cells are set from the story. If that ever fails, an invariant says so. */
static void set_gate(village *game) {
    bool shut = !story_has(&game->state.now, MET_WARDEN);
    for (int i = 0; i < GATE_WIDTH; i++) {
        tp_cell cell = tp_grid_cell(game->grid, game->gate[i]);
        if (tp_grid_blocked(game->grid, cell) != shut) tp_grid_set_blocked(game->grid, cell, shut, NULL);
    }
}

void village_restore(village *game, const village_state *state) {
    game->state = *state;
    set_gate(game);
}

static story new_story(tp_random random) {
    story fresh = {.random = random};
    folk_place(&fresh);
    return fresh;
}

void village_start(village *game, uint64_t seed) {
    village_restore(game, &(village_state){.now = new_story(tp_random_start(seed, 0))});
}

void village_show(village *game, screen next) {
    game->state.screen = next;
    game->state.menu = (tp_menu){0};
}

void village_report(village *game, news what, tp_target thing) {
    game->state.news |= 1U << what;
    tp_emit(game->events, news_names[what], thing);
}

tp_menu_desc village_menu(const village *game, bool disabled[PAUSE_ROWS]) {
    const village_actions *actions = &game->actions;
    const story *now = &game->state.now;
    tp_menu_desc menu = {.up = actions->up,
                         .down = actions->down,
                         .confirm = actions->accept,
                         .cancel = actions->back,
                         .choose = actions->choose,
                         .highlight = actions->highlight,
                         .disabled = disabled};
    memset(disabled, 0, PAUSE_ROWS * sizeof *disabled);
    if (game->state.screen == SCREEN_TALK) {
        menu.rows = talk_choice_count(talk_line(game));
    } else if (game->state.screen == SCREEN_BASKET) {
        menu.rows = BASKET_ROWS;
        disabled[BASKET_BAKE] = now->berries < TART_BERRIES || (now->deeds & (MET_BAKER | MADE_TART)) != MET_BAKER;
        disabled[BASKET_EAT] = now->berries == 0;
    } else if (game->state.screen == SCREEN_PAUSE) {
        menu.rows = PAUSE_ROWS;
        disabled[PAUSE_LOAD] = !game->state.has_save;
    }
    return menu;
}

static void load(village *game) {
    game->state.now = game->state.saved;
    village_report(game, NEWS_LOADED, (tp_target){0});
    village_show(game, SCREEN_PLAY);
}

static void choose_in_basket(village *game, int row) {
    story *now = &game->state.now;
    if (row == BASKET_BAKE) {
        now->berries -= TART_BERRIES;
        now->deeds |= MADE_TART;
    } else {
        now->berries--;
        now->bodies[HERO].hearts = FULL_HEARTS;
    }
    village_report(game, row == BASKET_BAKE ? NEWS_BAKED : NEWS_ATE, (tp_target){0});
}

static void choose_in_pause(village *game, int row) {
    village_state *state = &game->state;
    village_show(game, SCREEN_PLAY);
    if (row == PAUSE_SAVE) {
        state->saved = state->now;
        state->has_save = true;
        village_report(game, NEWS_SAVED, (tp_target){0});
    } else if (row == PAUSE_LOAD) {
        load(game);
    } else if (row == PAUSE_RESTART) {
        state->now = new_story(state->now.random);
        village_show(game, SCREEN_TITLE);
    } else if (row == PAUSE_QUIT) {
        village_report(game, NEWS_QUIT, (tp_target){0});
    }
}

static void step_menu(village *game, const tp_frame *frame) {
    bool disabled[PAUSE_ROWS];
    tp_menu_desc menu = village_menu(game, disabled);
    tp_menu_result result = tp_menu_step(&game->state.menu, frame, &menu);
    uint32_t open = game->state.screen;
    bool read = menu.rows == 0 && tp_pressed(frame, game->actions.accept);
    bool toggled = (open == SCREEN_BASKET && tp_pressed(frame, game->actions.basket)) ||
                   (open == SCREEN_PAUSE && tp_pressed(frame, game->actions.pause));
    if (result.cancelled || read || toggled) {
        village_show(game, SCREEN_PLAY);
    } else if (result.chosen) {
        if (open == SCREEN_TALK) talk_answer(game, result.row);
        if (open == SCREEN_BASKET) choose_in_basket(game, result.row);
        if (open == SCREEN_PAUSE) choose_in_pause(game, result.row);
    }
}

static void count_down(int32_t *ticks) {
    if (*ticks > 0) --*ticks;
}

static void step_play(village *game, const tp_frame *frame) {
    story *now = &game->state.now;
    now->ticks++;
    for (int bush = 0; bush < BUSH_COUNT; bush++) count_down(&now->regrowth[bush]);
    for (int who = 0; who < BODY_COUNT; who++) count_down(&now->bodies[who].rest);
    hero_step(game, frame);
    if (game->state.screen != SCREEN_PLAY) return;
    folk_step(game);
    if (tp_pressed(frame, game->actions.basket)) village_show(game, SCREEN_BASKET);
    if (tp_pressed(frame, game->actions.pause)) village_show(game, SCREEN_PAUSE);
}

static void step_title(village *game, const tp_frame *frame) {
    const village_actions *actions = &game->actions;
    bool walks = frame->click || tp_action_held(frame, actions->move.action);
    if (game->state.has_save && tp_pressed(frame, actions->resume)) {
        load(game);
    } else if (walks || tp_pressed(frame, actions->use) || tp_pressed(frame, actions->swing) ||
               tp_pressed(frame, actions->pause)) {
        village_report(game, NEWS_BEGAN, (tp_target){0});
        village_show(game, SCREEN_PLAY);
        if (walks) step_play(game, frame);
    }
}

void village_step(village *game, const tp_frame *frame, tp_events *events) {
    game->events = events;
    game->state.news = 0;
    take_save_piece(&game->state, frame);
    switch (game->state.screen) {
    case SCREEN_TITLE: step_title(game, frame); break;
    case SCREEN_PLAY: step_play(game, frame); break;
    default: step_menu(game, frame); break;
    }
    set_gate(game);
}
