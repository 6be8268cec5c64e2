/* Watching a scripted run: pause, step and speed, and the pointer drawn. */
#include <inttypes.h>
#include <math.h>

#include "internal.h"

enum { SLOWEST = -3, FASTEST = 5 };

static tp_button_action add_key(tp_input *input, const char *name, const char *key, const char *pad, bool repeats) {
    tp_binding binding = {.control = key, .repeat_delay = repeats ? 24 : 0, .repeat_interval = repeats ? 3 : 0};
    return tp_add_button(input, &(tp_action_desc){.name = name, .bindings = {binding, {.control = pad}}});
}

bool watch_open(watch *w, tp_error *error) {
    w->input = tp_input_create(NULL);
    if (!w->input) return tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
    w->pause = add_key(w->input, "pause", "key.space", "pad.a", false);
    w->step = add_key(w->input, "step", "key.arrow_right", "pad.dpad_right", true);
    w->slower = add_key(w->input, "slower", "key.arrow_down", "pad.dpad_down", false);
    w->faster = add_key(w->input, "faster", "key.arrow_up", "pad.dpad_up", false);
    w->quit = add_key(w->input, "quit", "key.escape", "pad.back", false);
    w->clock = tp_clock_start(60);
    w->clicked_when = -1;
    return true;
}

void shell_watch_ground(shell *sh, int view, float (*height)(const void *user, float x, float z), const void *user) {
    sh->watch.view = view;
    sh->watch.ground = (ground){height, user};
}

static void step(shell *sh) {
    play_step(sh, NULL);
    const tp_frame *frame = shell_run(sh)->frames;
    if (!frame->click) return;
    sh->watch.clicked_at = frame->point;
    sh->watch.clicked_when = sh->time.now;
}

static void obey_keys(shell *sh) {
    watch *w = &sh->watch;
    tp_frame keys = tp_tick(w->input);
    if (tp_pressed(&keys, w->pause)) w->paused = !w->paused;
    if (tp_pressed(&keys, w->slower) && w->speed > SLOWEST) w->speed--;
    if (tp_pressed(&keys, w->faster) && w->speed < FASTEST) w->speed++;
    if (tp_pressed(&keys, w->quit)) shell_quit(sh);
    if (tp_pressed(&keys, w->step)) {
        w->paused = true;
        step(sh);
    }
}

void watch_advance(shell *sh) {
    watch *w = &sh->watch;
    for (int due = tp_clock_advance(&w->clock, sh->time.now); due > 0; due--) obey_keys(sh);

    tp_push(sh->input, &(tp_event){.type = TP_EVENT_WINDOW, .window = tp_window_size(w->input)});
    tp_tick(sh->input);

    sh->stepping = !w->paused;
    sh->clock.rate = ldexp(tp_schema_tick_rate(sh->rules->schema), w->speed);
    for (int due = tp_clock_advance(&sh->clock, sh->time.now); due > 0 && sh->stepping; due--) step(sh);
}

static tp_projection find_on_screen(const shell *sh, tp_point point) {
    const ground *land = &sh->watch.ground;
    float x = (float)point.x / TP_POINT_ONE;
    float y = (float)point.y / TP_POINT_ONE;
    if (!tp_viewport_is_3d(sh->viewport)) return tp_project(sh->viewport, (tp_dvec3){x, y, 0});
    return tp_project(sh->viewport, (tp_dvec3){x, land->height ? land->height(land->user, x, y) : 0, y});
}

static void draw_arrow(shell *sh, tp_projection tip) {
    if (tip.behind) return;
    tp_vec2 at = tip.at;
    const tp_vec2 edge[] = {{at.x - 1, at.y - 3}, {at.x + 17, at.y + 14}, {at.x + 7, at.y + 15}, {at.x - 1, at.y + 22}};
    const tp_vec2 face[] = {{at.x + 1, at.y + 1}, {at.x + 13, at.y + 12}, {at.x + 6, at.y + 13}, {at.x + 1, at.y + 18}};
    draw_polygon(sh, edge, 4, 0x10131cff);
    draw_polygon(sh, face, 4, 0xffffffff);
}

static void draw_pointers(shell *sh) {
    const watch *w = &sh->watch;
    draw_resume_view(sh, w->view);
    float age = (float)(sh->time.now - w->clicked_when) * 2;
    tp_projection click = find_on_screen(sh, w->clicked_at);
    if (age < 1 && !click.behind) draw_ring(sh, click.at, 6 + 22 * age, 3, rgba_fade(0xffffffff, 1 - age));
    if (age < 2 && !shell_run(sh)->frames->has_point) draw_arrow(sh, click);

    for (int player = 0; player < sh->rules->players; player++) {
        const tp_frame *frame = &shell_run(sh)->frames[player];
        if (!frame->has_point) continue;
        tp_projection point = find_on_screen(sh, frame->point);
        tp_projection from = find_on_screen(sh, frame->drag_from);
        if (frame->drag && !from.behind && !point.behind) draw_line(sh, from.at, point.at, 2, 0xffffff99);
        draw_arrow(sh, point);
    }
}

static void draw_bar(shell *sh) {
    const watch *w = &sh->watch;
    const tp_run_info *run = shell_run(sh);
    tp_vec2 size = window_is_touch_screen() ? shell_design_size(sh) : (tp_vec2){1100, 300};
    size = draw_view(sh, 0, &(tp_view){.size = size, .fit = TP_FIT_EXPAND}, NULL, 0)->size;
    draw_rect(sh, (tp_rect){-1, size.y - 34, size.x + 2, 35}, 0, 0x0b0d14f0);
    tp_vec2 at = {12, size.y - 17};
    at.x += draw_text(sh, at, (text_style){.size = 14, .bold = true, .colour = sh->theme.accent}, "%g×  tick %" PRIu64,
                      w->paused ? 0 : ldexp(1, w->speed), run->ticks)
                .x;
    draw_text(sh, (tp_vec2){fmaxf(at.x + 16, 140), at.y}, (text_style){.size = 14}, "%.64s",
              run->doing && size.x >= 800 ? run->doing : "");
    const ui_hint hints[] = {
        {w->pause.action, w->paused ? "Play" : "Pause"},
        {w->step.action, "Step"},
        {w->slower.action, "Slower"},
        {w->faster.action, "Faster"},
    };
    ui_hints(sh, (tp_vec2){size.x - 8, at.y}, TEXT_RIGHT, hints, 4);
}

void watch_draw(shell *sh) {
    draw_pointers(sh);

    /* The bar's view and regions belong to the watcher's input. */
    tp_input *games_input = sh->input;
    ui_theme games_theme = sh->theme;
    sh->input = sh->watch.input;
    sh->theme = ui_default_theme();
    draw_bar(sh);
    ui_commit(sh);
    sh->input = games_input;
    sh->theme = games_theme;
}
