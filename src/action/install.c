/* Makes sets of bindings and gives them to players. All that can fail comes first, so a failure changes nothing. */
#include <string.h>

#include "action/map.h"

/* What one installation has claimed so far. */
typedef struct tpi_claims {
    bool counted;
    uint64_t gates;
} tpi_claims;

static bool find_source(const tpi_map *map, tpi_draft *draft, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(draft->names[0]));
    for (int i = 0; i < map->source_count; i++) {
        draft->binding.source = (uint8_t)i;
        if (tpi_text_is(suggestion.wanted, map->sources[i].name)) return true;
        tpi_suggest(&suggestion, map->sources[i].name);
    }
    return tpi_fail_unknown(&suggestion, "control", error);
}

bool tpi_draft_for(const tpi_map *map, tp_type type, const tp_binding *given, tpi_draft *draft, tp_error *error) {
    return tpi_read_draft(draft, given, error) && tpi_fit_draft(draft, type, error) &&
           (draft->binding.form != TPI_FORM_SOURCE || find_source(map, draft, error));
}

static uint64_t gates_of(const tpi_binding_set *set) {
    uint64_t gates = 0;
    for (const tpi_binding *binding = set->bindings; binding && binding < set->bindings + set->count; binding++) {
        for (int i = 0; i < binding->part_count; i++) {
            unsigned gate = binding->parts[i].switches.first - (unsigned)TPI_LANE_HALF_AXIS;
            if (gate < TPI_GATES) gates |= (uint64_t)1 << gate;
        }
    }
    return gates;
}

static bool claim_gate(tpi_map *map, const tpi_binding *binding, tpi_part *part, tpi_claims *claims, tp_error *error) {
    for (int i = 0; !claims->counted && i < map->action_count; i++) {
        for (int p = 0; p < map->player_count; p++) claims->gates |= gates_of(&map->actions[i]->players[p].set);
    }
    claims->counted = true;
    tpi_gate wanted = {part->switches.first - (unsigned)TPI_LANE_HALF_AXIS, binding->threshold_down,
                       binding->threshold_up};
    int gate = tpi_find_gate(map->devices, wanted, claims->gates);
    if (gate < 0) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d different thresholds", TPI_OWN_GATES);
    }
    claims->gates |= (uint64_t)1 << gate;
    part->switches.first = (uint16_t)(TPI_LANE_HALF_AXIS + gate);
    return true;
}

static bool connect_parts(tpi_map *map, const tpi_action *action, tpi_binding *binding, tpi_claims *claims,
                          tp_error *error) {
    for (tpi_part *part = binding->parts; part < binding->parts + binding->part_count; part++) {
        part->action = action->index;
        part->context = action->context;
        part->during_text = action->during_text;
        part->remembers = part->length > 1 || binding->timing.rule || binding->shaping.opposed;
        part->needs_new_press = action->type == TP_TYPE_BUTTON;
        if (!part->length || (binding->form != TPI_FORM_SWITCH && binding->form != TPI_FORM_PARTS)) continue;
        part->switches = tpi_switches_of(tpi_last_control(part));
        bool gated = part->last.reading == TPI_READ_HALF_AXIS;
        if (gated && !claim_gate(map, binding, part, claims, error)) return false;
    }
    return true;
}

static bool store_drafts(const tpi_map *map, const tpi_draft *drafts, tpi_binding_set *set, tp_error *error) {
    size_t size = (size_t)set->count * sizeof(tpi_binding);
    for (int i = 0; i < set->count; i++) {
        for (int part = 0; part < drafts[i].binding.part_count; part++) size += strlen(drafts[i].names[part]) + 1;
    }
    set->bindings = tp_allocate(map->allocator, 1, size, error);
    if (!set->bindings) return false;
    char *name = (char *)(set->bindings + set->count);
    for (int i = 0; i < set->count; i++) {
        tpi_binding *binding = &set->bindings[i];
        *binding = drafts[i].binding;
        for (int part = 0; part < binding->part_count; part++) {
            size_t name_size = strlen(drafts[i].names[part]) + 1;
            *tpi_part_name(&binding->shown, binding->part_count, part) = memcpy(name, drafts[i].names[part], name_size);
            name += name_size;
        }
    }
    return true;
}

/* The error's place is such as "[1]". */
static bool build_set(tpi_map *map, const tpi_action *action, const tp_binding given[TP_MAX_BINDINGS],
                      tpi_claims *claims, tpi_binding_set *set, tp_error *error) {
    tpi_draft drafts[TP_MAX_BINDINGS];
    for (set->count = 0; set->count < TP_MAX_BINDINGS && !tpi_ends_list(&given[set->count]); set->count++) {
        tpi_draft *draft = &drafts[set->count];
        if (!tpi_draft_for(map, (tp_type)action->type, &given[set->count], draft, error) ||
            !connect_parts(map, action, &draft->binding, claims, error)) {
            return tp_fail_at(error, "[%d]", set->count);
        }
    }
    return store_drafts(map, drafts, set, error);
}

int tpi_list_declared(const tpi_action *action, int player, tp_binding_list *list) {
    int count = 0;
    *list = (tp_binding_list){.action = action->handle};
    for (int i = 0; i < action->declared.count; i++) {
        const tp_binding *declared = &action->declared.bindings[i].shown;
        if (declared->players && !(declared->players >> player & 1)) continue;
        list->bindings[count] = *declared;
        list->bindings[count++].players = 0;
    }
    return count;
}

bool tpi_build_declared(tpi_map *map, tpi_action *action, const tp_binding given[TP_MAX_BINDINGS], tp_error *error) {
    tpi_claims claims = {0};
    if (!build_set(map, action, given, &claims, &action->declared, error)) {
        return error && tp_fail_at(error, ".bindings%s", error->place);
    }
    for (int i = 0; i < action->declared.count; i++) action->declared.bindings[i].shown.players = given[i].players;
    for (int player = 0; player < map->player_count; player++) {
        tp_binding_list list;
        int count = tpi_list_declared(action, player, &list);
        if (!build_set(map, action, list.bindings, &claims, &action->players[player].set, error)) return false;
        if (!tpi_reserve_listeners(map, player, count, error)) return false;
    }
    return true;
}

bool tpi_install(tpi_map *map, int player, const tp_binding_list *lists, int count, tp_error *error) {
    assert(count >= 0);
    tpi_binding_set *sets = tp_allocate(map->allocator, (size_t)count, sizeof *sets, error);
    if (!sets) return false;

    tpi_claims claims = {0};
    bool built = true;
    int binding_count = 0;
    for (int i = 0; built && i < count; i++) {
        const tpi_action *action = tpi_action_of(map, lists[i].action);
        built = build_set(map, action, lists[i].bindings, &claims, &sets[i], error);
        if (!built && error) tp_fail_at(error, "%s%s", action->info->name, error->place);
        binding_count += sets[i].count;
    }
    built = built && tpi_reserve_listeners(map, player, binding_count, error);

    for (int i = 0; i < count; i++) {
        tpi_bound *bound = tpi_bound_of(map, player, lists[i].action);
        tp_free(map->allocator, built ? bound->set.bindings : sets[i].bindings);
        if (built) *bound = (tpi_bound){.set = sets[i], .rebound = true};
    }
    tp_free(map->allocator, sets);
    if (built) tpi_wire(map, player);
    return built;
}

int tpi_list_bound(const tpi_map *map, int player, tp_action handle, tp_binding_list *list) {
    const tpi_binding_set *set = &tpi_bound_of(map, player, handle)->set;
    *list = (tp_binding_list){.action = handle};
    for (int i = 0; i < set->count; i++) list->bindings[i] = set->bindings[i].shown;
    return set->count;
}

bool tpi_differs_from_declared(const tpi_map *map, int player, const tpi_action *action) {
    const tpi_binding_set *set = &tpi_bound_of(map, player, action->handle)->set;
    tp_binding_list declared;
    if (tpi_list_declared(action, player, &declared) != set->count) return true;
    for (int i = 0; i < set->count; i++) {
        if (!tpi_same_shown(&declared.bindings[i], &set->bindings[i].shown)) return true;
    }
    return false;
}

bool tpi_reset(tpi_map *map, int player, tp_action handle, tp_error *error) {
    const tpi_action *only = handle.id ? tpi_action_of(map, handle) : NULL;
    size_t most = only ? 1 : (size_t)map->action_count;
    tp_binding_list *lists = tp_allocate(map->allocator, most, sizeof *lists, error);
    if (!lists) return false;
    int count = 0;
    for (int i = 0; i < map->action_count; i++) {
        const tpi_action *action = map->actions[i];
        if ((!only || action == only) && tpi_differs_from_declared(map, player, action)) {
            tpi_list_declared(action, player, &lists[count++]);
        }
    }
    bool done = tpi_install(map, player, lists, count, error);
    tp_free(map->allocator, lists);
    return done;
}
