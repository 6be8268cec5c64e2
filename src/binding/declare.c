/* Declarations: actions, contexts, kinds, and the game's own types and sources. */
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "binding/map.h"
#include "frame/schema.h"

const tp_error *tp_input_error(const tp_input *input) {
    return tp_schema_error(tpi_map_in(input)->schemas[0]);
}

void tp_input_fail(tp_input *input, const tp_error *error) {
    if (tp_input_error(input)->code == TP_OK) tpi_map_in(input)->schemas[0]->error = *error;
}

/* Gives the error of a declaration the place that it would have in a map, and keeps it. Returns false. */
static bool refuse_declaration(tp_input *input, tp_error *error, const char *section, const char *name) {
    tpi_text shown = tpi_trim_string(name);
    tp_fail_at(error, "%s%s%.*s%s", section, shown.length ? "." : "", tpi_shown_length(shown), shown.start,
               error->place);
    tp_input_fail(input, error);
    return false;
}

static bool is_new_name(bool found, int count, int limit, const char *what, const char *name, tp_error *error) {
    if (found) return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already a %s named \"%s\"", what, name);
    return count < limit || tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d %ss", limit, what);
}

tp_kind tp_add_kind(tp_input *input, const char *name) {
    tp_schema **schemas = tpi_map_in(input)->schemas;
    tp_error error;
    tp_kind kind = tp_schema_add_kind(schemas[0], name, &error);
    /* A local frame can carry a command. */
    if (kind.hash) kind = tp_schema_add_kind(schemas[1], name, &error);
    if (!kind.hash) refuse_declaration(input, &error, "targets", name);
    return kind;
}

static const char *context_name(const void *map, int index) {
    return ((const tpi_map *)map)->contexts[index]->name;
}

tp_context tp_find_context(const tp_input *input, const char *name, tp_error *error) {
    const tpi_map *map = tpi_map_in(input);
    int index = tpi_find_name(tpi_trim_string(name), map, map->context_count, context_name, "context", error);
    return (tp_context){(uint8_t)(index + 1)};
}

/* The names become the input's own. */
static bool read_clashing(const tp_input *input, tpi_context *context, tp_error *error) {
    const char **names = context->desc.clashes_with;
    for (int i = 0; i < TP_MAX_CONTEXTS; i++) {
        if (!names[i]) continue;
        tp_context other = tp_find_context(input, names[i], error);
        if (!other.id) return tp_fail_at(error, ".clashes_with[%d]", i);
        names[i] = tp_get_context(input, other)->name;
        tpi_set_bit(&context->clashing, other.id - 1U, true);
    }
    return true;
}

tp_context tp_add_context(tp_input *input, const tp_context_desc *desc) {
    tpi_map *map = tpi_map_in(input);
    tpi_context context = {.desc = *desc};
    tp_error error;
    bool sound = tpi_copy_name(context.name, desc->name, "a context", &error) &&
                 is_new_name(tp_find_context(input, context.name, NULL).id, map->context_count, TP_MAX_CONTEXTS,
                             "context", context.name, &error);
    if (sound && desc->modal && desc->passive) {
        sound = tp_fail(&error, TP_ERROR_INVALID, NULL, "a context can't be both modal and passive");
    }
    sound = sound && read_clashing(input, &context, &error);
    tpi_context *kept = sound ? tp_allocate(&map->settings.allocator, 1, sizeof context, &error) : NULL;
    if (!kept) return (tp_context){refuse_declaration(input, &error, "contexts", desc->name)};
    int index = map->context_count++;
    *kept = context;
    kept->desc.name = kept->name;
    map->contexts[index] = kept;
    for (int i = 0; i <= index; i++) {
        tpi_set_bit(&map->contexts[i]->clashing, (unsigned)index, i == index || (kept->clashing >> i & 1));
    }
    tpi_set_bit(&map->modal_contexts, (unsigned)index, desc->modal);
    tpi_set_bit(&map->passive_contexts, (unsigned)index, desc->passive);
    return (tp_context){(uint8_t)(index + 1)};
}

const tp_context_desc *tp_get_context(const tp_input *input, tp_context context) {
    assert(context.id);
    const tpi_map *map = tpi_map_in(input);
    return context.id && context.id <= map->context_count ? &map->contexts[context.id - 1]->desc : NULL;
}

void tpi_change_owners(tpi_map *map, int player) {
    tpi_player *changed = tpi_player_of(map, player);
    uint64_t modal = changed->active_contexts & map->modal_contexts;
    changed->world_blocked = modal || changed->capturing;
    changed->reached_contexts = changed->capturing ? 0 : changed->active_contexts;
    for (; modal; modal &= modal - 1) changed->reached_contexts &= UINT64_MAX << tpi_lowest_bit(modal);
    changed->owners_changed = true;
}

bool tp_context_active(const tp_input *input, int player, tp_context context) {
    assert(context.id && context.id <= tpi_map_in(input)->context_count);
    return context.id && tpi_is_active(tpi_player_of(tpi_map_in(input), player), context.id - 1U);
}

void tp_set_player_context(tp_input *input, int player, tp_context context, bool active) {
    if (tp_context_active(input, player, context) == active || !context.id) return;
    tpi_map *map = tpi_map_in(input);
    tpi_set_bit(&map->players[player].active_contexts, context.id - 1U, active);
    tpi_change_owners(map, player);
    for (int word = 0; word < TPI_ACTION_WORDS; word++) map->players[player].awake[word] |= map->with_default[word];
}

void tp_set_context(tp_input *input, tp_context context, bool active) {
    for (int player = 0; player < tpi_map_in(input)->settings.players; player++) {
        tp_set_player_context(input, player, context, active);
    }
}

static const char *own_type_name(const void *map, int index) {
    int built_in = TP_TYPE_CUSTOM;
    return index < built_in ? tpi_type_names[index] : ((const tpi_map *)map)->types[index - built_in].name;
}

/* The built-in types come first, so the game's own start at TP_TYPE_CUSTOM. */
static int find_type(const tpi_map *map, const char *name, tp_error *error) {
    return tpi_find_name(tpi_trim_string(name), map, TP_TYPE_CUSTOM + map->type_count, own_type_name, "type", error);
}

bool tp_add_type(tp_input *input, const tp_type_desc *desc) {
    tpi_map *map = tpi_map_in(input);
    tpi_own_type type = {.desc = *desc};
    tp_error error;
    bool sound =
        tpi_copy_name(type.name, desc->name, "a type", &error) &&
        is_new_name(find_type(map, type.name, NULL) >= 0, map->type_count, TP_MAX_TYPES, "type", type.name, &error);
    if (sound && (desc->count < 1 || desc->count > TP_MAX_NUMBERS)) {
        sound = tp_fail(&error, TP_ERROR_LIMIT, NULL, "a type has from 1 to %d numbers", TP_MAX_NUMBERS);
    }
    tpi_own_type *types = sound ? tpi_reserve(&map->settings.allocator, map->types, &map->type_capacity,
                                              map->type_count + 1, sizeof type, &error)
                                : NULL;
    if (!types) return refuse_declaration(input, &error, "types", desc->name);
    map->types = types;
    map->types[map->type_count++] = type;
    return true;
}

bool tp_add_source(tp_input *input, const tp_source_desc *desc) {
    tpi_map *map = tpi_map_in(input);
    char name[TP_NAME_SIZE] = "";
    tp_error error;
    bool sound = tpi_copy_name(name, desc->name, "a source", &error) &&
                 (desc->read || tp_fail(&error, TP_ERROR_INVALID, NULL, "a source needs a function that reads it"));
    tpi_own_source source = {.desc = {.read = desc->read, .user = desc->user}};
    snprintf(source.name, sizeof source.name, "game.%s", name);
    bool found = tpi_find_source(map, source.name, NULL) >= 0;
    sound = sound && is_new_name(found, map->source_count, TP_MAX_SOURCES, "source", name, &error);
    tpi_own_source *sources = sound ? tpi_reserve(&map->settings.allocator, map->sources, &map->source_capacity,
                                                  map->source_count + 1, sizeof source, &error)
                                    : NULL;
    if (!sources) return refuse_declaration(input, &error, "sources", desc->name);
    map->sources = sources;
    map->sources[map->source_count++] = source;
    return true;
}

static const char *map_action_name(const void *map, int index) {
    return ((const tpi_map *)map)->actions[index]->info->name;
}

const tp_action_info *tp_find_action(const tp_input *input, const char *name, tp_error *error) {
    const tpi_map *map = tpi_map_in(input);
    tpi_text wanted = tpi_trim_string(name);
    const tpi_action *action = tpi_map_action_named(map, wanted);
    if (!action && error) tpi_fail_not_among(wanted, map, map->action_count, map_action_name, "action", error);
    return action ? action->info : NULL;
}

tp_action tp_action_at(const tp_input *input, int index) {
    assert(index >= 0);
    const tpi_map *map = tpi_map_in(input);
    return index < map->action_count ? map->actions[index]->handle : (tp_action){0};
}

tp_action_about tp_describe_action(const tp_input *input, tp_action action) {
    const tpi_action *found = tpi_action_of(tpi_map_in(input), action);
    return found ? found->about : (tp_action_about){NULL, "", "", "", ""};
}

tp_context tp_action_context(const tp_input *input, tp_action action) {
    const tpi_action *found = tpi_action_of(tpi_map_in(input), action);
    return (tp_context){(uint8_t)(found ? found->context + 1 : 0)};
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
        int index = find_type(map, desc->type, error);
        if (index < 0) {
            return tp_fail(error, error->code, ".type", "%s (those built in are button, axis, vec2 and position)",
                           error->message);
        }
        if (index < TP_TYPE_CUSTOM) {
            return tp_fail(error, TP_ERROR_INVALID, ".type", "that type is built in: use tp_add_%s",
                           tpi_type_names[index]);
        }
        const tpi_own_type *type = &map->types[index - TP_TYPE_CUSTOM];
        info->type_name = type->name;
        info->count = type->desc.count;
        if (!gives_default(numbers)) numbers = type->desc.default_value;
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

enum { ACTION_TITLES = 4 };

/* Finds an action's titles, in the order of `tp_action_about`, and returns the bytes that they take. */
static size_t find_titles(const tp_action_desc *desc, tpi_text titles[ACTION_TITLES]) {
    const char *const given[][2] = {
        {desc->title, desc->name}, {desc->group, ""}, {desc->negative_title, "Less"}, {desc->positive_title, "More"}};
    size_t size = 0;
    for (int i = 0; i < ACTION_TITLES; i++) {
        titles[i] = tpi_trim_string(given[i][!tpi_trim_string(given[i][0]).length]);
        size += titles[i].length + 1;
    }
    return size;
}

/* `room` is zeroed, and holds them all. */
static bool copy_titles(tpi_action *action, const tp_action_desc *desc, char *room, tp_error *error) {
    static const char *const places[] = {".title", ".group", ".negative_title", ".positive_title"};
    tp_action_about *about = &action->about;
    const char **const copies[] = {&about->title, &about->group, &about->negative_title, &about->positive_title};
    tpi_text titles[ACTION_TITLES];
    find_titles(desc, titles);
    about->titled = tpi_trim_string(desc->title).length > 0;
    about->fixed = desc->fixed;
    for (int i = 0; i < ACTION_TITLES; i++, room++) {
        bool is_name = i == 0 && !about->titled;
        if (!is_name && !tpi_is_printable(titles[i]))
            return tp_fail(error, TP_ERROR_INVALID, places[i], "expected printable UTF-8");
        *copies[i] = room;
        for (size_t n = 0; n < titles[i].length; n++) {
            char letter = titles[i].start[n];
            if (is_name && n == 0) letter = tpi_upper_case(letter);
            *room++ = (char)(is_name && letter == '_' ? ' ' : letter);
        }
    }
    return true;
}

static bool prepare_action(tp_input *input, tpi_action *action, const tp_action_desc *desc, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    if (tp_find_action(input, desc->name, NULL)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already an action of this name");
    }
    tp_context context = tp_find_context(input, desc->context ? desc->context : "game", error);
    if (!context.id) return tp_fail_at(error, ".context");
    action->context = context.id - 1U;
    action->during_text = desc->during_text;
    action->resumes = desc->resumes;
    if (!copy_titles(action, desc, (char *)(action->players + map->settings.players), error)) return false;
    tp_action_info info = {.name = desc->name, .type = action->type, .action.local = desc->local};
    info.directions = desc->directions;
    info.bits = desc->bits;
    if (!describe_value(map, desc, &info, error)) return false;
    if (!tpi_build_declared(map, action, desc->bindings, error)) return tp_fail_at(error, ".bindings%s", error->place);
    action->handle = tp_schema_add_action(map->schemas[desc->local], &info, error);
    return action->handle.id != 0;
}

/* So that the monkey turns the mouse as far as a hand does. */
static void tell_schema_of_motion(const tpi_map *map, const tpi_action *action) {
    for (const tpi_binding *binding = action->declared; binding < action->declared + action->declared_count;
         binding++) {
        int code = binding->form == TPI_FORM_DELTA ? tpi_last_control(&binding->chords[0]).code : 0;
        if (code < TPI_MOTION || code >= TPI_MOTION + TPI_VECTOR_CODES) continue;
        tp_schema *schema = map->schemas[action->handle.local];
        schema->actions[action->handle.id - 1]->motion_scale = fabsf(binding->settings.scale.x);
    }
}

static void warn_of_idle_settings(const tpi_map *map, const tpi_action *action) {
    if (action->resumes && action->type != TP_TYPE_BUTTON) {
        tp_log_write(&map->settings.log, "actions.%s: resumes has no effect, as only a button waits for a new press",
                     action->info->name);
    }
    for (int slot = 0; slot < action->declared_count; slot++) {
        const tpi_binding *binding = &action->declared[slot];
        for (const tpi_binding_field *field = tpi_binding_fields; binding->form && field->name; field++) {
            if (!tpi_gives_field(&binding->given, field) || (field->needs & binding->traits)) continue;
            tp_log_write(&map->settings.log, "actions.%s.bindings[%d]: %s has no effect on %s", action->info->name,
                         slot, field->name, binding->part_count > 1 ? "these parts" : binding->names[0]);
        }
        if (action->type == TP_TYPE_AXIS && binding->given.scale.y != 0) {
            tp_log_write(&map->settings.log, "actions.%s.bindings[%d]: a second scale has no effect on an axis",
                         action->info->name, slot);
        }
    }
}

static void warn_of_lengths_that_do_not_fit(const tpi_map *map, const tpi_action *action) {
    for (int slot = 0; slot < action->declared_count; slot++) {
        const tpi_binding *binding = &action->declared[slot];
        if (!(binding->traits & TPI_GIVES_VALUE)) continue;
        float scale = fmaxf(fabsf(binding->settings.scale.x), fabsf(binding->settings.scale.y));
        float longest = binding->settings.per_second ? scale / (float)map->settings.tick_rate : scale;
        const char *warning = NULL;
        if (action->info->directions && longest != 1) {
            warning = "the action's directions have length 1, so scale only inverts and per_second has no effect";
        } else if (action->info->bits && (longest > 1 || binding->form == TPI_FORM_DELTA)) {
            warning =
                "the action's bits hold no motion and nothing past 1, so an outbox would refuse this binding's frames";
        }
        if (warning) tp_log_write(&map->settings.log, "actions.%s.bindings[%d]: %s", action->info->name, slot, warning);
    }
}

static void keep_action(tpi_map *map, tpi_action *action) {
    tp_action handle = action->handle;
    action->info = action->about.info = tp_schema_action(map->schemas[handle.local], handle.id - 1);
    action->index = (unsigned)map->action_count;
    map->index_of[handle.local][handle.id - 1] = (uint16_t)action->index;
    map->actions[map->action_count++] = action;
    for (int i = 0; i < action->info->count; i++) {
        if (action->info->default_value[i]) tpi_set_bit(map->with_default, action->index, true);
    }
    for (int player = 0; player < map->settings.players; player++) {
        int32_t *values = map->players[player].frames[handle.local].values;
        for (int i = 0; i < action->info->count; i++) values[handle.slot + i] = action->info->default_value[i];
        tpi_link_listeners(map, &action->players[player]);
        tpi_wake(map, &action->players[player]);
    }
    tell_schema_of_motion(map, action);
    warn_of_idle_settings(map, action);
    warn_of_lengths_that_do_not_fit(map, action);
}

static void free_action(tpi_map *map, tpi_action *action) {
    for (int i = 0; i < map->settings.players; i++) {
        tp_free(&map->settings.allocator, action->players[i].slots);
        tp_free(&map->settings.allocator, action->players[i].settings);
    }
    tp_free(&map->settings.allocator, action->declared);
    tp_free(&map->settings.allocator, action);
}

static tp_action add_action(tp_input *input, tp_type type, const tp_action_desc *desc) {
    tpi_map *map = tpi_map_in(input);
    tp_error error;
    size_t size = sizeof(tpi_action) + (size_t)map->settings.players * sizeof(tpi_player_action);
    size += find_titles(desc, (tpi_text[ACTION_TITLES]){{0}});
    tpi_action **actions = tpi_reserve(&map->settings.allocator, map->actions, &map->action_capacity,
                                       map->action_count + 1, sizeof(tpi_action *), &error);
    if (actions) map->actions = actions;
    tpi_action *action = actions ? tp_allocate(&map->settings.allocator, 1, size, &error) : NULL;
    if (action) action->type = type;
    if (action && prepare_action(input, action, desc, &error)) {
        keep_action(map, action);
        return action->handle;
    }
    if (action) free_action(map, action);
    refuse_declaration(input, &error, "actions", desc->name);
    return (tp_action){0};
}

tp_button_action tp_add_button(tp_input *input, const tp_action_desc *desc) {
    return (tp_button_action){add_action(input, TP_TYPE_BUTTON, desc)};
}

tp_axis_action tp_add_axis(tp_input *input, const tp_action_desc *desc) {
    return (tp_axis_action){add_action(input, TP_TYPE_AXIS, desc)};
}

tp_vec2_action tp_add_vec2(tp_input *input, const tp_action_desc *desc) {
    return (tp_vec2_action){add_action(input, TP_TYPE_VEC2, desc)};
}

tp_position_action tp_add_position(tp_input *input, const tp_action_desc *desc) {
    return (tp_position_action){add_action(input, TP_TYPE_POSITION, desc)};
}

tp_custom_action tp_add_custom(tp_input *input, const tp_action_desc *desc) {
    return (tp_custom_action){add_action(input, TP_TYPE_CUSTOM, desc)};
}

bool tpi_map_init(tpi_map *map) {
    const tp_allocator *allocator = &map->settings.allocator;
    map->schemas[0] = tp_schema_create(allocator, NULL);
    map->schemas[1] = tp_schema_create(allocator, NULL);
    map->players = tp_allocate(allocator, (size_t)map->settings.players, sizeof(tpi_player), NULL);
    if (!map->schemas[0] || !map->schemas[1] || !map->players) return false;
    map->widest_dead_zone = TPI_STICK_DEAD_ZONE;
    if (!tp_add_context((tp_input *)map, &(tp_context_desc){.name = "game"}).id) return false;
    for (int i = 0; i < map->settings.players; i++) {
        map->players[i].devices = map->settings.players == 1 ? TP_DEVICE_ALL : 0;
        map->players[i].active_contexts = 1;
        map->players[i].timing = 1;
        map->players[i].frames[1].local = true;
        tpi_change_owners(map, i);
    }
    return true;
}

void tpi_map_destroy(tpi_map *map) {
    for (int i = 0; i < map->action_count; i++) free_action(map, map->actions[i]);
    for (int i = 0; i < map->context_count; i++) tp_free(&map->settings.allocator, map->contexts[i]);
    tp_free(&map->settings.allocator, map->actions);
    tp_free(&map->settings.allocator, map->players);
    tp_free(&map->settings.allocator, map->types);
    tp_free(&map->settings.allocator, map->sources);
    tp_schema_destroy(map->schemas[0]);
    tp_schema_destroy(map->schemas[1]);
}
