/* What is drawn over the game: score, health, prompts and the controls for fingers. */
#include <math.h>
#include <stdio.h>

#include "view.h"

static void draw_health(shell *sh, const hero *h, int player, tp_vec2 size) {
    float left = player ? size.x - 22 - FULL_HEALTH * 26 + 4 : 22;
    draw_text(sh, (tp_vec2){left, 24}, (text_style){.size = 12, .bold = true, .colour = player_colours[player]},
              "PLAYER %d", player + 1);
    for (int i = 0; i < FULL_HEALTH; i++)
        draw_rect(sh, (tp_rect){left + 26 * (float)i, 37, 22, 9}, 4.5f,
                  rgba_fade(player_colours[player], i < h->health ? 1 : 0.18f));
}

static bool a_pad_is_free(const tp_input *input) {
    for (int seat = 1; seat <= TP_MAX_PADS; seat++)
        if (tp_get_pad(input, seat).connected && !(tp_get_devices(input, 0) & (tp_devices)TP_DEVICE_PAD1 << (seat - 1)))
            return true;
    return false;
}

static void draw_standing(shell *sh, const arena_screen *screen, tp_vec2 size) {
    const arena_state *state = &screen->last;
    const ui_theme *theme = ui_get_theme(sh);
    draw_gradient(sh, (tp_rect){-1, -1, size.x + 2, 96}, 0, 0x090c18f0, 0x090c1800);
    text_style small = {.size = 12, .bold = true, .colour = theme->faint, .align = TEXT_CENTRE};
    draw_text(sh, (tp_vec2){size.x / 2, 28},
              (text_style){.size = 30, .bold = true, .align = TEXT_CENTRE, .shadow = true}, "%d", state->score);
    draw_text(sh, (tp_vec2){size.x / 2, 54}, small, "WAVE %d   ·   BEST %d", state->wave, state->best);
    for (int player = 0; player < PLAYERS; player++)
        if (state->heroes[player].playing) draw_health(sh, &state->heroes[player], player, size);

    small.align = TEXT_RIGHT;
    if (!state->heroes[1].playing && a_pad_is_free(shell_input(sh)))
        draw_text(sh, (tp_vec2){size.x - 22, size.x > 700 ? 24 : 84}, small, "PRESS A BUTTON ON THE PAD TO %s",
                  screen->seats.first_has_played ? "JOIN" : "USE IT");

    float age = (float)screen->effects.wave_age;
    rgba banner = rgba_fade(theme->accent, fminf(age / 10, (100 - age) / 30));
    if (age < 100 && state->wave)
        draw_text(sh, (tp_vec2){size.x / 2, 150},
                  (text_style){.size = 44, .colour = banner, .align = TEXT_CENTRE, .bold = true}, "Wave %d",
                  state->wave);
}

/* On-screen controls work whichever pad controls the actions are bound to. */
static const char *pad_control(const tp_input *input, tp_action action) {
    tp_binding_list list;
    for (int i = 0, count = tp_get_bindings(input, 0, action, &list); i < count; i++) {
        if (tp_binding_devices(&list.bindings[i]) & TP_DEVICE_PADS) return list.bindings[i].control;
    }
    return NULL;
}

static void draw_touch_controls(shell *sh, const arena_screen *screen, tp_vec2 size) {
    const tp_input *input = shell_input(sh);
    const tp_frame *frame = tp_player_frame(input, 0);
    const arena_actions *actions = &screen->game->actions;
    /* A stick takes fingers within twice its radius, and the two mustn't overlap. */
    float radius = fminf(84, size.x / 8);
    tp_vec2 move = {1.55f * radius, size.y - 1.55f * radius}, aim = {size.x - move.x, move.y};
    bool upright = size.x < size.y;
    tp_vec2 swing = {aim.x + 0.6f * radius, aim.y - radius - 64};
    tp_vec2 dash = upright ? (tp_vec2){swing.x - 96, swing.y} : (tp_vec2){aim.x - radius - 70, size.y - 70};
    ui_touch_stick(sh, move, radius, pad_control(input, actions->move.action), tp_vec2_value(frame, actions->move));
    ui_touch_stick(sh, aim, radius, pad_control(input, actions->aim.action), tp_vec2_value(frame, actions->aim));
    ui_touch_button(sh, dash, 40, pad_control(input, actions->dash.action), "Dash", tp_held(frame, actions->dash));
    ui_touch_button(sh, swing, 40, pad_control(input, actions->swing.action), "Swing", tp_held(frame, actions->swing));
    ui_button(sh, (tp_region){.rect = {22, 62, 84, ui_finger_sized(40)}, .press = screen->menus.pause.action}, "Pause",
              UI_PLAIN);
}

static void draw_prompts(shell *sh, const arena_screen *screen, tp_vec2 size) {
    const arena_actions *actions = &screen->game->actions;
    const ui_hint hints[] = {
        {actions->move.action, "Move"}, {actions->fire.action, "Fire"}, {actions->swing.action, "Swing"},
        {actions->dash.action, "Dash"}, {actions->zoom.action, "Zoom"}, {screen->menus.pause.action, "Pause"},
    };
    /* They only tell: a shot aimed through a hint that took clicks would dash or pause. */
    char labels[6][TP_LABEL_SIZE];
    ui_hint plain[6];
    for (int i = 0; i < 6; i++)
        plain[i] =
            (ui_hint){.text = hints[i].text, .key = tp_action_label(shell_input(sh), 0, hints[i].action, labels[i])};
    ui_hints(sh, (tp_vec2){size.x / 2, size.y - 24}, TEXT_CENTRE, plain, 6);
}

static void draw_end(shell *sh, const arena_screen *screen) {
    const arena_state *state = &screen->last;
    char text[96];
    snprintf(text, sizeof text, "You scored %d and reached wave %d.\n%s", state->score, state->wave,
             state->score == state->best ? "That is your best yet." : "You have done better.");
    ui_card(sh, "Overrun", text, &(ui_hint){screen->game->actions.fire.action, "Play again"}, 1);
}

void draw_hud(shell *sh, const arena_screen *screen, tp_vec2 size) {
    draw_standing(sh, screen, size);
    if (screen->menus.screen != PLAYING) return;
    if (screen->last.lost == RESTART_TICKS) {
        draw_end(sh, screen);
    } else if (shell_run(sh)->live && shell_by_touch(sh)) {
        draw_touch_controls(sh, screen, size);
    } else if (shell_run(sh)->live) {
        draw_prompts(sh, screen, size);
    }
}
