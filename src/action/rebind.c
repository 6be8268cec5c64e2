/* Puts one control in one place, and settles its clashes, as one change. */
#include <string.h>

#include "action/map.h"

static const char no_control[] = "none";

/* The lists of the actions that a rebinding touches. */
typedef struct tpi_edit {
    tp_binding_list *lists;
    int count;
} tpi_edit;

static int parts_with(tp_part part) {
    return part == TP_PART_WHOLE ? 1 : part >= TP_PART_NEGATIVE ? 2 : TPI_MOST_PARTS;
}

const char **tpi_field_of(tp_binding *binding, tp_part part) {
    int count = parts_with(part), index = 0;
    while (tpi_public_part(count, index) != part) index++;
    return tpi_part_name(binding, count, index);
}

bool tpi_check_where(const tpi_map *map, const tp_rebind_desc *where, tp_error *error) {
    assert(where->slot >= 0 && (unsigned)where->part <= TP_PART_POSITIVE);
    const tpi_action *action = tpi_action_of(map, where->action);
    int parts = parts_with(where->part);
    if (parts > 1 && action->type != (parts == 2 ? TP_TYPE_AXIS : TP_TYPE_VEC2)) {
        return tp_fail(error, TP_ERROR_INVALID, action->info->name, "an action of the type %s has no such part",
                       action->info->type_name);
    }
    if (where->slot >= TP_MAX_BINDINGS &&
        tpi_bound_of(map, where->player, where->action)->set.count == TP_MAX_BINDINGS) {
        return tp_fail(error, TP_ERROR_LIMIT, action->info->name, "past the limit of %d bindings", TP_MAX_BINDINGS);
    }
    return true;
}

static tp_binding_list *list_to_edit(const tpi_map *map, int player, tp_action action, tpi_edit *edit) {
    for (int i = 0; i < edit->count; i++) {
        if (edit->lists[i].action.id == action.id && edit->lists[i].action.local == action.local)
            return &edit->lists[i];
    }
    tpi_list_bound(map, player, action, &edit->lists[edit->count]);
    return &edit->lists[edit->count++];
}

static int form_of(const tpi_map *map, tp_action action, const char *control) {
    tpi_draft draft;
    tp_type type = (tp_type)tpi_action_of(map, action)->type;
    return control && tpi_draft_for(map, type, &(tp_binding){.control = control}, &draft, NULL) ? draft.binding.form
                                                                                                : -1;
}

/* A hold is kept on another key, and a dead zone on another stick, but a mouse's scale would be wrong on a stick. */
static void put_control(const tpi_map *map, tp_action action, tp_binding *binding, tp_part part, const char *control) {
    bool same_form = part == TP_PART_WHOLE ? form_of(map, action, binding->control) == form_of(map, action, control)
                                           : *tpi_field_of(binding, part) != NULL;
    if (!same_form || (part == TP_PART_WHOLE && !binding->control)) {
        *binding = (tp_binding){0};
        for (int i = 0; i < parts_with(part); i++) *tpi_part_name(binding, parts_with(part), i) = no_control;
    }
    *tpi_field_of(binding, part) = control;
}

static bool is_cleared(tp_binding binding) {
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        const char *name = *tpi_field_of(&binding, part);
        if (name && !tpi_same_name(name, no_control)) return false;
    }
    return true;
}

static void close_gaps(tp_binding_list *list) {
    int kept = 0;
    for (int slot = 0; slot < TP_MAX_BINDINGS; slot++) {
        tp_binding binding = list->bindings[slot];
        list->bindings[slot] = (tp_binding){0};
        if (!is_cleared(binding)) list->bindings[kept++] = binding;
    }
}

/* Gives the other place `swapped` if that fits it, and else clears it. */
static void settle_clash(const tpi_map *map, int player, tp_clash clash, const char *swapped, tpi_edit *edit) {
    tp_binding *theirs = &list_to_edit(map, player, clash.action, edit)->bindings[clash.slot];
    tp_binding changed = *theirs;
    tpi_draft draft;
    put_control(map, clash.action, &changed, clash.part, swapped ? swapped : no_control);
    if (tpi_draft_for(map, (tp_type)tpi_action_of(map, clash.action)->type, &changed, &draft, NULL)) {
        *theirs = changed;
    } else {
        *tpi_field_of(theirs, clash.part) = no_control;
    }
}

static bool apply_edit(tpi_map *map, const tp_rebind_desc *where, const char *control, const tp_clash *clashes,
                       int clash_count, tpi_edit *edit, tp_error *error) {
    tp_binding *ours = &list_to_edit(map, where->player, where->action, edit)->bindings[where->slot];
    const char *swapped = where->clash == TP_CLASH_REPLACE ? NULL : *tpi_field_of(ours, where->part);
    for (const tp_clash *clash = clashes; clash < clashes + clash_count; clash++) {
        bool own = tpi_action_of(map, clash->action) == tpi_action_of(map, where->action);
        if (own && clash->slot == where->slot && (clash->part == where->part || !where->part || !clash->part)) continue;
        if (!own && where->clash == TP_CLASH_REFUSE) {
            return tp_fail(error, TP_ERROR_INVALID, tpi_action_of(map, where->action)->info->name,
                           "%s is already bound to \"%s\"", control, tpi_action_of(map, clash->action)->info->name);
        }
        settle_clash(map, where->player, *clash, swapped, edit);
    }
    put_control(map, where->action, ours, where->part, control);
    for (int i = 0; i < edit->count; i++) close_gaps(&edit->lists[i]);
    return tpi_install(map, where->player, edit->lists, edit->count, error);
}

/* The new control alone, with the timing that it will have. */
static bool draft_probe(const tpi_map *map, const tp_rebind_desc *where, const char *control, tpi_draft *probe) {
    tp_binding_list list;
    tpi_list_bound(map, where->player, where->action, &list);
    tp_binding binding = where->part == TP_PART_WHOLE ? list.bindings[where->slot] : (tp_binding){0};
    put_control(map, where->action, &binding, TP_PART_WHOLE, control);
    return tpi_read_draft(probe, &binding, NULL);
}

bool tpi_rebind(tpi_map *map, const tp_rebind_desc *asked, const char *control, tp_error *error) {
    if (!tpi_check_where(map, asked, error)) return false;
    tp_rebind_desc where = *asked;
    int bound_count = tpi_bound_of(map, where.player, where.action)->set.count;
    if (where.slot > bound_count) where.slot = bound_count;

    const tpi_action *action = tpi_action_of(map, where.action);
    tpi_draft probe;
    bool may_clash = where.clash != TP_CLASH_KEEP && draft_probe(map, &where, control, &probe);
    int count = may_clash ? tpi_clashes_of(map, where.player, action, &probe.binding, true, NULL, 0) : 0;

    tp_clash *clashes = tp_allocate(map->allocator, (size_t)count, sizeof *clashes, error);
    tpi_edit edit = {tp_allocate(map->allocator, (size_t)count + 1, sizeof(tp_binding_list), error), 0};
    if (clashes && count) tpi_clashes_of(map, where.player, action, &probe.binding, true, clashes, count);
    bool done = clashes && edit.lists && apply_edit(map, &where, control, clashes, count, &edit, error);
    tp_free(map->allocator, clashes);
    tp_free(map->allocator, edit.lists);
    return done;
}
