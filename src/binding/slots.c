/* Giving players their bindings, and listing them. All that can fail comes first, so a failure changes nothing. */
#include <string.h>

#include "base/exact.h"
#include "base/memory.h"
#include "binding/map.h"

static const char *source_name(const void *map, int index) {
    return ((const tpi_map *)map)->sources[index].name;
}

int tpi_find_source(const tpi_map *map, const char *name, tp_error *error) {
    return tpi_find_name(tpi_trim_string(name), map, map->source_count, source_name, "control", error);
}

static int first_device_kind(const tpi_binding *binding) {
    for (const tpi_chord *chord = binding->chords; chord < binding->chords + binding->part_count; chord++) {
        if (chord->length) return tpi_kind_with(tpi_devices_of(tpi_last_control(chord)));
    }
    return -1;
}

bool tpi_prepare_binding(const tpi_map *map, tp_type type, const tp_binding *given, tpi_binding *binding,
                         tp_error *error) {
    if (!tpi_read_binding(binding, given, error) || !tpi_fit_binding(binding, type, error)) return false;
    binding->device_kind = first_device_kind(binding);
    if (binding->form == TPI_FORM_SOURCE) binding->source = tpi_find_source(map, binding->names[0], error);
    return binding->source >= 0;
}

/* Returns how many there are, or -1. A gap before the last binding is an empty slot, so that none is skipped. */
static int prepare_list(const tpi_map *map, tp_type type, const tp_binding given[TP_MAX_BINDINGS],
                        tpi_binding bindings[TP_MAX_BINDINGS], tp_error *error) {
    int count = TP_MAX_BINDINGS;
    while (count && !tpi_names_a_control(&given[count - 1])) count--;
    for (int slot = 0; slot < count; slot++) {
        tp_binding binding = given[slot];
        if (!tpi_names_a_control(&binding)) binding.control = "none";
        if (tpi_prepare_binding(map, type, &binding, &bindings[slot], error)) continue;
        tp_fail_at(error, "[%d]", slot);
        return -1;
    }
    return count;
}

tp_devices tpi_devices_of_kind(int kind) {
    return tpi_devices_of((tp_control){(uint16_t)(kind * TPI_CODES_A_KIND), 0});
}

int tpi_kind_with(tp_devices devices) {
    for (int kind = 0; kind < TPI_DEVICE_KINDS; kind++) {
        if (tpi_devices_of_kind(kind) & devices) return kind;
    }
    return -1;
}

static void adjust_binding(tpi_binding *binding, tp_setting setting, float value) {
    tp_binding *settings = &binding->settings;
    switch (setting) {
    case TP_SETTING_SENSITIVITY:
        settings->scale = (tp_vec2){settings->scale.x * value, settings->scale.y * value};
        break;
    case TP_SETTING_INVERT_X: settings->scale.x *= 1 - 2 * value; break;
    case TP_SETTING_INVERT_Y: settings->scale.y *= 1 - 2 * value; break;
    /* Some travel must be left before the stick reads 1. */
    case TP_SETTING_DEAD_ZONE:
        settings->dead_zone = value < settings->full_at * 0.95F ? value : settings->full_at * 0.95F;
        break;
    default:
        if (binding->timing == TP_TIMING_PRESS || binding->timing == TP_TIMING_TOGGLE)
            binding->timing = value != 0 ? TP_TIMING_TOGGLE : TP_TIMING_PRESS;
    }
}

static void stretch_timing(tpi_binding *binding, float factor, int tick_rate) {
    tp_binding *settings = &binding->settings;
    if (binding->timing == TP_TIMING_TAPS && !settings->within) settings->within = tpi_usual_within(tick_rate);
    int *const windows[] = {&settings->hold, &settings->tap, &settings->within, &settings->repeat_delay,
                            &settings->repeat_interval};
    for (int i = 0; i < TPI_COUNT(windows); i++) {
        /* Two presses are never in neighbouring ticks, so no window shrinks below 2. */
        int least = *windows[i] < 2 ? *windows[i] : 2, stretched = tpi_round(*windows[i] * (double)factor, INT32_MAX);
        *windows[i] = stretched < least ? least : stretched;
    }
}

static const tpi_binding *with_settings(const tpi_map *map, const tpi_player_action *bound, int slot) {
    const tpi_binding *chosen = bound->slots[slot].chosen;
    if (!bound->settings) return chosen;
    tpi_binding *adjusted = &bound->settings->adjusted[slot];
    *adjusted = *chosen;
    int kind = chosen->device_kind;
    for (uint64_t set = kind < 0 ? 0 : bound->settings->set[kind]; set; set &= set - 1) {
        adjust_binding(adjusted, (tp_setting)tpi_lowest_bit(set), bound->settings->values[kind][tpi_lowest_bit(set)]);
    }
    float factor = map->players[bound->player].timing;
    if (factor != 1) stretch_timing(adjusted, factor, map->settings.tick_rate);
    return adjusted;
}

static bool is_on_or_off_composite(const tpi_binding *binding) {
    return binding->form == TPI_FORM_COMPOSITE && !(binding->traits & TPI_READS_TRAVEL);
}

static int leader_of(const tpi_slot *slots, int index) {
    const tpi_binding *binding = slots[index].binding;
    for (int i = 0; i < index && is_on_or_off_composite(binding); i++) {
        const tpi_binding *other = slots[i].binding;
        bool same_scale = other->settings.scale.x == binding->settings.scale.x &&
                          other->settings.scale.y == binding->settings.scale.y;
        if (is_on_or_off_composite(other) && tpi_same_settings(other, binding) && same_scale) return i;
    }
    return index;
}

/* Returns whether a slot's timing is now of another sort, so that its presses would wait in another place. */
static bool adjust_slots(tpi_map *map, tpi_player_action *bound) {
    bool retimed = false;
    for (int i = 0; i < bound->slot_count; i++) {
        tpi_slot *slot = &bound->slots[i];
        tp_timing before = slot->binding->timing;
        slot->binding = with_settings(map, bound, i);
        slot->leader = leader_of(bound->slots, i);
        retimed |= slot->binding->timing != before;
        if (slot->binding->settings.dead_zone > map->widest_dead_zone)
            map->widest_dead_zone = slot->binding->settings.dead_zone;
    }
    return retimed;
}

static void start_listeners(tpi_part *part) {
    const tpi_binding *binding = part->slot->binding;
    tp_control last = tpi_last_control(&part->chord);
    uint16_t leaves[TPI_MAX_LEAVES];
    part->listener_count = tpi_leaves_of(last.code, leaves);
    part->ranged = tpi_is_ranged(binding, last.code);
    if (part->ranged) {
        /* A pedal is owned by the direction in which it is pressed. */
        leaves[0] = leaves[binding->settings.range[1] < binding->settings.range[0]];
        part->listener_count = 1;
    }
    for (int i = 0; i < part->listener_count; i++) {
        part->listeners[i] = (tpi_listener){.part = part,
                                            .context = (uint8_t)part->slot->owner->action->context,
                                            .lone = part->chord.length == 1,
                                            .code = leaves[i],
                                            .units = (uint16_t)tpi_units_of(last)};
    }
}

tpi_chord tpi_resolve_chord(const tpi_devices *devices, const tpi_chord *written, int last) {
    tpi_chord chord = {.length = written->length};
    for (int i = 0; i < chord.length; i++) {
        chord.controls[i] = tpi_resolve_control(devices, written->controls[(last + 1 + i) % chord.length]);
    }
    return chord;
}

bool tpi_resolve_part(const tpi_devices *devices, tpi_part *part) {
    const tpi_chord *written = &part->slot->binding->chords[part->as_written - part->slot->parts];
    tpi_chord chord = tpi_resolve_chord(devices, written, part->last);
    bool changed = false;
    for (int i = 0; i < chord.length; i++) changed |= !tpi_same_control(chord.controls[i], part->chord.controls[i]);
    part->chord = chord;
    if (changed) start_listeners(part);
    return changed;
}

/* The other orders in which a chord can begin. */
static int other_orders(const tpi_binding *binding, const tpi_chord *chord) {
    bool applies = binding->settings.any_order && (binding->traits & TPI_HAS_CHORD_OF_BUTTONS) && chord->length;
    return applies && (tpi_fits_of(tpi_last_control(chord).code) & TPI_FITS_BUTTON) ? chord->length - 1 : 0;
}

static int parts_needed(const tpi_binding *binding) {
    int count = binding->part_count;
    for (int i = 0; i < binding->part_count; i++) count += other_orders(binding, &binding->chords[i]);
    return count;
}

static void start_slot(const tpi_map *map, tpi_slot *slot, tpi_player_action *owner, const tpi_binding *binding,
                       tpi_part *parts) {
    *slot = (tpi_slot){
        .owner = owner, .chosen = binding, .binding = binding, .parts = parts, .part_count = binding->part_count};
    for (int i = 0; i < binding->part_count; i++) {
        parts[i] = (tpi_part){slot, &parts[i], .last = binding->chords[i].length - 1};
        for (int last = 0; last < other_orders(binding, &binding->chords[i]); last++) {
            parts[slot->part_count++] = (tpi_part){slot, &parts[i], .last = last};
        }
    }
    for (int i = 0; i < slot->part_count; i++) tpi_resolve_part(&map->devices, &parts[i]);
}

/* Slots that are made, and not yet given to their owner. */
typedef struct slot_set {
    tpi_slot *slots;
    int count;
} slot_set;

/* With `copy` the set has bindings of its own, and otherwise it points to those given. */
static bool build_slots(tpi_map *map, tpi_player_action *owner, const tpi_binding *const *bindings, bool copy,
                        slot_set *set, tp_error *error) {
    size_t count = (size_t)set->count, part_count = 0;
    for (size_t i = 0; i < count; i++) part_count += (size_t)parts_needed(bindings[i]);
    size_t size = count * sizeof(tpi_slot) + part_count * sizeof(tpi_part) + (copy ? count * sizeof(tpi_binding) : 0);
    set->slots = tp_allocate(&map->settings.allocator, 1, size, error);
    if (!set->slots) return false;
    tpi_part *parts = (tpi_part *)(set->slots + count);
    tpi_binding *copies = (tpi_binding *)(parts + part_count);
    for (int i = 0; i < set->count; i++) {
        if (copy) copies[i] = *bindings[i];
        start_slot(map, &set->slots[i], owner, copy ? &copies[i] : bindings[i], parts);
        parts += set->slots[i].part_count;
    }
    return true;
}

/* Whatever held the action lets go, but presses that wait are kept: the next tick judges whether they still apply. */
static void adopt_slots(tpi_map *map, tpi_player_action *bound, slot_set set) {
    *bound = (tpi_player_action){.action = bound->action,
                                 .player = bound->player,
                                 .slots = set.slots,
                                 .slot_count = set.count,
                                 .settings = bound->settings,
                                 .queue = bound->queue};
    adjust_slots(map, bound);
    bound->queue.latch.holders = 0;
    for (int i = 0; i < set.count; i++) {
        const tpi_binding *binding = set.slots[i].binding;
        bound->bound |= binding->form != TPI_FORM_EMPTY;
        bound->continuous |= binding->form >= TPI_FORM_EDGE;
    }
}

void tpi_link_listeners(tpi_map *map, tpi_player_action *bound) {
    tpi_player *player = tpi_player_of(map, bound->player);
    for (tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
        for (tpi_part *part = slot->parts; part < slot->parts + slot->part_count; part++) {
            for (int i = 0; i < part->listener_count; i++) {
                tpi_listener **first = &player->listeners[tpi_control_index(part->listeners[i].code)];
                part->listeners[i].next = *first;
                *first = &part->listeners[i];
            }
        }
    }
    player->owners_changed = true;
}

void tpi_relink_listeners(tpi_map *map, int player) {
    memset(map->players[player].listeners, 0, sizeof map->players[player].listeners);
    for (int i = 0; i < map->action_count; i++) tpi_link_listeners(map, &map->actions[i]->players[player]);
}

bool tpi_allocate_settings(tpi_map *map, tpi_player_action *bound, tp_error *error) {
    if (!bound->settings) bound->settings = tp_allocate(&map->settings.allocator, 1, sizeof(tpi_settings), error);
    return bound->settings != NULL;
}

void tpi_apply_settings(tpi_map *map, tpi_player_action *bound) {
    tpi_wake(map, bound);
    if (!adjust_slots(map, bound)) return;
    for (tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++)
        start_slot(map, slot, bound, slot->chosen, slot->parts);
    adopt_slots(map, bound, (slot_set){bound->slots, bound->slot_count});
    bound->rebound = true;
    tpi_relink_listeners(map, bound->player);
}

static int declared_for(const tpi_action *action, int player, const tpi_binding *bindings[TP_MAX_BINDINGS]) {
    int count = 0;
    for (const tpi_binding *binding = action->declared; binding < action->declared + action->declared_count;
         binding++) {
        if (!binding->players || (binding->players >> player & 1)) bindings[count++] = binding;
    }
    return count;
}

const tpi_binding *tpi_declared_at(const tpi_player_action *bound, int slot) {
    const tpi_binding *declared[TP_MAX_BINDINGS];
    return slot < declared_for(bound->action, bound->player, declared) ? declared[slot] : NULL;
}

bool tpi_slot_is_fixed(const tpi_player_action *bound, int slot) {
    const tpi_binding *declared = tpi_declared_at(bound, slot);
    return bound->action->about.fixed || (declared && declared->fixed);
}

static bool has_settings(const tp_binding *binding) {
    for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++) {
        if (tpi_gives_field(binding, field)) return true;
    }
    return binding->players || binding->fixed;
}

bool tpi_build_declared(tpi_map *map, tpi_action *action, const tp_binding given[TP_MAX_BINDINGS], tp_error *error) {
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        if (tpi_names_a_control(&given[slot]) || !has_settings(&given[slot])) continue;
        tp_fail(error, TP_ERROR_INVALID, NULL, "it has settings but no control; an empty slot is \"none\"");
        return tp_fail_at(error, "[%d]", slot);
    }
    tpi_binding read[TP_MAX_BINDINGS];
    int count = prepare_list(map, action->type, given, read, error);
    if (count < 0) return false;
    action->declared = tp_allocate(&map->settings.allocator, (size_t)count, sizeof read[0], error);
    if (!action->declared) return false;
    action->declared_count = count;
    for (int slot = 0; slot < count; slot++) {
        action->declared[slot] = read[slot];
        action->declared[slot].players = given[slot].players;
        action->declared[slot].fixed = given[slot].fixed;
        action->has_fixed_slot |= given[slot].fixed;
    }
    for (int player = 0; player < map->settings.players; player++) {
        const tpi_binding *bindings[TP_MAX_BINDINGS];
        tpi_player_action *bound = &action->players[player];
        slot_set set = {.count = declared_for(action, player, bindings)};
        *bound = (tpi_player_action){.action = action, .player = player};
        bool retimed = action->type == TP_TYPE_BUTTON && map->players[player].timing != 1;
        if (retimed && !tpi_allocate_settings(map, bound, error)) return false;
        if (!build_slots(map, bound, bindings, false, &set, error)) return false;
        adopt_slots(map, bound, set);
    }
    return true;
}

static bool build_from_list(tpi_map *map, int player, const tp_binding_list *list, slot_set *set, tp_error *error) {
    if (!list->action.id) return tp_fail(error, TP_ERROR_INVALID, NULL, "the action is null");
    tpi_player_action *bound = tpi_player_action_of(map, player, list->action);
    tpi_binding read[TP_MAX_BINDINGS];
    const tpi_binding *bindings[TP_MAX_BINDINGS];
    set->count = prepare_list(map, bound->action->type, list->bindings, read, error);
    for (int i = 0; i < set->count; i++) bindings[i] = &read[i];
    if (set->count >= 0 && build_slots(map, bound, bindings, true, set, error)) return true;
    return error && tp_fail_at(error, "%s%s", bound->action->info->name, error->place);
}

static void replace_slots(tpi_map *map, int player, const tp_binding_list *lists, const slot_set *sets, int count) {
    for (int i = 0; i < count; i++) {
        tpi_player_action *bound = tpi_player_action_of(map, player, lists[i].action);
        tp_free(&map->settings.allocator, bound->slots);
        adopt_slots(map, bound, sets[i]);
        bound->rebound = true;
        tpi_wake(map, bound);
    }
    tpi_relink_listeners(map, player);
}

bool tpi_install_bindings(tpi_map *map, int player, const tp_binding_list *lists, int count, tp_error *error) {
    assert(count >= 0 && player >= 0 && player < map->settings.players);
    const tp_allocator *allocator = &map->settings.allocator;
    slot_set *sets = tp_allocate(allocator, (size_t)count, sizeof *sets, error);
    if (!sets) return false;
    bool built = true;
    for (int i = 0; built && i < count; i++) built = build_from_list(map, player, &lists[i], &sets[i], error);
    if (built) replace_slots(map, player, lists, sets, count);
    for (int i = 0; !built && i < count; i++) tp_free(allocator, sets[i].slots);
    tp_free(allocator, sets);
    return built;
}

bool tpi_may_rebind(const tpi_map *map, const tp_action *action, tp_error *error) {
    if (action && !action->id) return tp_fail(error, TP_ERROR_INVALID, NULL, "the action is null");
    return !map->locked || tp_fail(error, TP_ERROR_INVALID, NULL, "bindings can't change in the middle of a tick");
}

bool tp_set_bindings(tp_input *input, int player, const tp_binding_list *lists, int count, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    return tpi_may_rebind(map, NULL, error) && tpi_install_bindings(map, player, lists, count, error);
}

bool tp_check_binding(const tp_input *input, tp_action action, const tp_binding *binding, tp_error *error) {
    if (!action.id) return tp_fail(error, TP_ERROR_INVALID, NULL, "the action is null");
    tpi_binding read;
    const tpi_map *map = tpi_map_in(input);
    return tpi_prepare_binding(map, tpi_action_of(map, action)->type, binding, &read, error);
}

int tp_get_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list) {
    const tpi_player_action *bound = tpi_player_action_of(tpi_map_in(input), player, action);
    int count = bound ? bound->slot_count : 0;
    *list = (tp_binding_list){.action = action};
    for (int i = 0; i < count; i++) {
        list->bindings[i] = tpi_show_binding(bound->slots[i].chosen);
        list->bindings[i].fixed = tpi_slot_is_fixed(bound, i);
    }
    return count;
}

int tp_get_declared_bindings(const tp_input *input, int player, tp_action action, tp_binding_list *list) {
    const tpi_player_action *bound = tpi_player_action_of(tpi_map_in(input), player, action);
    const tpi_binding *bindings[TP_MAX_BINDINGS];
    int count = bound ? declared_for(bound->action, player, bindings) : 0;
    *list = (tp_binding_list){.action = action};
    for (int i = 0; i < count; i++) {
        list->bindings[i] = tpi_show_binding(bindings[i]);
        list->bindings[i].fixed = tpi_slot_is_fixed(bound, i);
    }
    return count;
}

/* A slot past the last is as good as an empty one with no settings. */
static bool is_blank(const tpi_binding *binding) {
    return !binding || (binding->form == TPI_FORM_EMPTY && !has_settings(&binding->given));
}

bool tp_bindings_changed(const tp_input *input, int player, tp_action action) {
    const tpi_player_action *bound = tpi_player_action_of(tpi_map_in(input), player, action);
    if (!bound) return false;
    const tpi_binding *declared[TP_MAX_BINDINGS] = {NULL};
    declared_for(bound->action, player, declared);
    for (int i = 0; i < TP_MAX_BINDINGS; i++) {
        const tpi_binding *now = i < bound->slot_count ? bound->slots[i].binding : NULL;
        bool same = now && declared[i] ? tpi_same_binding(now, declared[i]) : is_blank(now) && is_blank(declared[i]);
        if (!same) return true;
    }
    return false;
}

bool tp_reset_bindings(tp_input *input, int player, tp_action action, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    const tpi_action *only = action.id ? tpi_action_of(map, action) : NULL;
    size_t most = only ? 1 : (size_t)map->action_count;
    tp_binding_list *lists = tp_allocate(&map->settings.allocator, most, sizeof *lists, error);
    if (!lists) return false;
    int count = 0;
    for (int i = 0; i < map->action_count; i++) {
        tp_action each = map->actions[i]->handle;
        if ((!only || map->actions[i] == only) && tp_bindings_changed(input, player, each)) {
            tp_get_declared_bindings(input, player, each, &lists[count++]);
        }
    }
    bool done = tp_set_bindings(input, player, lists, count, error);
    tp_free(&map->settings.allocator, lists);
    return done;
}
