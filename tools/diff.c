/* tickpoint diff: the first tick at which two replays differ. Actions are matched by name, as in playback. */
#include <inttypes.h>
#include <string.h>

#include "replays.h"

/* An action as each of the two replays has it, or NULL where one lacks it. */
typedef struct action_pair {
    const tp_action_info *in[2];
} action_pair;

typedef struct comparison {
    reader replays[2];
    action_pair actions[2 * TP_MAX_ACTIONS];
    int action_count;
    bool same_layout; /* both have the same actions in the same places, so frames with the same bytes are the same */
    const tp_replay_tick *ticks[2];
    tp_replay_tick before[2];
    int player;
    int differences;
} comparison;

static void pair_actions(comparison *both) {
    both->action_count = 0;
    both->same_layout = true;
    for (int side = 0; side < 2; side++) {
        const tp_schema *schema = both->replays[side].header->schema, *other = both->replays[!side].header->schema;
        for (int i = 0; i < tp_schema_action_count(schema); i++) {
            action_pair pair;
            pair.in[side] = tp_schema_action(schema, i);
            pair.in[!side] = tp_schema_find_action(other, pair.in[side]->name, NULL);
            if (!side || !pair.in[0]) both->actions[both->action_count++] = pair;
            const tp_action_info *twin = pair.in[!side];
            both->same_layout &=
                twin && twin->action.id == pair.in[side]->action.id && twin->count == pair.in[side]->count;
        }
    }
}

static bool types_differ(action_pair pair) {
    const tp_action_info *a = pair.in[0], *b = pair.in[1];
    return a && b && (a->type != b->type || (a->type == TP_TYPE_CUSTOM && a->count != b->count));
}

static void compare_setting(comparison *both, const char *what, const char *a, const char *b) {
    if (strcmp(a, b) == 0) return;
    printf("%s differs: %s in %s, %s in %s\n", what, *a ? a : "none", both->replays[0].path, *b ? b : "none",
           both->replays[1].path);
    both->differences++;
}

static void compare_game_settings(comparison *both) {
    const tp_replay_header *a = both->replays[0].header, *b = both->replays[1].header;
    for (int i = 0; i < a->setting_count + b->setting_count; i++) {
        const char *name = i < a->setting_count ? a->settings[i].name : b->settings[i - a->setting_count].name;
        const char *in_a = tp_replay_setting(a, name, NULL), *in_b = tp_replay_setting(b, name, NULL);
        if (i >= a->setting_count && in_a) continue;
        char what[TP_NAME_SIZE + 16];
        snprintf(what, sizeof what, "the setting \"%s\"", name);
        compare_setting(both, what, in_a ? in_a : "", in_b ? in_b : "");
    }
}

/* The game's version doesn't count, as a diff is often across two. */
static void compare_headers(comparison *both) {
    static const char *const clicks[] = {"none", "walk", "use", "select"};
    const tp_replay_header *a = both->replays[0].header, *b = both->replays[1].header;
    char seeds[2][24], rates[2][12], players[2][12];
    for (int side = 0; side < 2; side++) {
        const tp_replay_header *header = both->replays[side].header;
        snprintf(seeds[side], sizeof seeds[side], "%" PRIu64, header->seed);
        snprintf(rates[side], sizeof rates[side], "%d", tp_schema_tick_rate(header->schema));
        snprintf(players[side], sizeof players[side], "%d", header->players);
    }
    compare_setting(both, "the game", a->game, b->game);
    compare_setting(both, "the seed", seeds[0], seeds[1]);
    compare_setting(both, "the tick rate", rates[0], rates[1]);
    compare_setting(both, "the number of players", players[0], players[1]);
    compare_setting(both, "what a click does", clicks[tp_schema_pointer(a->schema)->click],
                    clicks[tp_schema_pointer(b->schema)->click]);
    compare_game_settings(both);
}

/* Matches the actions declared so far, and returns whether the ticks can be compared. */
static bool compare_actions(comparison *both) {
    pair_actions(both);
    bool comparable = true;
    for (const action_pair *pair = both->actions; pair < both->actions + both->action_count; pair++) {
        if (!types_differ(*pair)) continue;
        printf("the type of \"%s\" differs: %s in %s, %s in %s\n", pair->in[0]->name, pair->in[0]->type_name,
               both->replays[0].path, pair->in[1]->type_name, both->replays[1].path);
        comparable = false;
    }
    return comparable;
}

/* Lists one field that differs, after the number of the tick if it is the first. */
static void note(const comparison *both, int *noted, bool differs, const char *field, const char *action) {
    if (!differs) return;
    if (!(*noted)++) printf("tick %" PRIu64 " differs in", both->ticks[0]->number);
    printf("%s %s", *noted > 1 ? "," : "", field);
    if (action) printf(" of \"%s\"", action);
    if (both->player >= 0 && both->replays[0].header->players > 1) printf(" for player %d", both->player);
}

typedef struct action_state {
    bool held, changed, fleeting;
    int32_t value[TP_MAX_NUMBERS];
} action_state;

/* An action that a replay lacks reads its default there. */
static action_state state_of(const comparison *both, action_pair pair, int side) {
    const tp_frame *frame = &both->ticks[side]->frames[both->player];
    const tp_action_info *info = pair.in[side];
    action_state state = {.held = info && tp_action_held(frame, info->action)};
    state.changed = info && (tp_action_pressed(frame, info->action) || tp_action_released(frame, info->action));
    if (!info) memcpy(state.value, pair.in[!side]->default_value, sizeof state.value);
    if (!info || !info->count) return state;
    state.fleeting = frame->fleeting >> info->action.slot & 1;
    memcpy(state.value, &frame->values[info->action.slot], (size_t)info->count * sizeof(int32_t));
    return state;
}

static bool points_differ(tp_point a, tp_point b) {
    return a.x != b.x || a.y != b.y;
}

static void compare_action_states(const comparison *both, int *noted) {
    for (const action_pair *pair = both->actions; pair < both->actions + both->action_count; pair++) {
        action_state a = state_of(both, *pair, 0), b = state_of(both, *pair, 1);
        const char *name = pair->in[!pair->in[0]]->name;
        note(both, noted, a.held != b.held, "held", name);
        note(both, noted, a.held == b.held && a.changed != b.changed, "was_held", name);
        note(both, noted, memcmp(a.value, b.value, sizeof a.value) != 0, "the value", name);
        note(both, noted, a.fleeting != b.fleeting, "fleeting", name);
    }
}

static void compare_frames(const comparison *both, int *noted) {
    const tp_frame *a = &both->ticks[0]->frames[both->player], *b = &both->ticks[1]->frames[both->player];
    if (both->same_layout && tp_same_frame(a, b)) return;
    compare_action_states(both, noted);
    note(both, noted, a->has_point != b->has_point || points_differ(a->point, b->point), "point", NULL);
    note(both, noted, a->click != b->click, "click", NULL);
    note(both, noted, a->drag != b->drag || points_differ(a->drag_from, b->drag_from), "drag", NULL);
    if (a->click == b->click && !a->drag == !b->drag) {
        note(both, noted, a->button != b->button, "button", NULL);
        note(both, noted, a->modifiers != b->modifiers, "modifiers", NULL);
        note(both, noted, a->count != b->count, "count", NULL);
    }
    note(both, noted, !tp_same_target(a->target, b->target), "target", NULL);
    note(both, noted, !tp_same_target(a->hover, b->hover), "hover", NULL);
    note(both, noted, !tp_same_target(a->command, b->command), "command", NULL);
    note(both, noted, a->absent != b->absent, "absent", NULL);
    note(both, noted, a->step_microseconds != b->step_microseconds, "microseconds", NULL);
    bool same_bytes = a->attached_size == b->attached_size && memcmp(a->attached, b->attached, a->attached_size) == 0;
    note(both, noted, !same_bytes, "attached", NULL);
}

static bool ticks_differ(comparison *both) {
    const tp_replay_tick *a = both->ticks[0], *b = both->ticks[1];
    int noted = 0, players = both->replays[0].header->players;
    if (both->replays[1].header->players < players) players = both->replays[1].header->players;
    for (both->player = 0; both->player < players; both->player++) compare_frames(both, &noted);
    bool same_input = !noted;
    both->player = -1;
    note(both, &noted, a->has_hash && b->has_hash && a->hash != b->hash, "hash", NULL);
    if (!noted) return false;
    puts(same_input ? ": the input is the same, so the game's state went another way" : "");
    tp_error parts;
    if (a->parts.count && b->parts.count && !tp_hash_compare(&a->parts, &b->parts, a->number, &parts))
        puts(parts.message);
    for (int side = 0; side < 2; side++) {
        printf("%s:\n", both->replays[side].path);
        tp_print_replay_tick(stdout, both->replays[side].header, both->ticks[side], &both->before[side]);
    }
    return true;
}

static int compare_ticks(comparison *both) {
    for (uint64_t same = 0;; same++) {
        for (int side = 0; side < 2; side++) both->ticks[side] = both->replays[side].next(&both->replays[side]);
        if (both->ticks[0] && both->ticks[1]) {
            bool declared = both->ticks[0]->new_actions || both->ticks[1]->new_actions;
            if ((declared && !compare_actions(both)) || ticks_differ(both)) return STATUS_CHECK_FAILED;
            for (int side = 0; side < 2; side++) both->before[side] = *both->ticks[side];
            continue;
        }
        int shorter = both->ticks[0] != NULL, broken = !both->replays[0].end.code;
        if (both->ticks[!shorter] && !both->replays[broken].end.code) {
            printf("tick %" PRIu64 " differs: only %s has it, as %s ends before it\n", same + 1,
                   both->replays[!shorter].path, both->replays[shorter].path);
            return STATUS_CHECK_FAILED;
        }
        printf("the same frames for %" PRIu64 " tick%s\n", same, same == 1 ? "" : "s");
        if (both->replays[broken].end.code) return complain(&both->replays[broken].end);
        return both->differences ? STATUS_CHECK_FAILED : STATUS_FINE;
    }
}

static int run(const arguments *given) {
    if (is_standard(given->files[0]) && is_standard(given->files[1])) {
        return complain_of_usage(&diff_command, "only one replay can be standard input");
    }
    comparison both = {0};
    int status = STATUS_FINE;
    for (int side = 0; !status && side < 2; side++) {
        if (!open_replay(&both.replays[side], given->files[side])) status = complain(&both.replays[side].end);
    }
    if (!status) {
        compare_headers(&both);
        status = compare_actions(&both) ? compare_ticks(&both) : STATUS_CHECK_FAILED;
    }
    for (int side = 0; side < 2; side++) close_replay(&both.replays[side]);
    return status;
}

const command diff_command = {
    .name = "diff",
    .files = {"A", "B"},
    .summary = "Names the first tick at which two replays differ, and how.",
    .details = "Either may be binary or text. Actions are matched by name, and hashes count where both have one.",
    .run = run,
};
