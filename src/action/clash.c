/* Clashes: two places in one context that answer the same press. */
#include "action/map.h"

tp_part tpi_public_part(int part_count, int index) {
    static const tp_part of_vector[] = {TP_PART_RIGHT, TP_PART_LEFT, TP_PART_UP, TP_PART_DOWN};
    if (part_count == 2) return index == TPI_RIGHT ? TP_PART_POSITIVE : TP_PART_NEGATIVE;
    return part_count == 1 ? TP_PART_WHOLE : of_vector[index];
}

/* A repeat and a toggle fire at the press, as a plain binding does. */
static tpi_timing_rule moment_of(const tpi_binding *binding) {
    return binding->timing.rule >= TPI_REPEAT ? TPI_AT_ONCE : binding->timing.rule;
}

static bool fire_together(const tpi_binding *a, const tpi_binding *b) {
    return moment_of(a) == moment_of(b) && (moment_of(a) != TPI_TAPS || a->timing.first == b->timing.first);
}

static bool chords_clash(const tpi_part *a, const tpi_part *b) {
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

static bool clashes_with_any_part(const tpi_part *part, const tpi_binding *binding) {
    for (int i = 0; i < binding->part_count; i++) {
        if (chords_clash(part, &binding->parts[i])) return true;
    }
    return false;
}

int tpi_clashes_of(const tpi_map *map, int player, const tpi_action *action, const tpi_binding *binding,
                   bool with_itself, tp_clash *clashes, int capacity) {
    int count = 0;
    for (int index = 0; index < map->action_count; index++) {
        const tpi_action *other = map->actions[index];
        if (other->context != action->context || (other == action && !with_itself)) continue;
        const tpi_binding_set *set = &tpi_bound_of(map, player, other->handle)->set;
        for (int slot = 0; slot < set->count; slot++) {
            const tpi_binding *theirs = &set->bindings[slot];
            for (int part = 0; part < theirs->part_count && fire_together(binding, theirs); part++) {
                if (!clashes_with_any_part(&theirs->parts[part], binding)) continue;
                tp_clash clash = {other->handle, slot, tpi_public_part(theirs->part_count, part)};
                if (count < capacity) clashes[count] = clash;
                count++;
            }
        }
    }
    return count;
}
