/* The modal screens. Each is a backdrop that says what a click elsewhere does, and regions on top of it. */
#include <math.h>
#include <stdio.h>

#include <tickpoint/menu_regions.h>

#include "../talk.h"
#include "view.h"

static text_style ink(shell *sh, float size, bool bold) {
    return (text_style){.size = size, .bold = bold, .colour = ui_get_theme(sh)->text};
}

static tp_rect centred(const view *seen, float width, float height) {
    tp_vec2 size = seen->viewport->size;
    width = fminf(width, size.x - 10);
    return (tp_rect){(size.x - width) / 2, (size.y - height) / 2, width, height};
}

static void draw_row(const view *seen, const tp_menu_desc *menu, int row, tp_rect first, const char *label,
                     const char *value) {
    ui_look look = row == seen->game->state.menu.row ? UI_CHOSEN : UI_PLAIN;
    first.y += (first.height + 3) * (float)row;
    ui_row(seen->sh, tp_menu_row(menu, row, first), label, value, menu->disabled[row] ? UI_DISABLED : look);
}

/* A click outside the panel closes it. */
static void open_panel(const view *seen, const tp_menu_desc *menu, tp_rect panel, const char *title) {
    tp_region outside = tp_menu_backdrop(menu, panel);
    outside.press = menu->cancel.action;
    ui_backdrop(seen->sh, outside);
    ui_panel(seen->sh, panel);
    draw_text(seen->sh, (tp_vec2){panel.x + 24, panel.y + 32}, ink(seen->sh, 22, true), "%s", title);
    ui_hint hints[] = {{.action = menu->confirm.action, .text = "Choose"},
                       {.action = menu->cancel.action, .text = "Close"}};
    ui_hints(seen->sh, (tp_vec2){panel.x + panel.width / 2, panel.y + panel.height - 28}, TEXT_CENTRE, hints, 2);
}

static void draw_talk(const view *seen, const tp_menu_desc *menu) {
    shell *sh = seen->sh;
    const line *said = talk_line(seen->game);
    int speaker = seen->game->state.speaker;
    tp_rect panel = centred(seen, 640, 0);
    bool has_portrait = panel.width > 560;
    float left = panel.x + (has_portrait ? 128.0F : 24.0F), right = panel.x + panel.width - 22;
    text_style words = ink(sh, 15, false);
    words.wrap = right - left;
    float rows_top = 47 + fmaxf(measure_text(sh, words, said->text).y, 39), row_height = ui_finger_sized(28);
    panel.height = rows_top + (menu->rows ? 12 + (row_height + 3) * (float)menu->rows : 44);
    panel.y = seen->viewport->size.y - panel.height - 18;

    /* A stray click moves on from a plain line, but never picks an answer. */
    tp_region elsewhere = tp_menu_backdrop(menu, panel);
    if (!menu->rows) elsewhere.press = menu->confirm.action;
    ui_region(sh, elsewhere);
    ui_panel(sh, panel);
    ui_region(sh, (tp_region){.rect = panel, .press = elsewhere.press});

    if (has_portrait) draw_portrait(sh, (tp_vec2){panel.x + 64, panel.y + 64}, 44, &outfits[speaker]);
    text_style name = ink(sh, 17, true);
    name.colour = ui_get_theme(sh)->accent;
    draw_text(sh, (tp_vec2){left, panel.y + 24}, name, "%s the %s", people[speaker].name, people[speaker].trade);
    draw_text(sh, (tp_vec2){left, panel.y + 48}, words, "%s", said->text);
    for (int row = 0; row < menu->rows; row++) {
        draw_row(seen, menu, row, (tp_rect){left - 12, panel.y + rows_top, right - left + 16, row_height},
                 said->choices[row].text, NULL);
    }
    if (menu->rows) return;
    ui_hint go_on = {.action = menu->confirm.action, .text = "Go on"};
    ui_hints(sh, (tp_vec2){panel.x + panel.width - 18, panel.y + panel.height - 26}, TEXT_RIGHT, &go_on, 1);
}

/* Returns where its picture goes. */
static tp_vec2 draw_slot(shell *sh, tp_rect panel, int index, const char *name, int count) {
    tp_rect slot = {panel.x + 24 + 128 * (float)index, panel.y + 58, 116, 100};
    text_style caption = ink(sh, 13, count > 0);
    caption.align = TEXT_CENTRE;
    if (!count) caption.colour = ui_get_theme(sh)->faint;
    draw_rect(sh, slot, 8, 0xf1e1c0ff);
    draw_text(sh, (tp_vec2){slot.x + 58, slot.y + 84}, caption, count > 1 ? "%s × %d" : "%s", name, count);
    tp_vec2 middle = {slot.x + 58, slot.y + 40};
    if (!count) draw_ring(sh, middle, 24, 2, ui_get_theme(sh)->edge);
    return middle;
}

static void draw_basket(const view *seen, const tp_menu_desc *menu) {
    shell *sh = seen->sh;
    const story *now = &seen->game->state.now;
    bool tart = story_has(now, MADE_TART);
    bool pastry = story_has(now, MET_BAKER) && !tart;
    float row_height = ui_finger_sized(34);
    tp_rect panel = centred(seen, 420, 236 + 2 * row_height);
    open_panel(seen, menu, panel, "Basket");
    tp_vec2 at = draw_slot(sh, panel, 0, "Berries", now->berries);
    if (now->berries) draw_berries(sh, at, 26);
    at = draw_slot(sh, panel, 1, "Pastry case", pastry);
    if (pastry) draw_pastry(sh, at, 26, false);
    at = draw_slot(sh, panel, 2, "Tart", tart);
    if (tart) draw_pastry(sh, at, 26, true);
    tp_rect first = {panel.x + 24, panel.y + 174, panel.width - 48, row_height};
    draw_row(seen, menu, BASKET_BAKE, first, "Make a tart", tart ? "done" : "3 berries and a pastry case");
    draw_row(seen, menu, BASKET_EAT, first, "Eat a handful", "mends your hearts");
}

static void draw_pause(const view *seen, const tp_menu_desc *menu) {
    static const char *const labels[PAUSE_ROWS] = {"Resume", "Save", "Load", "Start again", "Quit"};
    const village_state *state = &seen->game->state;
    float row_height = ui_finger_sized(34);
    tp_rect panel = centred(seen, 300, 130 + PAUSE_ROWS * row_height);
    char saved[32] = "nothing saved";
    unsigned seconds = state->saved.ticks / 60;
    if (state->has_save) snprintf(saved, sizeof saved, "at %u:%02u", seconds / 60, seconds % 60);
    open_panel(seen, menu, panel, "Paused");
    for (int row = 0; row < PAUSE_ROWS; row++) {
        tp_rect first = {panel.x + 24, panel.y + 58, panel.width - 48, row_height};
        draw_row(seen, menu, row, first, labels[row], row == PAUSE_LOAD ? saved : NULL);
    }
}

/* A click anywhere but on another hint presses the first. */
static void draw_card(const view *seen, const char *title, const char *text, const ui_hint *hints, int count) {
    shell *sh = seen->sh;
    tp_rect card = centred(seen, 460, 206);
    card.y = seen->viewport->size.y - card.height - 18;
    tp_region anywhere = {.press = hints->action, .right_press = hints->action, .modal = true};
    ui_region(sh, anywhere);
    ui_panel(sh, card);
    anywhere.rect = card;
    anywhere.modal = false;
    ui_region(sh, anywhere);
    float middle = card.x + card.width / 2;
    draw_circle(sh, (tp_vec2){middle, card.y}, 40, ui_get_theme(sh)->panel | 0xff);
    draw_pastry(sh, (tp_vec2){middle, card.y}, 31, true);
    text_style heading = {.size = 42, .bold = true, .align = TEXT_CENTRE, .colour = ui_get_theme(sh)->accent};
    text_style words = {.size = 15, .align = TEXT_CENTRE, .colour = ui_get_theme(sh)->text};
    draw_text(sh, (tp_vec2){middle, card.y + 68}, heading, "%s", title);
    draw_text(sh, (tp_vec2){middle, card.y + 115}, words, "%s", text);
    ui_hints(sh, (tp_vec2){middle, card.y + card.height - 36}, TEXT_CENTRE, hints, count);
}

static void draw_title(const view *seen) {
    const village_actions *actions = &seen->game->actions;
    const char *begin = shell_by_touch(seen->sh) ? "Tap anywhere to begin" : "Begin, or click anywhere";
    ui_hint hints[] = {{.action = actions->use.action, .text = begin},
                       {.action = actions->resume.action, .text = "Continue"}};
    draw_card(seen, "Lantern Night",
              "All of Alder Ford is going up to the stones tonight,\nand nobody goes without a tart.", hints,
              seen->game->state.has_save ? 2 : 1);
}

static void draw_end(const view *seen) {
    const story *now = &seen->game->state.now;
    ui_hint stay = {.action = seen->game->actions.accept.action, .text = "Stay a while"};
    char text[160];
    snprintf(text, sizeof text, "Your tart is judged the best in years, after %u:%02u of work.\n%s", now->ticks / 3600,
             now->ticks / 60 % 60,
             story_has(now, BEAT_BOAR) ? "There is even a toast to the cabbages." : "Old Tusk dines on cabbages.");
    draw_card(seen, "Supper is served", text, &stay, 1);
}

void panels_draw(const view *seen) {
    bool disabled[PAUSE_ROWS];
    tp_menu_desc menu = village_menu(seen->game, disabled);
    switch (seen->game->state.screen) {
    case SCREEN_TITLE: draw_title(seen); break;
    case SCREEN_TALK: draw_talk(seen, &menu); break;
    case SCREEN_BASKET: draw_basket(seen, &menu); break;
    case SCREEN_PAUSE: draw_pause(seen, &menu); break;
    case SCREEN_END: draw_end(seen); break;
    default: break;
    }
}
