/* What is shown over the world in play: the journal, hearts, labels, notices and key hints. */
#include <math.h>
#include <stdio.h>

#include "../talk.h"
#include "view.h"

static const struct {
    uint32_t deed;
    const char *text;
} tasks[] = {
    {MET_BAKER, "Talk to Maud at her stall"},
    {PICKED_ENOUGH, "Pick berries by the river"},
    {MADE_TART, "Make a tart in your basket"},
    {MET_WARDEN, "Ask Osric to open the gate"},
    {REACHED_CLEARING, "Take the tart to the clearing"},
    {BEAT_BOAR, "If you dare: see off the boar"},
};

enum { TASK_COUNT = sizeof tasks / sizeof *tasks };

void hud_hear_news(view *seen) {
    static const char *const notices[NEWS_COUNT] = {
        [NEWS_GIVEN_PASTRY] = "Maud gives you a pastry case",
        [NEWS_GATE_OPENED] = "The gate swings open",
        [NEWS_PICKED] = "A handful of brambleberries",
        [NEWS_BAKED] = "You made a brambleberry tart",
        [NEWS_ATE] = "Delicious",
        [NEWS_FAINTED] = "You come round by the well, a little trampled",
        [NEWS_WON] = "Old Tusk has had enough",
        [NEWS_SAVED] = "Saved",
        [NEWS_LOADED] = "Loaded",
    };
    for (int what = 0; what < NEWS_COUNT; what++) {
        if (notices[what] && village_heard(seen->game, (news)what)) view_notify(seen, notices[what]);
    }
}

static void draw_check(shell *sh, tp_vec2 at, bool done, rgba colour) {
    if (!done) {
        draw_ring(sh, at, 6, 1.5F, colour);
        return;
    }
    draw_circle(sh, at, 6.5F, 0x58a04cff);
    draw_line(sh, (tp_vec2){at.x - 3, at.y}, (tp_vec2){at.x - 1, at.y + 2.5F}, 1.6F, 0xffffffff);
    draw_line(sh, (tp_vec2){at.x - 1, at.y + 2.5F}, (tp_vec2){at.x + 3, at.y - 2.5F}, 1.6F, 0xffffffff);
}

static void draw_journal(const view *seen) {
    const story *now = &seen->game->state.now;
    const ui_theme *theme = ui_get_theme(seen->sh);
    bool next_found = false;
    ui_panel(seen->sh, (tp_rect){14, 14, 206, 18 + 19 * TASK_COUNT});
    for (int i = 0; i < TASK_COUNT; i++) {
        bool done = story_has(now, tasks[i].deed);
        bool next = !done && !next_found;
        float y = 32.5F + 19 * (float)i;
        next_found |= next;
        draw_check(seen->sh, (tp_vec2){31, y}, done, next ? theme->accent : theme->edge);
        draw_text(seen->sh, (tp_vec2){44, y},
                  (text_style){.size = 13, .bold = next, .colour = next ? theme->text : theme->faint}, "%s",
                  tasks[i].text);
    }
}

static void draw_hearts(shell *sh, tp_vec2 middle, float size, int hearts) {
    for (int i = 0; i < FULL_HEARTS; i++) {
        tp_vec2 at = {middle.x + 2.5F * size * (float)(i - 1), middle.y};
        draw_heart(sh, at, size, i < hearts ? 0xe2504cff : 0xdcccb4ff);
    }
}

static void draw_pocket(const view *seen) {
    const story *now = &seen->game->state.now;
    shell *sh = seen->sh;
    tp_rect plate = {seen->viewport->size.x - 150, 14, 136, 36};
    ui_panel(sh, plate);
    ui_region(sh, (tp_region){.rect = plate, .press = seen->game->actions.basket.action});
    draw_hearts(sh, (tp_vec2){plate.x + 40, 32}, 7.5F, now->bodies[HERO].hearts);
    draw_berries(sh, (tp_vec2){plate.x + 95, 32}, 10);
    draw_text(sh, (tp_vec2){plate.x + 111, 32}, (text_style){.bold = true, .colour = ui_get_theme(sh)->text}, "%d",
              (int)now->berries);
}

static void draw_pill_text(shell *sh, tp_vec2 at, float size, float opacity, const char *text) {
    text_style style = {.size = size, .bold = true, .align = TEXT_CENTRE, .colour = rgba_fade(0xfff6e2ff, opacity)};
    float width = measure_text(sh, style, text).x + 1.6F * size;
    draw_rect(sh, (tp_rect){at.x - width / 2, at.y - 0.9F * size, width, 1.8F * size}, 0.9F * size,
              rgba_fade(0x33241ed8, opacity));
    draw_text(sh, at, style, "%s", text);
}

static void draw_label(const view *seen, tp_target thing) {
    const village *game = seen->game;
    tp_world world = village_world(game);
    tp_point at;
    if (!tp_locate(&world, thing, &at)) return;
    char text[TP_LABEL_SIZE];
    if (thing.kind.hash == game->actions.villager.hash) {
        const person *who = &people[thing.number];
        snprintf(text, sizeof text, "%s the %s", who->name, who->trade);
        draw_pill_text(seen->sh, view_above(seen, seen->figures[thing.number].at, 2.7F), 12, 1, text);
    } else {
        const char *bush = game->state.now.berries < MOST_BERRIES ? "Brambleberries" : "Your basket is full";
        const char *name = thing.kind.hash == game->actions.boar.hash ? "Old Tusk: a click won't shift him" : bush;
        draw_pill_text(seen->sh, view_above(seen, view_ground(seen, at), 2), 12, 1, name);
    }
}

/* A bobbing mark over whoever the story waits on, or at the edge of the view on the way to them. */
static void draw_guide(const view *seen) {
    const story *now = &seen->game->state.now;
    int who = story_has(now, MET_BAKER) ? WARDEN : BAKER;
    if (who == WARDEN && (story_has(now, MET_WARDEN) || !story_has(now, MADE_TART))) return;
    if (view_tint(seen, body_target(seen->game, who))) return;
    tp_vec2 at = view_above(seen, seen->figures[who].at, 2.7F);
    at.x = fminf(fmaxf(at.x, 24), seen->viewport->size.x - 24);
    at.y = fminf(fmaxf(at.y, 76), seen->viewport->size.y - 70) + 2.5F * (float)sin(shell_get_time(seen->sh).now * 4);
    draw_circle(seen->sh, at, 11.5F, 0x4a3428ff);
    draw_circle(seen->sh, at, 10, 0xffd24aff);
    draw_text(seen->sh, at, (text_style){.size = 15, .bold = true, .align = TEXT_CENTRE, .colour = 0x4a3428ff}, "!");
}

static void draw_hints(const view *seen) {
    const village_actions *actions = &seen->game->actions;
    const char *use = seen->usable.kind.hash == actions->berry.hash ? "Pick" : "Talk";
    char swing[TP_LABEL_SIZE];
    /* The swing's hint has a label and no action, so that the fight takes a key. */
    ui_hint hints[] = {
        {.action = actions->move.action, .text = "Walk"},
        {.action = actions->use.action, .text = seen->usable.kind.hash ? use : "Use"},
        {.key = tp_action_label(shell_input(seen->sh), 0, actions->swing.action, swing), .text = "Swing"},
        {.action = actions->basket.action, .text = "Basket"},
        {.action = actions->pause.action, .text = "Pause"},
        {.action = tp_screen_opener(seen->controls), .text = "Controls"},
    };
    ui_hint *first = hints;
    int count = 6;
    if (shell_by_touch(seen->sh)) {
        /* A finger walks by tapping, and has no key to swing with. */
        hints[2] = hints[1];
        hints[1] = (ui_hint){.key = "Tap", .text = "Walk"};
        first++;
        count--;
    }
    tp_vec2 size = seen->viewport->size;
    float width = ui_hints_width(seen->sh, first, count) + 12;
    ui_panel(seen->sh, (tp_rect){(size.x - width) / 2, size.y - 50, width, 38});
    ui_hints(seen->sh, (tp_vec2){size.x / 2, size.y - 31}, TEXT_CENTRE, first, count);
}

void hud_draw(const view *seen) {
    const village_state *state = &seen->game->state;
    if (state->screen == SCREEN_TITLE || state->screen == SCREEN_END) return;
    if (state->screen == SCREEN_PLAY) {
        int boar_hearts = state->now.bodies[BOAR].hearts;
        if (boar_hearts % FULL_HEARTS)
            draw_hearts(seen->sh, view_above(seen, seen->figures[BOAR].at, 1.6F), 5, boar_hearts);
        draw_guide(seen);
        draw_label(seen, seen->hover.kind.hash ? seen->hover : seen->usable);
        if (shell_run(seen->sh)->live) draw_hints(seen);
    }
    draw_journal(seen);
    draw_pocket(seen);
    float left = (float)(seen->notice_time + 3 - shell_get_time(seen->sh).now);
    if (seen->notice && left > 0) {
        float width = seen->viewport->size.x;
        bool beside_journal = width > 800;
        draw_pill_text(seen->sh, (tp_vec2){width / 2, beside_journal ? 32 : 170}, 15, fminf(2 * left, 1), seen->notice);
    }
}
