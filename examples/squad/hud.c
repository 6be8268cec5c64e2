/* What lies over the views: the score, the help, tooltips and the end card. */
#include <stdio.h>

#include "view.h"

tp_rect window_area(shell *sh, tp_rect area) {
    const tp_viewport *field = tp_get_viewport(shell_input(sh), FIELD_VIEW);
    tp_vec2 corner = tp_view_to_window(field, (tp_vec2){area.x, area.y});
    return (tp_rect){corner.x, corner.y, area.width * field->scale.x, area.height * field->scale.y};
}

bool is_narrow(tp_vec2 size) {
    return size.x < 710;
}

void draw_plate(shell *sh, tp_rect area) {
    tp_rect plate = {area.x - 4, area.y - 4, area.width + 8, area.height + 8};
    draw_shadow(sh, plate, 8, 8, 0x00000050);
    draw_rect(sh, plate, 8, ui_get_theme(sh)->panel);
}

static void draw_score(const view *v, shell *sh) {
    const battle *now = &v->game->now;
    ui_panel(sh, (tp_rect){12, 12, 236, 60});
    draw_text(sh, (tp_vec2){24, 31}, (text_style){.size = 16, .bold = true}, "Camps left to raze: %d",
              camps_standing(v->game));
    draw_text(sh, (tp_vec2){24, 54}, (text_style){.size = 14, .colour = GOLD_COLOUR}, "Gold");
    for (int coin = 0; coin < MAX_GOLD; coin++) {
        tp_vec2 at = {68 + 15 * (float)coin, 54};
        float filled = coin < now->gold ? 1 : coin == now->gold ? (float)(now->ticks % GOLD_TICKS) / GOLD_TICKS : 0;
        draw_circle(sh, at, 6, 0xffffff28);
        if (filled > 0) draw_circle(sh, at, 6 * filled, rgba_fade(GOLD_COLOUR, filled < 1 ? 0.5f : 1));
    }
}

static void draw_help(const view *v, shell *sh, tp_vec2 size) {
    /* With no corner to spare it covers the field, so it goes once the player has had time to read it. */
    if (is_narrow(size) && v->game->now.ticks > 15 * 60) return;
    float top = size.y - (is_narrow(size) ? 250.0f : 120.0f);
    static const char *const by_mouse[][2] = {
        {"Click or drag", "select"}, {"Shift", "add to it"},       {"Double click", "all of a kind"},
        {"Right click", "send"},     {"Edge, wheel", "pan, zoom"},
    };
    static const char *const by_touch[][2] = {
        {"Tap or drag", "select"}, {"Double tap", "all of a kind"}, {"Tap elsewhere", "send"},
        {"Drag a card", "raise"},  {"Minimap", "look round"},
    };
    char left[TP_LABEL_SIZE], right[TP_LABEL_SIZE];
    const tp_input *input = shell_input(sh);
    const char *const by_pad[][2] = {
        {"Left stick", "point"},
        {tp_binding_label(input, 0, &(tp_binding){.control = "pad.a"}, left), "select, or drag"},
        {tp_binding_label(input, 0, &(tp_binding){.control = "pad.b"}, right), "send"},
        {"Right stick", "pan"},
        {"Triggers", "zoom"},
    };
    const char *const(*lines)[2] = tp_get_pointer(input).by_pad ? by_pad : shell_by_touch(sh) ? by_touch : by_mouse;
    ui_panel(sh, (tp_rect){size.x - 204, top, 192, 108});
    for (int i = 0; i < (int)(sizeof by_mouse / sizeof *by_mouse); i++) {
        float y = top + 18 + 18 * (float)i;
        draw_text(sh, (tp_vec2){size.x - 192, y}, (text_style){.size = 13, .bold = true}, "%s", lines[i][0]);
        text_style faint = {.size = 13, .colour = ui_get_theme(sh)->faint, .align = TEXT_RIGHT};
        draw_text(sh, (tp_vec2){size.x - 24, y}, faint, "%s", lines[i][1]);
    }
}

static void draw_orders(const view *v, shell *sh, tp_vec2 size) {
    const squad_actions *actions = &v->game->actions;
    const ui_hint hints[] = {
        {actions->select_all.action, "Select all"}, {actions->charge.action, "Charge"}, {actions->halt.action, "Halt"}};
    float width = ui_hints_width(sh, hints, 3) + 16;
    tp_rect panel = is_narrow(size) ? (tp_rect){12, 80, width, 38} : (tp_rect){size.x - 12 - width, 12, width, 38};
    ui_panel(sh, panel);
    ui_hints(sh, (tp_vec2){panel.x + 8, panel.y + 19}, TEXT_LEFT, hints, 3);
}

static void draw_tooltip(const view *v, shell *sh, const tp_viewport *field) {
    static const char *const notes[ROLE_COUNT] = {
        [PIKE] = "Pike: holds the line",    [ARCHER] = "Archer: shoots further downhill",
        [RIDER] = "Rider: fast and strong", [RAIDER] = "Raider",
        [BRUTE] = "Brute: slow, hits hard", [CASTLE] = "Your keep: defend it",
        [CAMP] = "Raiders' camp: raze it",
    };
    int slot = slot_of(v->game, v->frame.hover), card = card_of(v->game, v->frame.hover), held = dragged_card(v);
    char text[128] = "";
    if (held >= 0) {
        const char *refusal = v->frame.has_point ? card_refusal(v->game, held, v->frame.point) : NULL;
        if (refusal) snprintf(text, sizeof text, "%s", refusal);
    } else if (card >= 0) {
        snprintf(text, sizeof text, "%s\nDrag onto the field, near your company", notes[card]);
    } else if (slot >= 0 && !v->frame.drag) {
        const unit *self = &v->game->now.units[slot];
        snprintf(text, sizeof text, "%s\nHealth %d of %d", notes[self->role], (int)self->health,
                 (int)roles[self->role].health);
    }
    if (text[0]) ui_tooltip(sh, tp_window_to_view(field, tp_get_mouse(shell_input(sh)).position), text);
}

void draw_hud(view *v, shell *sh) {
    const tp_viewport *field = draw_resume_view(sh, FIELD_VIEW);
    draw_score(v, sh);
    draw_help(v, sh, field->size);
    draw_orders(v, sh, field->size);
    if (shell_run(sh)->live) draw_tooltip(v, sh, field);
    if (v->game->now.outcome == PLAYING) return;

    bool won = v->game->now.outcome == WON;
    ui_card(sh, won ? "The valley is yours" : "The keep has fallen",
            won ? "All three camps lie in ashes." : "Play your cards, and strike before the raids grow.",
            &(ui_hint){v->game->actions.again.action, "Play again"}, 1);
}
