/* What a player has changed, as names and values. Every way of saving and loading comes down to this.
 *
 *     bindings.ACTION                 its slots, as binding_text.h writes them
 *     settings.ACTION.DEVICE.SETTING  a number, or true or false
 *     settings.timing                 a number
 */
#include <string.h>

#include "base/memory.h"
#include "binding/binding_text.h"
#include "binding/settings.h"

typedef struct change_lister {
    const tpi_map *map;
    void (*each)(void *user, tp_change change);
    void *user;
} change_lister;

static void list_setting(const change_lister *lister, const tp_setting_desc *which, const char *name) {
    if (!tpi_setting_is_set(lister->map, which)) return;
    char number[TPI_NUMBER_SIZE];
    float value = tp_get_setting((const tp_input *)lister->map, which).value;
    const char *flag = value != 0 ? "true" : "false";
    lister->each(lister->user,
                 (tp_change){name, tpi_setting_fields[which->setting].range ? tpi_format_float(value, number) : flag});
}

static void list_settings_of(const change_lister *lister, const tpi_player_action *bound) {
    for (int kind = 0; bound->settings && kind < TPI_DEVICE_KINDS; kind++) {
        for (tp_setting setting = 0; bound->settings->set[kind] && setting < TP_SETTING_TIMING; setting++) {
            char name[2 * TP_NAME_SIZE];
            snprintf(name, sizeof name, "settings.%s.%s.%s", bound->action->info->name, tpi_device_kinds[kind].name,
                     tpi_setting_fields[setting].name);
            list_setting(lister,
                         &(tp_setting_desc){bound->player, bound->action->handle, tpi_devices_of_kind(kind), setting},
                         name);
        }
    }
}

bool tp_list_changes(const tp_input *input, int player, void (*each)(void *user, tp_change change), void *user,
                     tp_error *error) {
    const tpi_map *map = tpi_map_in(input);
    const change_lister lister = {map, each, user};
    tpi_buffer line = {&map->settings.allocator};
    for (int i = 0; i < map->action_count && !line.out_of_memory; i++) {
        const tpi_action *action = map->actions[i];
        if (!tp_bindings_changed(input, player, action->handle)) continue;
        char name[2 * TP_NAME_SIZE];
        snprintf(name, sizeof name, "bindings.%s", action->info->name);
        tp_binding_list list;
        int count = tp_get_bindings(input, player, action->handle, &list);
        tpi_format_slots(&line, list.bindings, count);
        if (!line.out_of_memory) each(user, (tp_change){name, count ? line.bytes : "none"});
        if (line.size) tpi_buffer_remove(&line, 0, line.size);
    }
    bool whole = !line.out_of_memory;
    tpi_buffer_free(&line);
    if (!whole) return tpi_fail_memory(error);
    for (int i = 0; i < map->action_count; i++) list_settings_of(&lister, &map->actions[i]->players[player]);
    list_setting(&lister, &(tp_setting_desc){.player = player, .setting = TP_SETTING_TIMING}, "settings.timing");
    return true;
}

/* What the game can make of one change. */
typedef struct change_reading {
    const tpi_map *map;
    int player;
    tp_change change;
    const tp_log *log; /* hears what is skipped; may be NULL */
    const char *source;

    bool partial; /* something in it was skipped */
    bool usable;  /* otherwise what it names stays as declared */
    bool is_setting, known;
    tp_setting_desc which;
    float value;
    tp_binding_list list;
} change_reading;

/* `slot` is -1 for the whole change. */
static void skip_change(change_reading *reading, int slot, const tp_error *cause) {
    char index[16] = "";
    tpi_text name = tpi_trim_string(reading->change.name);
    if (slot >= 0) snprintf(index, sizeof index, "[%d]", slot);
    tp_log_write(reading->log, "%s%s%.*s%s: skipped: %s", reading->source ? reading->source : "",
                 reading->source ? ":" : "", name.length < TP_LABEL_SIZE ? (int)name.length : tpi_shown_length(name),
                 name.start, index, cause->message);
    reading->partial = true;
}

/* No search for the nearest name: one that an update removed isn't misspelt, and a file may have very many. */
static bool fail_unknown_name(tpi_text name, const char *what, tp_error *error) {
    tpi_suggestion none = tpi_suggest_for(name);
    return tpi_fail_unknown(&none, what, error);
}

static const tpi_action *saved_action(const tpi_map *map, tpi_text name, tp_error *error) {
    name = tpi_trim(name.start, name.length);
    const tpi_action *action = tpi_map_action_named(map, name);
    if (!action) fail_unknown_name(name, "action", error);
    return action;
}

/* An action's name may have dots, so a setting's is read from the right. */
static tpi_text take_last_step(tpi_text *path) {
    size_t end = path->length, start = end;
    while (start && path->start[start - 1] != '.') start--;
    path->length = start ? start - 1 : 0;
    return (tpi_text){path->start + start, end - start};
}

static bool read_setting_name(const tpi_map *map, tpi_text path, tp_setting_desc *which, tp_error *error) {
    tpi_text name = take_last_step(&path);
    while (which->setting < TP_SETTING_TIMING && !tpi_text_is(name, tpi_setting_fields[which->setting].name))
        which->setting++;
    if (which->setting == TP_SETTING_TIMING) {
        return (!path.length && tpi_text_is(name, "timing")) || fail_unknown_name(name, "setting", error);
    }
    tpi_text device = take_last_step(&path);
    for (int kind = 0; kind < TPI_DEVICE_KINDS; kind++) {
        if (tpi_text_is(device, tpi_device_kinds[kind].name)) which->devices = tpi_devices_of_kind(kind);
    }
    if (!which->devices) return fail_unknown_name(device, "kind of device", error);
    const tpi_action *action = saved_action(map, path, error);
    if (action) which->action = action->handle;
    return action != NULL;
}

static bool read_saved_setting(change_reading *reading, tpi_text path, tp_error *error) {
    reading->is_setting = true;
    reading->which = (tp_setting_desc){.player = reading->player};
    reading->known = read_setting_name(reading->map, path, &reading->which, error);
    if (!reading->known) return false;
    tpi_text value = tpi_trim_string(reading->change.value);
    if (!tpi_parse_float(value, &reading->value)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "expected a number, true or false");
    }
    return reading->usable = tpi_check_setting(reading->map, &reading->which, reading->value, error);
}

/* A binding that can't be used leaves its slot empty, so that the others keep their places. */
static tp_binding as_empty_slot(const change_reading *reading, tp_binding binding) {
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) *tpi_part_member(&binding, part) = NULL;
    binding.control = "none";
    bool fits = tp_check_binding((const tp_input *)reading->map, reading->list.action, &binding, NULL);
    return fits ? binding : (tp_binding){.control = "none"};
}

/* Returns whether the player may have this binding in a slot, and sets `filled` if it has a control. */
static bool check_saved_slot(const tpi_player_action *bound, const tpi_map *map, const tp_binding *saved,
                             const tp_binding *declared, bool *filled, tp_error *error) {
    tpi_binding read;
    if (!tpi_prepare_binding(map, bound->action->type, saved, &read, error)) return false;
    bool as_declared = tpi_names_a_control(declared) ? tp_same_binding(saved, declared) : read.form == TPI_FORM_EMPTY;
    if (!as_declared && (declared->fixed || bound->action->about.fixed)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "it is fixed, so the player can't change it");
    }
    if (!as_declared && !tpi_spares_fixed(map, bound, &read, error)) return false;
    *filled |= read.form != TPI_FORM_EMPTY;
    return true;
}

/* The list's names point into `slots`. */
static bool read_saved_slots(change_reading *reading, tpi_text name, tpi_parsed_slot slots[TP_MAX_BINDINGS],
                             tp_error *error) {
    const tpi_action *action = saved_action(reading->map, name, error);
    reading->known = action != NULL;
    if (!action) return false;
    const tpi_player_action *bound = &action->players[reading->player];
    tp_binding_list declared;
    tp_get_declared_bindings((const tp_input *)reading->map, reading->player, action->handle, &declared);
    reading->list.action = action->handle;
    tpi_text line = tpi_trim_string(reading->change.value);
    for (int i = 0; i < TP_MAX_BINDINGS; i++) {
        tp_binding *binding = &reading->list.bindings[i];
        if (line.length) {
            bool sound = tpi_parse_slot(&line, &slots[i], error) &&
                         check_saved_slot(bound, reading->map, &slots[i].binding, &declared.bindings[i],
                                          &reading->usable, error);
            *binding = sound ? slots[i].binding : as_empty_slot(reading, slots[i].binding);
            if (!sound) skip_change(reading, i, error);
        }
        if (tpi_slot_is_fixed(bound, i)) *binding = declared.bindings[i];
    }
    reading->usable |= !reading->partial;
    return !line.length || tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d bindings", TP_MAX_BINDINGS);
}

static void read_change(change_reading *reading, tpi_parsed_slot slots[TP_MAX_BINDINGS]) {
    tpi_text name = tpi_trim_string(reading->change.name);
    tp_error cause = {TP_OK};
    bool sound = tpi_take_prefix(&name, "bindings.") ? read_saved_slots(reading, name, slots, &cause)
                 : tpi_take_prefix(&name, "settings.")
                     ? read_saved_setting(reading, name, &cause)
                     : tp_fail(&cause, TP_ERROR_INVALID, NULL, "a name starts with \"bindings.\" or \"settings.\"");
    if (!sound) skip_change(reading, -1, &cause);
}

static bool gives_what_player_has(const change_reading *reading) {
    const tp_input *input = (const tp_input *)reading->map;
    if (!reading->known) return true;
    if (reading->is_setting) return !tpi_setting_is_set(reading->map, &reading->which);
    if (!reading->usable) return !tp_bindings_changed(input, reading->player, reading->list.action);
    tp_binding_list now;
    tp_get_bindings(input, reading->player, reading->list.action, &now);
    for (int i = 0; i < TP_MAX_BINDINGS; i++) {
        const tp_binding *ours = &now.bindings[i], *saved = &reading->list.bindings[i];
        if ((tpi_names_a_control(ours) || tpi_names_a_control(saved)) && !tp_same_binding(ours, saved)) return false;
    }
    return true;
}

tp_change_fate tp_review_change(const tp_input *input, int player, tp_change change) {
    tpi_parsed_slot slots[TP_MAX_BINDINGS];
    change_reading reading = {tpi_map_in(input), player, change};
    read_change(&reading, slots);
    if (!reading.partial) return TP_CHANGE_UNDERSTOOD;
    return gives_what_player_has(&reading) ? TP_CHANGE_KEEP : TP_CHANGE_OUTDATED;
}

typedef struct saved_setting {
    tp_setting_desc which;
    float value;
} saved_setting;

/* All that is to be applied, gathered first so that a failure changes nothing. */
typedef struct restoring {
    tp_binding_list *lists;  /* by the action's index; null where none was saved */
    tpi_parsed_slot **names; /* likewise: what the lists point into */
    tpi_buffer settings;     /* of `saved_setting` */
} restoring;

static bool gather_change(tpi_map *map, restoring *gathered, change_reading reading, tp_error *error) {
    tpi_parsed_slot *slots = tp_allocate(&map->settings.allocator, TP_MAX_BINDINGS, sizeof *slots, error);
    if (!slots) return false;
    read_change(&reading, slots);
    if (reading.usable && !reading.is_setting) {
        unsigned index = tpi_action_of(map, reading.list.action)->index;
        tp_free(&map->settings.allocator, gathered->names[index]);
        gathered->names[index] = slots;
        gathered->lists[index] = reading.list;
        return true;
    }
    tp_free(&map->settings.allocator, slots);
    if (!reading.usable) return true;
    saved_setting setting = {reading.which, reading.value};
    return tpi_reserve_setting(map, &reading.which, error) &&
           (tpi_buffer_write(&gathered->settings, &setting, sizeof setting) || tpi_fail_memory(error));
}

static bool restore_gathered(tp_input *input, int player, restoring *gathered, tp_error *error) {
    const tpi_map *map = tpi_map_in(input);
    tp_binding_list *lists = gathered->lists;
    int count = 0;
    for (int i = 0; i < map->action_count; i++) {
        if (lists[i].action.id) {
            lists[count++] = lists[i];
        } else if (tp_bindings_changed(input, player, map->actions[i]->handle)) {
            tp_get_declared_bindings(input, player, map->actions[i]->handle, &lists[count++]);
        }
    }
    if (!tp_set_bindings(input, player, lists, count, error)) return false;
    tp_reset_settings(input, player, (tp_action){0}, NULL);
    const saved_setting *settings = (const void *)gathered->settings.bytes;
    for (size_t i = 0; i < gathered->settings.size / sizeof *settings; i++) {
        tp_set_setting(input, &settings[i].which, settings[i].value, NULL);
    }
    return true;
}

bool tp_apply_changes(tp_input *input, int player, const tp_change *changes, int count, const char *source,
                      tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    assert(count >= 0 && player >= 0 && player < map->settings.players);
    if (!tpi_may_rebind(map, NULL, error)) return false;
    const tp_allocator *allocator = &map->settings.allocator;
    restoring gathered = {
        tp_allocate(allocator, (size_t)map->action_count, sizeof(tp_binding_list), error),
        (tpi_parsed_slot **)tp_allocate(allocator, (size_t)map->action_count, sizeof(tpi_parsed_slot *), error),
        {allocator}};
    bool done = gathered.lists && gathered.names;
    for (int i = 0; done && i < count; i++) {
        done =
            gather_change(map, &gathered, (change_reading){map, player, changes[i], &map->settings.log, source}, error);
    }
    done = done && restore_gathered(input, player, &gathered, error);
    for (int i = 0; gathered.names && i < map->action_count; i++) tp_free(allocator, gathered.names[i]);
    tp_free(allocator, (void *)gathered.names);
    tp_free(allocator, gathered.lists);
    tpi_buffer_free(&gathered.settings);
    return done;
}
