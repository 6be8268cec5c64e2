/* What the player sees of crates. It only reads the game, and lets each piece glide after its cell. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "art.h"
#include "widgets.h"

enum { PREVIEW_CELLS = 64 };

static const rgba intent = 0xe2503cff;

typedef struct view {
    const crates *game;
    crab_pose crab;
    tp_vec2 crates[MOST_CRATES];
    float home[MOST_CRATES];
} view;

static void snap_pieces(view *v) {
    const crates_state *state = &v->game->state;
    v->crab = (crab_pose){.at = cell_middle(state->board.crab), .angle = (float)state->board.facing * DRAW_TURN / WAYS};
    for (int i = 0; i < state->board.crate_count; i++) {
        v->crates[i] = cell_middle(state->board.crates[i]);
        v->home[i] = is_mark(&levels[state->level], state->board.crates[i]);
    }
}

static bool open_view(void *user, shell *sh, const void *game) {
    view *v = user;
    v->game = game;
    snap_pieces(v);
    ui_theme *theme = ui_get_theme(sh);
    theme->panel = 0x0b2c3fff;
    theme->faint = 0x9cc4cfff;
    theme->backdrop = 0x04182450;
    return true;
}

static void stepped(void *user, shell *sh, const tp_frame *frames) {
    (void)sh;
    (void)frames;
    view *v = user;
    const bool *happened = v->game->happened;
    if (happened[BEGAN]) snap_pieces(v);
    if (happened[PUSHED] || happened[BUMPED]) v->crab.reach = 1;
}

static tp_vec2 glide(tp_vec2 from, tp_cell to, float share) {
    tp_vec2 goal = cell_middle(to);
    return (tp_vec2){from.x + (goal.x - from.x) * share, from.y + (goal.y - from.y) * share};
}

static void glide_pieces(view *v, float seconds) {
    const crates_state *state = &v->game->state;
    float share = 1 - expf(-20 * seconds);
    tp_vec2 before = v->crab.at;
    v->crab.at = glide(before, state->board.crab, share);
    v->crab.stride += 9 * hypotf(v->crab.at.x - before.x, v->crab.at.y - before.y);
    v->crab.angle += remainderf((float)state->board.facing * DRAW_TURN / WAYS - v->crab.angle, DRAW_TURN) * share;
    v->crab.reach *= expf(-8 * seconds);
    for (int i = 0; i < state->board.crate_count; i++) {
        v->crates[i] = glide(v->crates[i], state->board.crates[i], share);
        v->home[i] += ((float)is_mark(&levels[state->level], state->board.crates[i]) - v->home[i]) * share / 2;
    }
}

static void draw_push_arrow(shell *sh, tp_cell cell, int way) {
    tp_vec2 at = cell_middle(cell);
    tp_vec2 ahead = {(float)ways[way].x * 0.1f, (float)ways[way].y * 0.1f};
    tp_vec2 tip = {at.x + ahead.x, at.y + ahead.y};
    for (int side = -2; side <= 2; side += 4) {
        tp_vec2 tail = {at.x - ahead.x + ahead.y * (float)side, at.y - ahead.y + ahead.x * (float)side};
        draw_line(sh, tail, tip, 0.08f, intent);
    }
}

static void draw_path(shell *sh, const crates_state *state, tp_cell goal) {
    tp_grid_walker walker = crates_walker(state);
    tp_cell cells[PREVIEW_CELLS];
    int moves = tp_grid_walk_path(&walker, goal, cells, PREVIEW_CELLS);
    for (int i = 0; i < moves - 1 && i < PREVIEW_CELLS; i++) draw_circle(sh, cell_middle(cells[i]), 0.065f, intent);
    if (moves > 0) draw_outline(sh, rect_around(cell_middle(goal), 0.86f, 0.86f), 0.14f, 0.055f, intent);
}

/* Shows the walk that is under way, or else what a click would do. */
static void draw_intent(shell *sh, const crates_state *state, const tp_viewport *viewport) {
    tp_pointer_state pointer = tp_get_pointer(shell_input(sh));
    tp_dvec2 under = tp_view_to_world(viewport, pointer.at);
    tp_cell cell = {(int32_t)floor(under.x), (int32_t)floor(under.y)};
    bool pointing = pointer.over_world && tp_last_device(shell_input(sh), 0) == TP_DEVICE_MOUSE;
    if (state->board.walk.active) {
        draw_path(sh, state, state->board.walk.goal);
    } else if (pointing && crate_at(state, cell) < 0) {
        draw_path(sh, state, cell);
    } else if (pointing) {
        for (int way = 0; way < WAYS; way++) {
            bool pushes = same_cell(cell_beside(state->board.crab, way, 1), cell) && can_move(state, way);
            if (pushes) draw_push_arrow(sh, cell_beside(cell, way, 1), way);
        }
    }
}

static void draw_cheer(shell *sh, tp_vec2 at, float progress) {
    enum { SPARKS = 10 };
    float distance = 0.45f + 0.6f * sqrtf(progress);
    for (int i = 0; i < SPARKS; i++) {
        float angle = (float)i * DRAW_TURN / SPARKS + progress;
        tp_vec2 spark = {at.x + cosf(angle) * distance, at.y + sinf(angle) * distance};
        draw_circle(sh, spark, 0.08f * (1 - progress), i % 2 ? 0xffc857ff : 0xffffffff);
    }
}

/* Row by row, so that what is nearer hides what is behind. */
static void draw_pieces(shell *sh, const view *v, float seconds) {
    const crates_state *state = &v->game->state;
    tp_cell size = level_size(&levels[state->level]);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        tp_cell cell = {i % size.x, i / size.x};
        int crate = crate_at(state, cell);
        if (level_tile(&levels[state->level], cell) == '#') draw_rock(sh, cell);
        if (crate >= 0) draw_crate(sh, v->crates[crate], v->home[crate]);
        if (same_cell(cell, state->board.crab)) draw_crab(sh, &v->crab, seconds);
    }
    if (state->phase != SOLVED || shows_card(state)) return;
    for (int i = 0; i < state->board.crate_count; i++)
        draw_cheer(sh, v->crates[i], (float)state->phase_ticks / CHEER_TICKS);
}

static void draw_level_buttons(shell *sh, const crates *game, tp_vec2 size) {
    const ui_theme *theme = ui_get_theme(sh);
    float pitch = ui_finger_sized(34);
    bool beside_title = size.x > 600;
    tp_vec2 last = beside_title ? (tp_vec2){size.x - 38, 36} : (tp_vec2){40 + pitch * (LEVELS - 1), 98};
    for (int32_t i = 0; i < LEVELS; i++) {
        tp_vec2 at = {last.x - pitch * (float)(LEVELS - 1 - i), last.y};
        tp_region button = {.rect = rect_around(at, pitch, pitch), .command = {game->actions.level, (uint32_t)i + 1}};
        bool lit = ui_region(sh, button) || i == game->state.level;
        bool solved = game->state.best[i] != 0;
        draw_circle(sh, at, 14, solved ? theme->accent : rgba_fade(theme->panel, 0.7f));
        if (lit) draw_ring(sh, at, 16, 2, theme->text);
        text_style style = {.size = 14, .bold = true, .align = TEXT_CENTRE, .colour = solved ? theme->on_accent : 0};
        draw_text(sh, at, style, "%d", (int)i + 1);
    }
}

static void draw_hud(shell *sh, const crates *game, tp_vec2 size) {
    const crates_state *state = &game->state;
    const crates_actions *actions = &game->actions;
    draw_text(sh, (tp_vec2){24, 32}, (text_style){.size = 24, .bold = true, .shadow = true}, "%s",
              levels[state->level].name);
    draw_text(sh, (tp_vec2){24, 58}, (text_style){.size = 15, .colour = 0xc4e6ebff}, "%d of %d stowed, %d move%s",
              crates_on_marks(state), (int)state->board.crate_count, (int)state->board.moves,
              state->board.moves == 1 ? "" : "s");
    draw_level_buttons(sh, game, size);

    bool by_touch = shell_by_touch(sh);
    const ui_hint hints[] = {{actions->move.action, "Move"},
                             {.key = by_touch ? "Tap" : "Click", .text = "Walk or push"},
                             {actions->undo.action, "Undo"},
                             {actions->restart.action, "Restart"},
                             {actions->skip.action, "Skip"}};
    tp_vec2 middle = {size.x / 2, size.y - 30};
    int first = by_touch ? 1 : 0; /* a finger has nothing for "Move" */
    ui_panel(sh, rect_around(middle, ui_hints_width(sh, hints + first, 5 - first) + 20, 40));
    ui_hints(sh, middle, TEXT_CENTRE, hints + first, 5 - first);
}

static void draw_card(shell *sh, const crates *game) {
    const crates_state *state = &game->state;
    ui_hint hints[] = {{game->actions.confirm.action, "Play"}, {game->actions.restart.action, "Try again"}};
    int moves = 0;
    int fewest = 0;
    for (int32_t i = 0; i < LEVELS; i++) {
        if (state->phase == SOLVED && i != state->level) continue;
        moves += state->phase == SOLVED ? state->board.moves : state->best[i];
        fewest += (int)strlen(levels[i].solution);
    }
    char score[96];
    snprintf(score, sizeof score,
             moves == fewest ? "%d moves, and it can't be done in fewer." : "%d moves. It can be done in %d.", moves,
             fewest);
    if (state->phase == AT_TITLE) {
        char story[192];
        snprintf(story, sizeof story,
                 "The boat leaves on the tide, and the quay has one crab. Push every crate onto a mark.\n\n"
                 "%s a cell to walk there and a crate beside you to push it.",
                 shell_by_touch(sh) ? "Tap" : "Use the keys, or click");
        ui_card(sh, "Crates", story, hints, 1);
    } else if (state->phase == SOLVED) {
        hints[0].text = "Go on";
        ui_card(sh, "Stowed!", score, hints, 2);
    } else {
        hints[0].text = "Play again";
        ui_card(sh, "The boat sails", score, hints, 1);
    }
}

static void draw(void *user, shell *sh) {
    view *v = user;
    const crates_state *state = &v->game->state;
    const level *plan = &levels[state->level];
    shell_time time = shell_get_time(sh);
    float seconds = (float)fmod(time.now, 3600);
    glide_pieces(v, time.delta);

    tp_cell cells = level_size(plan);
    tp_vec2 size = shell_design_size(sh);
    float zoom = fminf((size.x - 24) / (float)cells.x, (size.y - 160) / (float)cells.y);
    tp_view sight = {
        .size = size,
        .fit = TP_FIT_EXPAND,
        .camera = {.type = TP_CAMERA_2D, .centre = {cells.x / 2.0, cells.y / 2.0 + 0.1}, .zoom = zoom},
    };
    const tp_viewport *viewport = draw_view(sh, 0, &sight, &(tp_scene){.board = {.cell = {1, 1}}}, 0);
    tp_vec2 centre = {(float)sight.camera.centre.x, (float)sight.camera.centre.y};
    draw_in_world(sh);
    draw_sea(sh, plan, rect_around(centre, viewport->size.x / zoom + 1, viewport->size.y / zoom + 1), seconds);
    draw_quay(sh, plan, seconds);
    if (state->phase == PLAYING) draw_intent(sh, state, viewport);
    draw_pieces(sh, v, seconds);

    draw_in_view(sh);
    if (state->phase != AT_TITLE) draw_hud(sh, v->game, viewport->size);
    if (shows_card(state)) draw_card(sh, v->game);
}

const shell_view crates_view = {
    .title = "a pushing puzzle",
    .size = sizeof(view),
    .open = open_view,
    .stepped = stepped,
    .draw = draw,
};
