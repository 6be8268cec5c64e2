/* What the map makes of it: contexts, each action's value and edges, and the verdict on each binding. */
#include <math.h>
#include <stdio.h>

#include "inspector.h"

static const float row_height = 21;

static const struct {
    const char *brief, *reason;
    rgba colour;
} verdicts[] = {
    [TP_BINDING_IDLE] = {"no effect", "its controls don't go far enough to count", 0x97a1b8ff},
    [TP_BINDING_WINS] = {"wins", "fires, and gives the action its value", GOOD},
    [TP_BINDING_MERGED] = {"merged", "fires, but an earlier or a longer binding gives the value", LIT},
    [TP_BINDING_WAITING] = {"waiting", "its timing, or the rest of its chord, isn't met", WARNING},
    [TP_BINDING_SPENT] = {"spent", "the press went to UI, a longer chord or an earlier owner", WARNING},
    [TP_BINDING_TAKEN] = {"taken", "a higher context has its controls", BAD},
    [TP_BINDING_NO_DEVICE] = {"no device", "there is no such device", BAD},
    [TP_BINDING_INACTIVE] = {"context off", "its context is switched off", BAD},
};

/* Returns the y below the last line of them. */
static float draw_contexts(const inspector *seen, tp_rect area) {
    tp_vec2 at = {area.x + 92, area.y + 8};
    text_style style = small_text(seen, false);
    const tp_context_desc *desc;
    for (tp_context context = {1}; (desc = tp_get_context(seen->input, context)) != NULL; context.id++) {
        bool active = tp_context_active(seen->input, 0, context);
        float width = fminf(measure_text(seen->sh, style, desc->name).x, 100) + 24;
        if (at.x + width > area.x + area.width - 10) at = (tp_vec2){area.x + 14, at.y + 26};
        tp_rect chip = {at.x, at.y, width, 23};
        tp_region region = {.rect = chip, .local = true};
        region.command = (tp_target){SWITCH_CONTEXT, context.id};
        draw_rect(seen->sh, chip, 11, active ? GOOD : UNLIT);
        if (ui_region(seen->sh, region)) draw_outline(seen->sh, chip, 11, 1.5F, ui_get_theme(seen->sh)->text);
        style.colour = active ? ui_get_theme(seen->sh)->on_accent : ui_get_theme(seen->sh)->text;
        draw_fitted(seen, (tp_vec2){at.x + 12, at.y + 11.5F}, style, 100, desc->name);
        at.x += width + 5;
    }
    return at.y + 30;
}

static void describe_binding(const inspector *seen, const row *line, char *text, size_t size) {
    const tp_binding *binding = &line->binding;
    char label[TP_LABEL_SIZE] = "unbound";
    char timing[32] = "";
    if (line->part_count) tp_binding_label(seen->input, 0, binding, label);
    if (binding->hold) snprintf(timing, sizeof timing, ", hold %d", binding->hold);
    if (binding->tap) snprintf(timing, sizeof timing, ", tap %d", binding->tap);
    if (binding->taps) snprintf(timing, sizeof timing, ", %d taps", binding->taps);
    if (binding->repeat_delay) snprintf(timing, sizeof timing, ", repeat");
    if (binding->toggle) snprintf(timing, sizeof timing, ", toggle");
    bool on_pad = line->part_count && (tp_binding_devices(binding) & TP_DEVICE_KEYBOARD) == 0 &&
                  (tp_binding_devices(binding) & TP_DEVICE_PADS) != 0;
    snprintf(text, size, "%s%s%s", on_pad ? "Pad: " : "", label, timing);
}

static void describe_value(const inspector *seen, const watched_action *watched, char *text, size_t size) {
    const tp_action_info *info = watched->info;
    const tp_frame *frame = info->action.local ? tp_local_frame(seen->input, 0) : tp_player_frame(seen->input, 0);
    if (info->type == TP_TYPE_BUTTON) {
        snprintf(text, size, "%u press%s", (unsigned)watched->presses, watched->presses == 1 ? "" : "es");
        return;
    }
    const int32_t *values = &frame->values[info->action.slot];
    int length = snprintf(text, size, "%.2f", (double)values[0] / TP_VALUE_ONE);
    if (info->count > 1) snprintf(text + length, size - (size_t)length, ", %.2f", (double)values[1] / TP_VALUE_ONE);
}

/* Time runs to the right: a press is green, a release red, and the ticks between are blue. */
static void draw_history(shell *sh, tp_vec2 at, uint64_t history) {
    const float step = 1.25F;
    draw_rect(sh, (tp_rect){at.x, at.y - 6, step * HISTORY_TICKS, 12}, 2, UNLIT);
    for (int age = HISTORY_TICKS - 2; age >= 0; age--) {
        if ((history >> age & 1) == 0) continue;
        int first = age;
        while (age >= 0 && history >> age & 1) age--;
        float from = at.x + step * (float)(HISTORY_TICKS - 2 - first);
        float to = at.x + step * (float)(HISTORY_TICKS - 1 - age);
        draw_rect(sh, (tp_rect){from, at.y - 3, to - from, 6}, 0, LIT);
        if ((history >> (first + 1) & 1) == 0) draw_rect(sh, (tp_rect){from, at.y - 6, 2, 12}, 0, GOOD);
        if (age >= 0) draw_rect(sh, (tp_rect){to, at.y - 6, 2, 12}, 0, BAD);
    }
}

static void draw_heading(const inspector *seen, const row *line, tp_vec2 at) {
    const tp_context_desc *desc = tp_get_context(seen->input, line->context);
    bool active = tp_context_active(seen->input, 0, line->context);
    text_style style = small_text(seen, true);
    text_style name = {.size = style.size, .bold = true, .colour = active ? GOOD : style.colour};
    draw_rect(seen->sh, (tp_rect){at.x - 6, at.y - 9, 596, 19}, 4, 0xffffff0c);
    at.x += draw_fitted(seen, at, name, 300, desc->name) + 10;
    const char *kind = desc->modal ? ", modal" : desc->passive ? ", passive" : "";
    draw_text(seen->sh, at, style, "%s%s", active ? "on" : "off", kind);
}

static void draw_binding(const inspector *seen, const row *line, tp_vec2 at) {
    const watched_action *action = line->action;
    char text[2 * TP_LABEL_SIZE];
    if (line->slot == 0) {
        bool held = action->history & 1;
        draw_circle(seen->sh, (tp_vec2){at.x + 6, at.y}, 5, held ? GOOD : UNLIT);
        draw_fitted(seen, (tp_vec2){at.x + 18, at.y}, small_text(seen, false), 106, action->info->name);
        draw_history(seen->sh, (tp_vec2){at.x + 128, at.y}, action->history);
        describe_value(seen, action, text, sizeof text);
        draw_fitted(seen, (tp_vec2){at.x + 218, at.y}, small_text(seen, !held), 92, text);
    }
    describe_binding(seen, line, text, sizeof text);
    draw_fitted(seen, (tp_vec2){at.x + 316, at.y}, small_text(seen, !line->in_use), 186, text);
    if (!line->part_count) return;

    tp_binding_state state = tp_explain_binding(seen->input, 0, action->info->action, line->slot);
    text_style style = small_text(seen, true);
    if (line->glow) {
        state = line->verdict;
        style.colour = rgba_fade(verdicts[state].colour, line->in_use ? 1 : 0.7F);
        style.bold = line->in_use;
    }
    if (state != TP_BINDING_IDLE || line->in_use)
        draw_text(seen->sh, (tp_vec2){at.x + 510, at.y}, style, "%s", verdicts[state].brief);
}

/* A click on the track goes to that part of the list, for those with no wheel. */
static void draw_scroll_bar(const inspector *seen, tp_rect track, int shown) {
    enum { STOPS = 20 };
    float share = track.height / (float)seen->row_count;
    draw_rect(seen->sh, track, 3, UNLIT);
    tp_rect thumb = {track.x, track.y + share * seen->scroll, track.width, fmaxf(share * (float)shown, 6)};
    draw_rect(seen->sh, thumb, 3, ui_get_theme(seen->sh)->faint);
    for (int stop = 0; stop < STOPS; stop++) {
        tp_region region = {.local = true};
        region.rect = (tp_rect){track.x - 5, track.y + track.height * (float)stop / STOPS, 16, track.height / STOPS};
        region.command = (tp_target){SCROLL_TO, (uint32_t)((seen->row_count - shown) * stop / (STOPS - 1))};
        ui_region(seen->sh, region);
    }
}

void draw_map(inspector *seen, tp_rect area) {
    draw_card(seen, area, "Contexts");
    float top = draw_contexts(seen, area);
    float height = area.y + area.height - 8 - top;
    int shown = (int)fmaxf(height / row_height, 1);
    seen->scroll = fmaxf(fminf(seen->scroll, (float)(seen->row_count - shown)), 0);
    for (int i = 0; i < shown && i < seen->row_count; i++) {
        const row *line = &seen->rows[(int)seen->scroll + i];
        tp_vec2 at = {area.x + 16, top + row_height * ((float)i + 0.5F)};
        if (line->action) draw_binding(seen, line, at);
        if (!line->action) draw_heading(seen, line, at);
    }
    if (seen->row_count > shown) draw_scroll_bar(seen, (tp_rect){area.x + area.width - 12, top, 6, height}, shown);
}

void draw_answer(const inspector *seen, tp_rect area) {
    char name[TP_NAME_SIZE];
    char text[2 * TP_LABEL_SIZE] = "Why didn't my action fire?";
    if (seen->question.code) snprintf(text, sizeof text, "What became of %s", tp_control_name(seen->question, name));
    draw_card(seen, area, text);
    tp_vec2 at = {area.x + 14, area.y + 44};
    text_style style = small_text(seen, true);
    if (!seen->answer_count) {
        draw_text(seen->sh, at, style, "%s",
                  seen->question.code ? "No binding in this map ends in it." : "Press its key or button, and see.");
    }
    for (int i = 0; i < seen->answer_count && i < MOST_ANSWERS; i++, at.y += 20) {
        const row *line = seen->answers[i];
        describe_binding(seen, line, text, sizeof text);
        draw_fitted(seen, at, small_text(seen, false), 106, line->action->info->name);
        draw_fitted(seen, (tp_vec2){at.x + 112, at.y}, small_text(seen, true), 120, text);
        style.colour = verdicts[line->verdict].colour;
        draw_text(seen->sh, (tp_vec2){at.x + 240, at.y}, style, "%s", verdicts[line->verdict].reason);
    }
    if (seen->answer_count <= MOST_ANSWERS) return;
    style = small_text(seen, true);
    style.align = TEXT_RIGHT;
    draw_text(seen->sh, (tp_vec2){area.x + area.width - 14, area.y + 19}, style, "and %d more in the list",
              seen->answer_count - MOST_ANSWERS);
}
