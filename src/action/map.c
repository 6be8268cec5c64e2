/* Declarations: actions, contexts, and the game's own types and sources. */
#include "action/map.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"

bool tpi_map_init(tpi_map *map, const tp_input *input, tpi_devices *devices, int player_count) {
    map->input = input;
    map->allocator = &devices->settings.allocator;
    map->player_count = player_count;
    map->devices = devices;
    map->schemas[0] = tp_schema_create(map->allocator, NULL);
    map->schemas[1] = tp_schema_create(map->allocator, NULL);
    map->players = tp_allocate(map->allocator, (size_t)player_count, sizeof(tpi_player), NULL);
    if (!map->schemas[0] || !map->schemas[1] || !map->players) return false;

    tpi_declare_context(map, &(tp_context_desc){.name = "game"}, NULL);
    for (int i = 0; i < player_count; i++) {
        map->players[i].devices = player_count == 1 ? TP_DEVICE_ALL : 0;
        map->players[i].active_contexts = 1;
        map->players[i].frames[1].local = true;
        tpi_wire(map, i);
    }
    return true;
}

static void free_action(tpi_map *map, tpi_action *action) {
    for (int i = 0; i < map->player_count; i++) tp_free(map->allocator, action->players[i].set.bindings);
    tp_free(map->allocator, action->declared.bindings);
    tp_free(map->allocator, action);
}

void tpi_map_destroy(tpi_map *map) {
    for (int i = 0; i < map->action_count; i++) free_action(map, map->actions[i]);
    for (int i = 0; map->players && i < map->player_count; i++) tp_free(map->allocator, map->players[i].listeners);
    tp_free(map->allocator, map->players);
    tp_schema_destroy(map->schemas[0]);
    tp_schema_destroy(map->schemas[1]);
}

const tp_action_info *tpi_find_action(const tpi_map *map, const char *name, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; i < map->action_count; i++) {
        if (tpi_text_is(suggestion.wanted, map->actions[i]->info->name)) return map->actions[i]->info;
    }
    for (int i = 0; error && i < map->action_count; i++) tpi_suggest(&suggestion, map->actions[i]->info->name);
    tpi_fail_unknown(&suggestion, "action", error);
    return NULL;
}

tp_context tpi_find_context(const tpi_map *map, const char *name, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; i < map->context_count; i++) {
        if (tpi_text_is(suggestion.wanted, map->contexts[i].name)) return (tp_context){(uint8_t)(i + 1)};
    }
    for (int i = 0; error && i < map->context_count; i++) tpi_suggest(&suggestion, map->contexts[i].name);
    tpi_fail_unknown(&suggestion, "context", error);
    return (tp_context){0};
}

static const tp_type_desc *find_own_type(const tpi_map *map, const char *name, tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; i < map->type_count; i++) {
        if (tpi_text_is(suggestion.wanted, map->types[i].name)) return &map->types[i].desc;
        tpi_suggest(&suggestion, map->types[i].name);
    }
    tpi_fail_unknown(&suggestion, "type", error);
    return NULL;
}

static bool is_new(bool found, int count, int limit, const char *what, const char *name, tp_error *error) {
    if (found) return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already a %s named \"%s\"", what, name);
    return count < limit || tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d %ss", limit, what);
}

tp_context tpi_declare_context(tpi_map *map, const tp_context_desc *desc, tp_error *error) {
    tpi_context context = {.desc = *desc};
    if (!tpi_copy_name(context.name, desc->name, "a context", error) ||
        !is_new(tpi_find_context(map, context.name, NULL).id, map->context_count, TP_MAX_CONTEXTS, "context",
                context.name, error)) {
        return (tp_context){0};
    }
    if (desc->modal && desc->passive) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "a context can't be both modal and passive");
        return (tp_context){0};
    }
    tpi_context *kept = &map->contexts[map->context_count++];
    *kept = context;
    kept->desc.name = kept->name;
    return (tp_context){(uint8_t)map->context_count};
}

bool tpi_declare_type(tpi_map *map, const tp_type_desc *desc, tp_error *error) {
    static const char *const built_in[] = {"button", "axis", "vec2", "position"};
    tpi_own_type type = {.desc = *desc};
    if (!tpi_copy_name(type.name, desc->name, "a type", error)) return false;
    bool found = find_own_type(map, type.name, NULL) != NULL;
    for (int i = 0; i < TPI_COUNT(built_in); i++) found |= tpi_same_name(type.name, built_in[i]);
    if (!is_new(found, map->type_count, TP_MAX_TYPES, "type", type.name, error)) return false;
    if (desc->count < 1 || desc->count > TP_MAX_NUMBERS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a type has from 1 to %d numbers", TP_MAX_NUMBERS);
    }
    tpi_own_type *kept = &map->types[map->type_count++];
    *kept = type;
    kept->desc.name = kept->name;
    return true;
}

bool tpi_declare_source(tpi_map *map, const tp_source_desc *desc, tp_error *error) {
    char name[TP_NAME_SIZE];
    if (!tpi_copy_name(name, desc->name, "a source", error)) return false;
    if (!desc->read) return tp_fail(error, TP_ERROR_INVALID, NULL, "a source needs a function that reads it");
    tpi_own_source source = {.desc = {.read = desc->read, .user = desc->user}};
    snprintf(source.name, sizeof source.name, "game.%s", name);
    bool found = false;
    for (int i = 0; i < map->source_count; i++) found |= tpi_same_name(source.name, map->sources[i].name);
    if (!is_new(found, map->source_count, TP_MAX_SOURCES, "source", name, error)) return false;
    map->sources[map->source_count++] = source;
    return true;
}

static bool gives_default(const float numbers[TP_MAX_NUMBERS]) {
    for (int i = 0; i < TP_MAX_NUMBERS; i++) {
        if (numbers[i] != 0) return true;
    }
    return false;
}

static bool describe_value(const tpi_map *map, const tp_action_desc *desc, tp_action_info *info, tp_error *error) {
    const float *numbers = desc->default_value;
    if (info->type == TP_TYPE_CUSTOM) {
        const tp_type_desc *type = find_own_type(map, desc->type, error);
        if (!type) return tp_fail_at(error, ".type");
        info->type_name = type->name;
        info->count = type->count;
        if (!gives_default(numbers)) numbers = type->default_value;
        if (!gives_default(numbers)) {
            return tp_fail(error, TP_ERROR_INVALID, ".default", "neither the action nor its type \"%s\" has a default",
                           type->name);
        }
    }
    for (int i = 0; i < TP_MAX_NUMBERS; i++) {
        if (!isfinite(numbers[i])) return tp_fail(error, TP_ERROR_INVALID, ".default", "a default must be finite");
        info->default_value[i] = tp_to_value(numbers[i]);
    }
    if (info->type == TP_TYPE_BUTTON && info->default_value[0]) info->default_value[0] = TP_VALUE_ONE;
    return true;
}

static bool prepare_action(tpi_map *map, tpi_action *action, const tp_action_desc *desc, tp_action_info *info,
                           tp_error *error) {
    if (tpi_find_action(map, desc->name, NULL)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already an action of this name");
    }
    tp_context context = tpi_find_context(map, desc->context ? desc->context : "game", error);
    if (!context.id) return tp_fail_at(error, ".context");
    action->index = (uint16_t)map->action_count;
    action->type = (uint8_t)info->type;
    action->context = (uint8_t)(context.id - 1);
    action->during_text = desc->during_text;
    return describe_value(map, desc, info, error) && tpi_build_declared(map, action, desc->bindings, error);
}

static void keep_action(tpi_map *map, tpi_action *action) {
    tp_action handle = action->handle;
    action->info = tp_schema_action(map->schemas[handle.local], handle.id - 1);
    action->count = (uint8_t)action->info->count;
    map->index_of[handle.local][handle.id - 1] = action->index;
    map->actions[map->action_count++] = action;
    for (int i = 0; i < map->player_count; i++) {
        int32_t *values = map->players[i].frames[handle.local].values;
        for (int n = 0; n < action->count; n++) values[handle.slot + n] = action->info->default_value[n];
        tpi_wire(map, i);
    }
}

tp_action tpi_declare_action(tpi_map *map, tp_type type, const tp_action_desc *desc, tp_error *error) {
    tp_action_info info = {.name = desc->name, .type = type, .action.local = desc->local};
    size_t size = sizeof(tpi_action) + (size_t)map->player_count * sizeof(tpi_bound);
    tpi_action *action = tp_allocate(map->allocator, 1, size, error);
    if (action && prepare_action(map, action, desc, &info, error)) {
        action->handle = tp_schema_add_action(map->schemas[desc->local], &info, error);
    }
    if (action && action->handle.id) {
        keep_action(map, action);
        return action->handle;
    }
    if (action) free_action(map, action);
    return (tp_action){0};
}
