/* Lists the map's bindings, and keeps what became of each for long enough to be read. */
#include <stdlib.h>
#include <string.h>

#include "inspector.h"

enum { GLOW_SECONDS = 2 };

static void find_parts(row *line) {
    const tp_binding *binding = &line->binding;
    const char *names[] = {binding->control, binding->negative, binding->positive, binding->up,
                           binding->down,    binding->left,     binding->right};
    for (size_t i = 0; i < sizeof names / sizeof *names && line->part_count < BINDING_PARTS; i++) {
        if (!names[i]) continue;
        const char *plus = strrchr(names[i], '+');
        tp_control control = tp_find_control(plus ? plus + 1 : names[i], NULL);
        if (control.code) line->parts[line->part_count++] = control;
    }
}

static void add_rows(inspector *seen, watched_action *action, tp_context context) {
    tp_binding_list list = {0};
    int count = tp_get_bindings(seen->input, 0, action->info->action, &list);
    for (int slot = 0; slot < count || slot == 0; slot++) {
        row *line = &seen->rows[seen->row_count++];
        *line = (row){.context = context, .action = action, .slot = slot, .binding = list.bindings[slot]};
        find_parts(line);
    }
}

bool list_rows(inspector *seen) {
    const tp_schema *schemas[] = {tp_input_schema(seen->input), tp_local_schema(seen->input)};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        for (int index = 0; index < tp_schema_action_count(schemas[i]); index++) {
            seen->actions[count++].info = tp_schema_action(schemas[i], index);
        }
    }
    seen->rows = calloc((size_t)count * TP_MAX_BINDINGS + TP_MAX_CONTEXTS, sizeof *seen->rows);
    if (!seen->rows) return false;
    for (tp_context context = {1}; tp_get_context(seen->input, context); context.id++) {
        seen->rows[seen->row_count++].context = context;
        for (int i = 0; i < count; i++) {
            watched_action *action = &seen->actions[i];
            if (tp_action_context(seen->input, action->info->action).id == context.id) add_rows(seen, action, context);
        }
    }
    return true;
}

static void watch_action(const inspector *seen, watched_action *watched) {
    tp_action action = watched->info->action;
    const tp_frame *frame = action.local ? tp_local_frame(seen->input, 0) : tp_player_frame(seen->input, 0);
    watched->history = watched->history << 1 | tp_action_held(frame, action);
    watched->presses += tp_action_pressed(frame, action);
}

/* Returns whether one of its parts went down in this tick. */
static bool watch_binding(const inspector *seen, row *line) {
    bool pressed = false;
    line->in_use = false;
    for (int i = 0; i < line->part_count; i++) {
        tp_vec2 value = tp_control_value(seen->input, line->parts[i]);
        line->in_use |= value.x != 0 || value.y != 0 || tp_control_down(seen->input, line->parts[i]);
        pressed |= tp_control_pressed(seen->input, line->parts[i]);
    }
    tp_binding_state state = tp_explain_binding(seen->input, 0, line->action->info->action, line->slot);
    if (line->in_use || state == TP_BINDING_WINS) {
        line->verdict = state;
        line->glow = GLOW_SECONDS * tp_input_settings(seen->input)->tick_rate;
    } else if (line->glow) {
        line->glow--;
    }
    return pressed;
}

/* A press is answered in the tick in which it counts, as it may have waited behind an earlier one. */
void watch_rows(inspector *seen) {
    const listener *heard = seen->heard;
    bool asked = heard->presses != seen->presses_seen && tp_control_pressed(seen->input, heard->last_press);
    if (asked) {
        seen->presses_seen = heard->presses;
        seen->question = heard->last_press;
        seen->answer_count = 0;
    }
    for (row *line = seen->rows; line < seen->rows + seen->row_count; line++) {
        if (!line->action) continue;
        if (line->slot == 0) watch_action(seen, line->action);
        if (!line->part_count || !watch_binding(seen, line) || !asked) continue;
        if (seen->answer_count < MOST_ANSWERS) seen->answers[seen->answer_count] = line;
        seen->answer_count++;
    }
}

float stick_dead_zone(const inspector *seen, tp_control stick) {
    for (const row *line = seen->rows; line < seen->rows + seen->row_count; line++) {
        tp_control bound = line->parts[0];
        if (bound.code != stick.code || (bound.seat && bound.seat != stick.seat)) continue;
        if (!tp_context_active(seen->input, 0, line->context)) continue;
        if (line->binding.dead_zone > 0) return line->binding.dead_zone;
        break;
    }
    return 0.2F;
}
