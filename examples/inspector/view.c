/* The layout, and the little that can be clicked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inspector.h"

static const tp_rect map_area = {644, 46, 624, 528};

text_style small_text(const inspector *seen, bool faint) {
    const ui_theme *theme = ui_get_theme(seen->sh);
    return (text_style){.size = 13.5F, .colour = faint ? theme->faint : theme->text};
}

/* Returns where the character that holds byte `index` starts. */
static int character_start(const char *text, int index) {
    while (index > 0 && ((unsigned char)text[index] & 0xc0) == 0x80) index--;
    return index > 0 ? index : 0;
}

float draw_fitted(const inspector *seen, tp_vec2 at, text_style style, float width, const char *text) {
    char cut[2 * TP_LABEL_SIZE];
    snprintf(cut, sizeof cut, "%s", text);
    int tail = character_start(text, (int)strlen(text) - 4);
    for (int head = tail; head && measure_text(seen->sh, style, cut).x > width;) {
        head = character_start(text, head - 1);
        snprintf(cut, sizeof cut, "%.*s…%s", head, text, text + tail);
    }
    return draw_text(seen->sh, at, style, "%s", cut).x;
}

/* It has no region, so that clicks on it still reach the map. */
void draw_card(const inspector *seen, tp_rect area, const char *title) {
    draw_rect(seen->sh, area, 10, ui_get_theme(seen->sh)->panel);
    draw_text(seen->sh, (tp_vec2){area.x + 14, area.y + 19}, (text_style){.size = 14.5F, .bold = true}, "%s", title);
}

static bool open_view(void *user, shell *sh, const void *heard) {
    inspector *seen = user;
    seen->sh = sh;
    seen->input = shell_input(sh);
    seen->heard = heard;
    seen->seat = 1;
    return list_rows(seen);
}

static void close_view(void *user, shell *sh) {
    (void)sh;
    free(((inspector *)user)->rows);
}

static void follow_mouse(inspector *seen) {
    tp_mouse mouse = tp_get_mouse(seen->input);
    seen->wheel_total.x += mouse.steps.x;
    seen->wheel_total.y += mouse.steps.y;
    seen->motion = (tp_vec2){0.8F * seen->motion.x + mouse.motion.x, 0.8F * seen->motion.y + mouse.motion.y};
    if (tp_get_pointer(seen->input).at.x > map_area.x) seen->scroll -= 3 * mouse.steps.y;
}

static bool control(void *user, shell *sh, tp_frame *frames) {
    (void)sh, (void)frames;
    inspector *seen = user;
    watch_rows(seen);
    follow_mouse(seen);
    follow_gestures(seen);
    follow_controllers(seen);
    tp_target command = tp_local_frame(seen->input, 0)->command;
    if (command.kind.hash == SCROLL_TO.hash) seen->scroll = (float)command.number;
    if (command.kind.hash == SWITCH_CONTEXT.hash) {
        tp_context context = {(uint8_t)command.number};
        tp_set_context(seen->input, context, !tp_context_active(seen->input, 0, context));
    }
    return true;
}

static void draw_header(const inspector *seen) {
    tp_drops drops = tp_get_drops(seen->input);
    text_style status = small_text(seen, true);
    draw_text(seen->sh, (tp_vec2){16, 24}, (text_style){.size = 19, .bold = true}, "Inspector");
    draw_fitted(seen, (tp_vec2){112, 25}, status, 700, seen->heard->map_name);
    status.align = TEXT_RIGHT;
    if (tp_has_focus(seen->input)) {
        draw_text(seen->sh, (tp_vec2){1264, 25}, status, "%d ticks a second; dropped: %u events, %u presses",
                  tp_input_settings(seen->input)->tick_rate, (unsigned)drops.events, (unsigned)drops.presses);
    } else {
        status.colour = BAD;
        draw_text(seen->sh, (tp_vec2){1264, 25}, status, "The window hasn't the focus, so nothing fires");
    }
}

static void draw(void *user, shell *sh) {
    inspector *seen = user;
    draw_view(sh, 0, &(tp_view){.size = {1280, 720}}, NULL, 0x0c0f19ff);
    draw_header(seen);
    draw_keyboard(seen, (tp_rect){12, 46, 624, 232});
    draw_mouse(seen, (tp_rect){12, 286, 336, 140});
    draw_fingers(seen, (tp_rect){356, 286, 280, 140});
    draw_controller(seen, (tp_rect){12, 434, 624, 170});
    draw_events(seen, (tp_rect){12, 612, 624, 96});
    draw_map(seen, map_area);
    draw_answer(seen, (tp_rect){644, 582, 624, 126});
}

const shell_view inspector_view = {
    .title = "why didn't my action fire?",
    .width = 1280,
    .height = 720,
    .size = sizeof(inspector),
    .open = open_view,
    .control = control,
    .draw = draw,
    .close = close_view,
};
