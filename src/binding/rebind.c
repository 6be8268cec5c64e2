/* Remapping: finds clashes, and puts one control in one place and settles its clashes as one change. */
#include "base/memory.h"
#include "binding/map.h"

static const char no_control[] = "none";

/* A repeat and a toggle fire at the press, as a binding with no timing does. */
static tp_timing moment_of(const tpi_binding *binding) {
    return binding->timing == TP_TIMING_REPEAT || binding->timing == TP_TIMING_TOGGLE ? TP_TIMING_PRESS
                                                                                      : binding->timing;
}

static bool fire_together(const tpi_binding *a, const tpi_binding *b) {
    return moment_of(a) == moment_of(b) && a->settings.taps == b->settings.taps;
}

static bool chords_clash(const tpi_chord *a, const tpi_chord *b) {
    if (!a->length || a->length != b->length || !tpi_controls_overlap(tpi_last_control(a), tpi_last_control(b))) {
        return false;
    }
    for (int i = 0; i < a->length - 1; i++) {
        bool shared = false;
        for (int j = 0; j < b->length - 1; j++) shared |= tpi_controls_overlap(a->controls[i], b->controls[j]);
        if (!shared) return false;
    }
    return true;
}

/* A higher context takes a lone control whatever the timing, and so breaks every chord below that has it. */
static bool chord_shuts_out(const tpi_chord *higher, const tpi_chord *lower) {
    for (int i = 0; higher->length == 1 && i < lower->length; i++) {
        if (tpi_controls_overlap(higher->controls[0], lower->controls[i])) return true;
    }
    return chords_clash(higher, lower);
}

/* Chords are compared by the keys that they mean on the present layout, and in each order that they can have. */
static bool clashes_in(const tpi_map *map, unsigned context, const tpi_binding *ours, const tpi_slot *slot, int part) {
    unsigned other = slot->owner->action->context;
    bool both_hear = other == context || (map->passive_contexts >> (other > context ? other : context) & 1);
    if (both_hear && !fire_together(ours, slot->binding)) return false;
    for (const tpi_chord *written = ours->chords; written < ours->chords + ours->part_count; written++) {
        for (int last = ours->settings.any_order ? 0 : written->length - 1; last >= 0 && last < written->length;
             last++) {
            tpi_chord chord = tpi_resolve_chord(&map->devices, written, last);
            for (const tpi_part *rival = slot->parts; rival < slot->parts + slot->part_count; rival++) {
                if (rival->as_written != &slot->parts[part]) continue;
                const tpi_chord *higher = context > other ? &chord : &rival->chord,
                                *lower = context > other ? &rival->chord : &chord;
                if (both_hear ? chords_clash(higher, lower) : chord_shuts_out(higher, lower)) return true;
            }
        }
    }
    return false;
}

/* With `only_fixed` it leaves out the others. */
static int list_clashes(const tpi_map *map, const tpi_player_action *bound, const tpi_binding *binding, bool only_fixed,
                        tp_clash *clashes, int capacity) {
    unsigned context = bound->action->context;
    int count = 0;
    for (int index = 0; index < map->action_count; index++) {
        const tpi_player_action *other = &map->actions[index]->players[bound->player];
        if (other == bound || !(map->contexts[context]->clashing >> other->action->context & 1)) continue;
        if (only_fixed && !other->action->about.fixed && !other->action->has_fixed_slot) continue;
        for (int slot = 0; slot < other->slot_count; slot++) {
            int part_count = other->slots[slot].binding->part_count;
            for (int part = 0; part < part_count; part++) {
                if (!clashes_in(map, context, binding, &other->slots[slot], part)) continue;
                tp_clash clash = {other->action->handle, slot, tpi_part_at(part_count, part),
                                  tpi_slot_is_fixed(other, slot)};
                if (only_fixed && !clash.fixed) continue;
                if (count < capacity) clashes[count] = clash;
                count++;
            }
        }
    }
    return count;
}

int tp_find_clashes(const tp_input *input, int player, tp_action action, const tp_binding *binding, tp_clash *clashes,
                    int capacity) {
    const tpi_player_action *bound = tpi_player_action_of(tpi_map_in(input), player, action);
    tpi_binding read;
    if (!bound || !tpi_read_binding(&read, binding, NULL)) return 0;
    return list_clashes(tpi_map_in(input), bound, &read, false, clashes, capacity);
}

bool tpi_spares_fixed(const tpi_map *map, const tpi_player_action *bound, const tpi_binding *binding, tp_error *error) {
    tp_clash clash;
    if (!list_clashes(map, bound, binding, true, &clash, 1)) return true;
    const tpi_player_action *other = tpi_player_action_of(map, bound->player, clash.action);
    tp_binding theirs = tpi_show_binding(other->slots[clash.slot].binding);
    return tp_fail(error, TP_ERROR_INVALID, bound->action->info->name, "%s is fixed to \"%s\"",
                   tpi_control_in_part(&theirs, clash.part), other->action->info->name);
}

static int parts_with(tp_part part) {
    return part == TP_PART_WHOLE ? 1 : part >= TP_PART_NEGATIVE ? 2 : TPI_DIRECTIONS;
}

bool tpi_check_place(const tpi_map *map, const tp_rebind_desc *where, tp_error *error) {
    assert(where->slot >= 0 && (unsigned)where->part <= TP_PART_POSITIVE);
    const tpi_player_action *bound = tpi_player_action_of(map, where->player, where->action);
    const tp_action_info *info = bound->action->info;
    int parts = parts_with(where->part);
    if (parts > 1 && info->type != (parts == 2 ? TP_TYPE_AXIS : TP_TYPE_VEC2)) {
        return tp_fail(error, TP_ERROR_INVALID, info->name, "an action of the type %s has no such part",
                       info->type_name);
    }
    if (tpi_slot_is_fixed(bound, where->slot)) {
        return tp_fail(error, TP_ERROR_INVALID, info->name, "it is fixed, so the player can't change it");
    }
    if (where->slot >= TP_MAX_BINDINGS && bound->slot_count == TP_MAX_BINDINGS) {
        return tp_fail(error, TP_ERROR_LIMIT, info->name, "past the limit of %d bindings", TP_MAX_BINDINGS);
    }
    return true;
}

/* The lists of the actions that one rebinding touches, as they will be. */
typedef struct rebinding {
    const tp_input *input;
    int player;
    tp_binding_list *lists;
    int count;
} rebinding;

static tp_binding_list *list_to_edit(rebinding *edit, tp_action action) {
    for (tp_binding_list *list = edit->lists; list < edit->lists + edit->count; list++) {
        if (list->action.id == action.id && list->action.local == action.local) return list;
    }
    tp_get_bindings(edit->input, edit->player, action, &edit->lists[edit->count]);
    return &edit->lists[edit->count++];
}

static bool prepare_for(const rebinding *edit, tp_action action, const tp_binding *given, tpi_binding *binding) {
    const tpi_map *map = tpi_map_in(edit->input);
    return tpi_prepare_binding(map, tpi_action_of(map, action)->type, given, binding, NULL);
}

/* What a scale multiplies: motion, the game's own numbers, or travel of at most 1. Empty if it could be any. */
static tpi_form scaled_form(const rebinding *edit, tp_action action, const tp_binding *given) {
    tpi_binding binding;
    if (!prepare_for(edit, action, given, &binding)) return TPI_FORM_EMPTY;
    bool own_units =
        binding.form == TPI_FORM_EMPTY || binding.form == TPI_FORM_DELTA || binding.form == TPI_FORM_SOURCE;
    return own_units ? binding.form : TPI_FORM_ANALOG;
}

/* An empty slot that still has its declared scale had that for its declared control. */
static tpi_form scaled_form_of_slot(const rebinding *edit, tp_action action, int slot, const tp_binding *binding) {
    tpi_form form = scaled_form(edit, action, binding);
    tp_binding_list declared;
    tp_get_declared_bindings(edit->input, edit->player, action, &declared);
    tp_vec2 scale = declared.bindings[slot].scale;
    if (form != TPI_FORM_EMPTY || scale.x != binding->scale.x || scale.y != binding->scale.y) return form;
    return scaled_form(edit, action, &declared.bindings[slot]);
}

/* A range is particular to its pedal, so it goes and comes with the control. Returns whether this is a pedal. */
static bool find_range(const tpi_devices *devices, tp_control control, tp_part part, tp_binding *binding) {
    unsigned units = tpi_is_joystick_axis(control.code) ? tpi_units_of(tpi_resolve_control(devices, control)) : 0;
    float rest = units ? tpi_axis_rest(devices, tpi_element_of(control.code, tpi_lowest_bit(units))) : 0;
    /* The slot's other parts may still need theirs. */
    if (rest == 0 && part != TP_PART_WHOLE) return false;
    binding->range[0] = rest;
    binding->range[1] = rest == 0 ? 0 : rest < 0 ? 1.0F : -1.0F;
    return rest != 0;
}

/* Returns the binding of a place with another control in it. It keeps its settings, but for a scale that would be
 * wrong, as a mouse's is on a stick. */
static tp_binding with_control(rebinding *edit, tp_clash place, const char *control) {
    tp_binding binding = list_to_edit(edit, place.action)->bindings[place.slot];
    tpi_form before = scaled_form_of_slot(edit, place.action, place.slot, &binding);
    if (!tpi_control_in_part(&binding, place.part)) {
        /* The slot has no such part to clear. */
        if (place.part != TP_PART_WHOLE && tpi_same_name(control, no_control)) return binding;
        int parts = parts_with(place.part);
        for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) *tpi_part_member(&binding, part) = NULL;
        for (int i = 0; i < parts; i++) *tpi_part_member(&binding, tpi_part_at(parts, i)) = no_control;
    }
    *tpi_part_member(&binding, place.part) = control;
    tpi_binding alone;
    bool is_read = tpi_read_binding(&alone, &(tp_binding){.control = control}, NULL) && alone.chords[0].length;
    tp_control last = is_read ? tpi_last_control(&alone.chords[0]) : (tp_control){0};
    bool is_pedal = find_range(&tpi_map_in(edit->input)->devices, last, place.part, &binding);

    tpi_form after = scaled_form(edit, place.action, &binding);
    if (before != after && before != TPI_FORM_EMPTY && after != TPI_FORM_EMPTY) {
        binding.scale = (tp_vec2){0};
        binding.per_second = false;
    }
    /* Whoever puts a trigger in place of a key wants its travel. */
    if (place.part != TP_PART_WHOLE && (is_pedal || tpi_info_of(last.code)->type == TPI_CONTROL_TRIGGER))
        binding.analog = true;
    return binding;
}

/* Gives a place `offered` if there is one that fits it, and else clears it. */
static void give_up_control(rebinding *edit, tp_clash place, const char *offered) {
    tp_binding changed = with_control(edit, place, offered ? offered : no_control);
    const tpi_map *map = tpi_map_in(edit->input);
    tpi_binding checked;
    if (!prepare_for(edit, place.action, &changed, &checked) ||
        !tpi_spares_fixed(map, tpi_player_action_of(map, edit->player, place.action), &checked, NULL)) {
        changed = with_control(edit, place, no_control);
    }
    list_to_edit(edit, place.action)->bindings[place.slot] = changed;
}

/* The keyboard and the mouse are one kind, and so are all pads. */
static tp_devices kinds_of_device(const char *control) {
    const tp_devices kinds[] = {TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE, TP_DEVICE_PADS, TP_DEVICE_TOUCH,
                                TP_DEVICE_JOYSTICKS};
    tp_devices devices = control ? tp_binding_devices(&(tp_binding){.control = control}) : 0;
    for (int i = 0; i < TPI_COUNT(kinds); i++) {
        if (devices & kinds[i]) devices |= kinds[i];
    }
    return devices;
}

/* Whether an action can still be worked on these devices, in the direction that it lost. */
static bool keeps_a_control(rebinding *edit, tp_clash lost, tp_devices devices) {
    const tp_binding_list *list = list_to_edit(edit, lost.action);
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
            bool serves = part == lost.part || part == TP_PART_WHOLE || lost.part == TP_PART_WHOLE;
            if (serves && (kinds_of_device(tpi_control_in_part(&list->bindings[slot], part)) & devices)) return true;
        }
    }
    return false;
}

/* One key can't be both up and down, so the slot's own parts trade it too. Its other slots are left alone. */
static void settle_own_parts(rebinding *edit, tp_clash place, const tpi_binding *probe, const char *offered) {
    const tpi_map *map = tpi_map_in(edit->input);
    const tpi_player_action *bound = tpi_player_action_of(map, edit->player, place.action);
    if (place.part == TP_PART_WHOLE || place.slot >= bound->slot_count) return;
    const tpi_binding *own = bound->slots[place.slot].binding;
    for (int i = 0; own->part_count > 1 && i < own->part_count; i++) {
        tp_clash other = {place.action, place.slot, tpi_part_at(own->part_count, i)};
        if (other.part != place.part && clashes_in(map, bound->action->context, probe, &bound->slots[place.slot], i))
            give_up_control(edit, other, offered);
    }
}

static bool settle_clashes(rebinding *edit, const tp_rebind_desc *where, const char *control, const char *offered,
                           const tp_clash *clashes, int count, tp_error *error) {
    const tpi_map *map = tpi_map_in(edit->input);
    const char *name = tpi_action_of(map, where->action)->info->name;
    if (count && where->clash == TP_CLASH_REFUSE) {
        return tp_fail(error, TP_ERROR_INVALID, name, "%s is already bound to \"%s\"", control,
                       tpi_action_of(map, clashes[0].action)->info->name);
    }
    for (int i = 0; i < count; i++) give_up_control(edit, clashes[i], offered);
    for (int i = 0; i < count && where->clash == TP_CLASH_SWAP; i++) {
        if (keeps_a_control(edit, clashes[i], kinds_of_device(control))) continue;
        return tp_fail(error, TP_ERROR_INVALID, name, "a swap for %s would leave \"%s\" with no control on that device",
                       control, tpi_action_of(map, clashes[i].action)->info->name);
    }
    return true;
}

static bool edit_lists(rebinding *edit, const tp_rebind_desc *where, const char *control, const tpi_binding *probe,
                       const tp_clash *clashes, int count, tp_error *error) {
    tp_clash place = {where->action, where->slot, where->part};
    tp_binding *ours = &list_to_edit(edit, where->action)->bindings[where->slot];
    const char *offered = where->clash == TP_CLASH_REPLACE ? NULL : tpi_control_in_part(ours, where->part);
    if (where->clash != TP_CLASH_KEEP) {
        if (!settle_clashes(edit, where, control, offered, clashes, count, error)) return false;
        settle_own_parts(edit, place, probe, offered);
    }
    *ours = with_control(edit, place, control);
    return true;
}

bool tpi_rebind(tpi_map *map, const tp_rebind_desc *where, const char *control, tp_capture *report, tp_error *error) {
    if (!tpi_check_place(map, where, error)) return false;
    const tpi_player_action *bound = tpi_player_action_of(map, where->player, where->action);
    tp_rebind_desc place = *where;
    if (place.slot >= TP_MAX_BINDINGS) place.slot = bound->slot_count;

    /* The new control alone, with the timing that it will have. */
    tp_binding alone = place.slot < bound->slot_count ? bound->slots[place.slot].binding->given : (tp_binding){0};
    alone.control = control;
    tpi_binding probe;
    if (!tpi_read_binding(&probe, &alone, error)) {
        return tp_fail_at(error, "%s[%d]", bound->action->info->name, place.slot);
    }
    if (report)
        report->clash_count = list_clashes(map, bound, &probe, false, report->clashes, TPI_COUNT(report->clashes));
    if (!tpi_spares_fixed(map, bound, &probe, error)) return false;

    const tp_allocator *allocator = &map->settings.allocator;
    int count = list_clashes(map, bound, &probe, false, NULL, 0);
    tp_clash *clashes = tp_allocate(allocator, (size_t)count, sizeof *clashes, error);
    rebinding edit = {(const tp_input *)map, place.player, NULL, 0};
    edit.lists = tp_allocate(allocator, (size_t)count + 1, sizeof(tp_binding_list), error);
    if (clashes) list_clashes(map, bound, &probe, false, clashes, count);
    bool done = clashes && edit.lists && edit_lists(&edit, &place, control, &probe, clashes, count, error) &&
                tpi_install_bindings(map, place.player, edit.lists, edit.count, error);
    tp_free(allocator, clashes);
    tp_free(allocator, edit.lists);
    return done;
}

bool tp_rebind(tp_input *input, const tp_rebind_desc *where, const char *control, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    return tpi_may_rebind(map, &where->action, error) && tpi_rebind(map, where, control, NULL, error);
}
