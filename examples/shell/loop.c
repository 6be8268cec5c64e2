/* The game loop: tick what is due, then draw. */
#include <math.h>
#include <stdio.h>

#include "internal.h"

tp_input *shell_input(const shell *sh) {
    return sh->input;
}

const tp_run_info *shell_run(const shell *sh) {
    return tp_run_get_info(sh->run);
}

shell_time shell_get_time(const shell *sh) {
    return sh->time;
}

bool shell_by_touch(const shell *sh) {
    tp_devices last = tp_last_device(sh->input, 0);
    return last ? last == TP_DEVICE_TOUCH : window_is_touch_screen();
}

tp_vec2 shell_design_size(const shell *sh) {
    const tp_vec2 usual = {960, 540}, least = {430, 400};
    const float readable_scale = 0.9f; /* window points in a design pixel */
    if (!window_is_touch_screen()) return usual;
    tp_vec2 pixels = tp_window_size(sh->input);
    float scale = fminf(readable_scale * window_pixel_ratio(), fminf(pixels.x / least.x, pixels.y / least.y));
    bool shrinks_more = fminf(pixels.x / usual.x, pixels.y / usual.y) < scale;
    return shrinks_more ? (tp_vec2){pixels.x / scale, pixels.y / scale} : usual;
}

void shell_quit(shell *sh) {
    sh->quitting = true;
}

bool shell_saved_path(const shell *sh, const char *name, char *path, size_t size) {
    const tp_run_info *run = shell_run(sh);
    return run->live && !run->recording && window_saved_path(sh->rules->name, name, path, size);
}

void play_step(shell *sh, const tp_frame *live) {
    if (tp_run_step(sh->run, live) && sh->view->stepped) sh->view->stepped(sh->view_state, sh, shell_run(sh)->frames);
}

static void tick_live(shell *sh) {
    tp_frame frames[TP_MAX_PLAYERS];
    tp_tick(sh->input);
    for (int player = 0; player < sh->rules->players; player++) frames[player] = *tp_player_frame(sh->input, player);
    sh->stepping = !sh->view->control || sh->view->control(sh->view_state, sh, frames);
    if (sh->stepping) play_step(sh, frames);
}

static void draw(shell *sh) {
    canvas_begin(sh);
    sh->view->draw(sh->view_state, sh);
    ui_commit(sh);
    if (shell_run(sh)->watched) watch_draw(sh);
    batch_flush(sh);
}

bool play_frame(shell *sh, double now) {
    const tp_run_info *run = shell_run(sh);
    sh->time.delta = (float)fmin(now - sh->time.now, 0.1);
    sh->time.now = now;
    if (run->watched) {
        watch_advance(sh);
    } else {
        for (int due = tp_clock_advance(&sh->clock, now); due > 0 && !run->over; due--) tick_live(sh);
    }
    sh->time.fraction = sh->stepping ? (float)sh->clock.fraction : 1;
    window_apply_requests(sh->window);
    draw(sh);
    return !run->over && !sh->quitting;
}

static bool open_window(shell *sh, tp_error *error) {
    const tp_run_info *run = shell_run(sh);
    if (run->watched && !watch_open(&sh->watch, error)) return false;

    char title[256];
    snprintf(title, sizeof title, "%s - %s", sh->rules->name, sh->view->title ? sh->view->title : "Tickpoint");
    int width = sh->view->width ? sh->view->width : 960;
    int height = sh->view->height ? sh->view->height : 540;
    tp_input *attached = run->watched ? sh->watch.input : sh->input;
    sh->window =
        window_open(attached, title, run->width ? run->width : width, run->height ? run->height : height, error);
    if (!sh->window) return false;
    /* A tick fits the views to the window, which the first picture needs. */
    tp_tick(attached);
    return batch_open(&sh->batch, error) && models_open(&sh->models, error);
}

static bool play_view(shell *sh, tp_error *error) {
    sh->typeset = typeset_create(error);
    sh->view_state = tp_allocate(NULL, 1, sh->view->size ? sh->view->size : 1, error);
    if (!sh->typeset || !sh->view_state) return false;

    bool opened = !sh->view->open || sh->view->open(sh->view_state, sh, sh->rules->user);
    if (opened) window_loop(sh->window, sh);
    if (sh->view->close) sh->view->close(sh->view_state, sh);
    return opened || tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
}

bool play_in_window(tp_input *input, const tp_game *rules, tp_run *run, const shell_view *view, tp_error *error) {
    shell *sh = tp_allocate(NULL, 1, sizeof *sh, error);
    if (!sh) return false;
    sh->rules = rules;
    sh->run = run;
    sh->view = view;
    sh->input = input;
    sh->clock = tp_clock_start(tp_schema_tick_rate(rules->schema));
    sh->theme = ui_default_theme();

    bool played = open_window(sh, error) && play_view(sh, error);

    /* All that is on the graphics card goes with the window. */
    window_close(sh->window);
    tp_input_destroy(sh->watch.input);
    tp_free(NULL, sh->view_state);
    tp_free(NULL, sh->typeset);
    tp_free(NULL, sh);
    return played;
}
