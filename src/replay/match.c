#include "replay/match.h"

#include <string.h>

#include "base/bits.h"
#include "base/names.h"
#include "frame/schema.h"

static bool check_same_type(const tp_action_info *then, const tp_action_info *now, tp_error *error) {
    if (then->type != now->type || !tpi_same_name(then->type_name, now->type_name)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the action \"%s\" was recorded as %s, and is now %s", then->name,
                       then->type_name, now->type_name);
    }
    if (then->type == TP_TYPE_CUSTOM && then->count != now->count) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the action \"%s\" was recorded with %d numbers, and now has %d",
                       then->name, then->count, now->count);
    }
    return true;
}

bool tpi_match_schemas(tpi_match *match, const tp_schema *from, const tp_schema *to, const tp_log *log,
                       const char *path, tp_error *error) {
    *match = (tpi_match){.from = from, .to = to, .defaults = tp_schema_default_frame(to)};
    if (from->tick_rate != to->tick_rate) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the replay has %d ticks a second, and the game has %d",
                       from->tick_rate, to->tick_rate);
    }
    const char *colon = *path ? ": " : "";
    for (int i = 0; i < from->action_count; i++) {
        const tp_action_info *then = &from->actions[i]->info, *now = tp_schema_find_action(to, then->name, NULL);
        if (!now) tp_log_write(log, "%s%sthe game has no action \"%s\", so it is left out", path, colon, then->name);
        if (now && !check_same_type(then, now, error)) return false;
        match->actions[i] = now;
    }
    for (int i = 0; i < from->kind_count; i++) {
        if (tpi_kind_index(to, from->kinds[i].kind) >= 0) continue;
        tp_log_write(log, "%s%sthe game has no kind \"%s\", so it is left out", path, colon, from->kinds[i].name);
    }
    return true;
}

static void match_action(const tp_action_info *then, const tp_action_info *now, const tp_frame *from, tp_frame *to) {
    unsigned old_bit = then->action.id - 1U, bit = now->action.id - 1U;
    tpi_set_bit(to->held, bit, tpi_bit(from->held, old_bit));
    tpi_set_bit(to->was_held, bit, tpi_bit(from->was_held, old_bit));
    /* The counts differ only for a button that has gained or lost a default of true. */
    for (int n = 0; n < now->count; n++) {
        to->values[now->action.slot + n] = n < then->count ? from->values[then->action.slot + n] : 0;
    }
    if (then->count && now->count) {
        tpi_set_bit(&to->fleeting, now->action.slot, tpi_bit(&from->fleeting, then->action.slot));
    }
}

static tp_target match_target(const tp_schema *schema, tp_target target) {
    return target.kind.hash && tpi_kind_index(schema, target.kind) >= 0 ? target : (tp_target){0};
}

void tpi_match_frame(const tpi_match *match, const tp_frame *from, tp_frame *to) {
    *to = *from;
    memset(to->held, 0, sizeof to->held);
    memset(to->was_held, 0, sizeof to->was_held);
    memcpy(to->values, match->defaults.values, sizeof to->values);
    to->fleeting = 0;
    for (int i = 0; i < match->from->action_count; i++) {
        if (match->actions[i]) match_action(&match->from->actions[i]->info, match->actions[i], from, to);
    }
    to->target = match_target(match->to, from->target);
    to->hover = match_target(match->to, from->hover);
    to->command = match_target(match->to, from->command);
}
