/* tickpoint check: loads a map, and warns of what is allowed but seldom meant. */
#include <string.h>

#include <tickpoint/rollback.h>

#include "command.h"

enum { STRICT };

enum { PART_COUNT = TP_PART_POSITIVE + 1, CLASHES_SHOWN = 16 };

typedef struct checker {
    const tp_input *input;
    const char *path;
    int player;
    bool players_differ;
    int warnings;
} checker;

static int action_count(const tp_input *input) {
    return tp_schema_action_count(tp_input_schema(input)) + tp_schema_action_count(tp_local_schema(input));
}

/* The game's actions and then its local ones, as one list. */
static int index_of(const tp_input *input, tp_action action) {
    return (action.local ? tp_schema_action_count(tp_input_schema(input)) : 0) + action.id - 1;
}

static const tp_action_info *action_at(const tp_input *input, int index) {
    return tp_describe_action(input, tp_action_at(input, index)).info;
}

static const char *part_of(const tp_binding *binding, tp_part part) {
    const char *parts[PART_COUNT] = {binding->control, binding->up,       binding->down,    binding->left,
                                     binding->right,   binding->negative, binding->positive};
    return parts[part];
}

static void begin_warning(checker *check, const tp_action_info *info, int slot) {
    check->warnings++;
    fprintf(stderr, "%s:actions.%s", check->path, info->name);
    /* A player's slots skip the bindings that only others have, and then aren't the file's. */
    if (check->players_differ) {
        fprintf(stderr, ": warning: for player %d, ", check->player);
    } else {
        fprintf(stderr, ".bindings[%d]: warning: ", slot);
    }
}

/* The action that loses a press to the other's higher context, or a null one. */
static tp_action shut_out(const tp_input *input, tp_action a, tp_action b) {
    tp_context of_a = tp_action_context(input, a), of_b = tp_action_context(input, b);
    if (of_a.id == of_b.id || tp_get_context(input, of_a.id > of_b.id ? of_a : of_b)->passive) return (tp_action){0};
    return of_a.id > of_b.id ? b : a;
}

static void check_clashes(checker *check, const tp_action_info *info, const tp_binding *binding, int slot) {
    tp_clash clashes[CLASHES_SHOWN];
    int count = tp_find_clashes(check->input, check->player, info->action, binding, clashes, CLASHES_SHOWN);
    for (int i = 0; i < count && i < CLASHES_SHOWN; i++) {
        if (index_of(check->input, clashes[i].action) > index_of(check->input, info->action)) continue;
        tp_binding_list list;
        tp_get_bindings(check->input, check->player, clashes[i].action, &list);
        begin_warning(check, info, slot);
        fprintf(stderr, "\"%s\" clashes with \"%s\" on %s: ", info->name,
                tp_describe_action(check->input, clashes[i].action).info->name,
                part_of(&list.bindings[clashes[i].slot], clashes[i].part));
        tp_action loser = shut_out(check->input, info->action, clashes[i].action);
        if (loser.id) {
            fprintf(stderr, "\"%s\" gets no press while both contexts are on",
                    tp_describe_action(check->input, loser).info->name);
        } else {
            fputs("one press fires both", stderr);
        }
        fputs(binding->fixed && clashes[i].fixed ? ", and as both are fixed no player can mend it\n" : "\n", stderr);
    }
}

static bool chord_has(const char *chord, const char *name) {
    while (chord && *chord) {
        size_t length = strcspn(chord, "+");
        if (length == strlen(name) && strncmp(chord, name, length) == 0) return true;
        chord += length + (chord[length] == '+');
    }
    return false;
}

static void check_click_buttons(checker *check, const tp_action_info *info, const tp_binding *binding, int slot) {
    const tp_pointer_desc *pointer = tp_schema_pointer(tp_input_schema(check->input));
    bool clicks = pointer->click != TP_CLICK_NONE || pointer->drag;
    /* A modal context takes the pointer, so its bindings never share a press with a click. */
    if (!clicks || tp_get_context(check->input, tp_action_context(check->input, info->action))->modal) return;
    for (int number = TP_MOUSE_LEFT; number < 32; number++) {
        if (!(pointer->button_mask >> number & 1)) continue;
        char name[TP_NAME_SIZE];
        tp_control_name(tp_event_control(&(tp_event){TP_EVENT_BUTTON, .button.number = (uint8_t)number}), name);
        bool bound = false;
        for (int part = 0; part < PART_COUNT; part++) bound |= chord_has(part_of(binding, (tp_part)part), name);
        if (!bound) continue;
        begin_warning(check, info, slot);
        fprintf(stderr, "%s is the pointer's click button, so a click also fires \"%s\"\n", name, info->name);
    }
}

static void check_fixed(checker *check, const tp_action_info *info, const tp_binding *binding, int slot) {
    if (!binding->fixed || !binding->control || strcmp(binding->control, "none") != 0) return;
    begin_warning(check, info, slot);
    fputs("the slot is empty and fixed, so no player can fill it\n", stderr);
}

static void check_player(checker *check) {
    for (int i = 0; i < action_count(check->input); i++) {
        const tp_action_info *info = action_at(check->input, i);
        tp_binding_list list;
        int count = tp_get_bindings(check->input, check->player, info->action, &list);
        for (int slot = 0; slot < count; slot++) {
            check_clashes(check, info, &list.bindings[slot], slot);
            check_click_buttons(check, info, &list.bindings[slot], slot);
            check_fixed(check, info, &list.bindings[slot], slot);
        }
    }
}

static bool bound_alike(const tp_input *input, int player, int other) {
    bool alike = true;
    for (int i = 0; alike && i < action_count(input); i++) {
        tp_action action = action_at(input, i)->action;
        tp_binding_list ours, theirs;
        int count = tp_get_bindings(input, player, action, &ours);
        alike = count == tp_get_bindings(input, other, action, &theirs);
        for (int slot = 0; alike && slot < count; slot++) {
            alike = tp_same_binding(&ours.bindings[slot], &theirs.bindings[slot]);
        }
    }
    return alike;
}

/* What the library logs while it loads a map, such as a setting that has no effect. */
static void pass_on_warning(void *user, const char *message) {
    checker *check = user;
    check->warnings++;
    tp_log_write(&warnings, "%s: warning: %s", check->path, message);
}

static int run(const arguments *given) {
    tp_error error;
    checker check = {.path = given->files[0]};
    tp_input *input = input_from_map(check.path, TP_MAX_PLAYERS, (tp_log){pass_on_warning, &check}, &error);
    if (!input) return complain(&error);
    check.input = input;
    for (int player = 1; player < TP_MAX_PLAYERS; player++) check.players_differ |= !bound_alike(input, 0, player);
    for (; check.player < TP_MAX_PLAYERS; check.player++) {
        bool checked = false;
        for (int other = 0; !checked && other < check.player; other++)
            checked = bound_alike(input, check.player, other);
        if (!checked) check_player(&check);
    }
    int actions = action_count(input);
    printf("%s: %d action%s", check.path, actions, actions == 1 ? "" : "s");
    if (check.warnings) printf(", %d warning%s", check.warnings, check.warnings == 1 ? "" : "s");
    puts(check.warnings ? "" : ", all fine");
    printf("fixed frame: %zu bytes\n", tp_fixed_size(tp_input_schema(input)));
    tp_input_destroy(input);
    return check.warnings && given->options[STRICT] ? STATUS_CHECK_FAILED : STATUS_FINE;
}

const command check_command = {
    .name = "check",
    .files = {"MAP"},
    .summary = "Checks a map, and warns of clashes.",
    .details = "It warns where one press would fire two actions, or an action and a click, and of a setting that has "
               "no effect.",
    .options = {[STRICT] = {"--strict", NULL, "exits with status 1 if there is a warning"}},
    .run = run,
};
