/* The schema: the actions and kinds that a game has declared, and targets by name. */
#include "frame/schema.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/exact.h"
#include "base/memory.h"
#include "base/names.h"

tp_schema *tp_schema_create(const tp_allocator *allocator, tp_error *error) {
    tp_schema *schema = tp_allocate(allocator, 1, sizeof *schema, error);
    if (!schema) return NULL;
    if (allocator) schema->allocator = *allocator;
    schema->tick_rate = 60;
    tp_schema_set_pointer(schema, &(tp_pointer_desc){0});
    return schema;
}

void tp_schema_destroy(tp_schema *schema) {
    if (!schema) return;
    for (int i = 0; i < schema->action_count; i++) tp_free(&schema->allocator, schema->actions[i]);
    tp_free(&schema->allocator, schema->kinds);
    tp_free(&schema->allocator, schema);
}

bool tp_schema_set_tick_rate(tp_schema *schema, int tick_rate, tp_error *error) {
    if (tick_rate < 1 || tick_rate > TP_MAX_TICK_RATE) {
        return tp_fail(error, TP_ERROR_LIMIT, "tick_rate", "the tick rate must be from 1 to %d", TP_MAX_TICK_RATE);
    }
    schema->tick_rate = tick_rate;
    return true;
}

void tp_schema_set_pointer(tp_schema *schema, const tp_pointer_desc *pointer) {
    schema->pointer = *pointer;
    if (!pointer->button_mask) schema->pointer.button_mask = TP_MASK_LEFT;
}

static bool describe_type(tpi_named_action *named, tp_error *error) {
    tp_action_info *info = &named->info;
    if ((unsigned)info->type < TP_TYPE_CUSTOM) {
        info->type_name = tpi_type_names[info->type];
        info->count = tpi_type_counts[info->type] + (info->type == TP_TYPE_BUTTON && info->default_value[0]);
    } else if (info->type != TP_TYPE_CUSTOM || info->count < 1 || info->count > TP_MAX_NUMBERS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "a type has from 1 to %d numbers", TP_MAX_NUMBERS);
    }
    for (int i = 0; i < TP_MAX_NUMBERS; i++) {
        info->default_value[i] = i < info->count ? tpi_round(info->default_value[i], TPI_VALUE_LIMIT) : 0;
    }
    return tpi_copy_name(named->type_name, info->type_name, "a type", error);
}

static bool check_precision(const tp_action_info *info, tp_error *error) {
    const char *fault = NULL;
    if (info->directions && info->directions != 4 && info->directions != 8) {
        fault = "`directions` must be 4 or 8";
    } else if (info->directions && info->type != TP_TYPE_VEC2) {
        fault = "only a vec2 action has `directions`";
    } else if (info->bits && (info->bits < 2 || info->bits > TP_MAX_BITS)) {
        fault = "`bits` must be from 2 to 11";
    } else if (info->bits && (info->type == TP_TYPE_BUTTON || info->type == TP_TYPE_POSITION || info->directions)) {
        fault = "a button, a position or an action with `directions` has no use for `bits`";
    }
    for (int i = 0; info->bits && i < info->count; i++) {
        if (abs(info->default_value[i]) > TP_VALUE_ONE) fault = "an action with `bits` needs a default from -1 to 1";
    }
    return !fault || tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault);
}

static unsigned bucket_of_name(tpi_text name) {
    return (unsigned)(tpi_hash_name(TPI_HASH_START, name) % TPI_NAME_BUCKETS);
}

const tp_action_info *tpi_action_named(const tp_schema *schema, tpi_text name) {
    for (int id = schema->buckets[bucket_of_name(name)]; id; id = schema->actions[id - 1]->next_in_bucket) {
        if (tpi_text_is(name, schema->actions[id - 1]->name)) return &schema->actions[id - 1]->info;
    }
    return NULL;
}

static bool has_room_for(const tp_schema *schema, const tpi_named_action *named, tp_error *error) {
    if (tp_schema_find_action(schema, named->name, NULL)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already an action named \"%s\"", named->name);
    }
    if (schema->action_count == TP_MAX_ACTIONS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d actions", TP_MAX_ACTIONS);
    }
    if (schema->value_count + named->info.count > TP_MAX_VALUES) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d numbers in the actions' values",
                       TP_MAX_VALUES);
    }
    return true;
}

tp_action tp_schema_add_action(tp_schema *schema, const tp_action_info *info, tp_error *error) {
    tpi_named_action draft = {.info = *info};
    bool sound = tpi_copy_name(draft.name, info->name, "an action", error) && describe_type(&draft, error) &&
                 check_precision(&draft.info, error) && has_room_for(schema, &draft, error);
    tpi_named_action *named = sound ? tp_allocate(&schema->allocator, 1, sizeof *named, error) : NULL;
    if (!named) return (tp_action){0};

    *named = draft;
    named->info.name = named->name;
    named->info.type_name = named->type_name;
    schema->actions[schema->action_count++] = named;
    named->info.action.id = (uint16_t)schema->action_count;
    named->info.action.slot = (uint8_t)(named->info.count ? schema->value_count : TP_NO_SLOT);
    schema->value_count += named->info.count;
    uint16_t *bucket = &schema->buckets[bucket_of_name(tpi_trim_string(named->name))];
    named->next_in_bucket = *bucket;
    *bucket = named->info.action.id;
    return named->info.action;
}

const tp_error *tp_schema_error(const tp_schema *schema) {
    return &schema->error;
}

int tp_schema_tick_rate(const tp_schema *schema) {
    return schema->tick_rate;
}

const tp_pointer_desc *tp_schema_pointer(const tp_schema *schema) {
    return &schema->pointer;
}

int tp_schema_action_count(const tp_schema *schema) {
    return schema->action_count;
}

const tp_action_info *tp_schema_action(const tp_schema *schema, int index) {
    assert(index >= 0 && index < schema->action_count);
    return &schema->actions[index]->info;
}

static const char *schema_action_name(const void *schema, int index) {
    return tp_schema_action(schema, index)->name;
}

const tp_action_info *tp_schema_find_action(const tp_schema *schema, const char *name, tp_error *error) {
    tpi_text wanted = tpi_trim_string(name);
    const tp_action_info *info = tpi_action_named(schema, wanted);
    if (!info && error) tpi_fail_not_among(wanted, schema, schema->action_count, schema_action_name, "action", error);
    return info;
}

tp_frame tp_schema_default_frame(const tp_schema *schema) {
    tp_frame frame = {0};
    for (int i = 0; i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        frame.local = info->action.local;
        for (int n = 0; n < info->count; n++) frame.values[info->action.slot + n] = info->default_value[n];
    }
    return frame;
}

static uint64_t hash_number(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

uint64_t tp_schema_fingerprint(const tp_schema *schema) {
    /* A sum, as the order of the kinds changes no frame. */
    uint64_t kinds = 0;
    for (int i = 0; i < schema->kind_count; i++) kinds += hash_number(1, schema->kinds[i].kind.hash);
    uint64_t hash = hash_number(hash_number(kinds, (uint64_t)schema->tick_rate), schema->pointer.click);
    for (int i = 0; i < schema->action_count; i++) {
        const tp_action_info *info = &schema->actions[i]->info;
        hash = hash_number(tpi_hash_name(hash, tpi_trim_string(info->name)), (uint64_t)info->count);
        hash = hash_number(tpi_hash_name(hash, tpi_trim_string(info->type_name)), info->type);
        for (int n = 0; n < info->count; n++) hash = hash_number(hash, (uint32_t)info->default_value[n]);
        if (info->directions) hash = hash_number(hash, (uint64_t)info->directions << 32);
        if (info->bits) hash = hash_number(hash, (uint64_t)info->bits << 40);
    }
    return hash;
}

/* ---- Kinds and targets ---- */

int tpi_kind_index(const tp_schema *schema, tp_kind kind) {
    for (int i = 0; i < schema->kind_count; i++) {
        if (schema->kinds[i].kind.hash == kind.hash) return i;
    }
    return -1;
}

uint64_t tpi_kind_rank(const tp_schema *schema, tp_kind kind) {
    uint64_t rank = 0;
    for (int i = 0; i < schema->kind_count; i++) rank += schema->kinds[i].kind.hash <= kind.hash;
    return rank;
}

/* Finds, a bit at a time, the highest hash that is below that rank. */
tp_kind tpi_kind_of_rank(const tp_schema *schema, uint64_t rank) {
    assert(rank >= 1 && rank <= (uint64_t)schema->kind_count);
    uint32_t below = 0;
    for (uint32_t bit = 1U << 31; bit; bit >>= 1) {
        if (tpi_kind_rank(schema, (tp_kind){below | bit}) < rank) below |= bit;
    }
    return (tp_kind){below + 1};
}

static bool kind_is_new(const tp_schema *schema, const char *name, tp_error *error) {
    if (strchr(name, '.')) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the kind \"%s\" has a dot, which parts a kind from its number",
                       name);
    }
    if (schema->kind_count == TP_MAX_KINDS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d kinds", TP_MAX_KINDS);
    }
    int twin = tpi_kind_index(schema, tp_kind_named(name));
    if (twin < 0) return true;
    if (tpi_same_name(name, schema->kinds[twin].name)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already a kind named \"%s\"", name);
    }
    return tp_fail(error, TP_ERROR_INVALID, NULL, "the kinds \"%s\" and \"%s\" have the same hash; rename one", name,
                   schema->kinds[twin].name);
}

tp_kind tp_schema_add_kind(tp_schema *schema, const char *name, tp_error *error) {
    tpi_named_kind named = {.kind = tp_kind_named(name)};
    if (!tpi_copy_name(named.name, name, "a kind", error) || !kind_is_new(schema, named.name, error)) {
        return (tp_kind){0};
    }
    tpi_named_kind *kinds = tpi_reserve(&schema->allocator, schema->kinds, &schema->kind_capacity,
                                        schema->kind_count + 1, sizeof *kinds, error);
    if (!kinds) return (tp_kind){0};
    schema->kinds = kinds;
    kinds[schema->kind_count++] = named;
    return named.kind;
}

int tp_schema_kind_count(const tp_schema *schema) {
    return schema->kind_count;
}

const char *tp_schema_kind_name(const tp_schema *schema, int index) {
    assert(index >= 0 && index < schema->kind_count);
    return schema->kinds[index].name;
}

static const char *schema_kind_name(const void *schema, int index) {
    return tp_schema_kind_name(schema, index);
}

tp_target tp_parse_target(const tp_schema *schema, const char *text, tp_error *error) {
    const char *dot = strchr(text, '.');
    tpi_text kind = dot ? tpi_trim(text, (size_t)(dot - text)) : tpi_trim_string(text);
    uint32_t number = 0;
    if (dot && !tpi_read_number(tpi_trim_string(dot + 1), UINT32_MAX, &number)) {
        tpi_text whole = tpi_trim_string(text);
        tp_fail(error, TP_ERROR_INVALID, NULL, "\"%.*s\" needs a whole number after its dot, of at most %" PRIu32,
                tpi_shown_length(whole), whole.start, UINT32_MAX);
        return (tp_target){0};
    }
    int index = tpi_find_name(kind, schema, schema->kind_count, schema_kind_name, "kind", error);
    return index < 0 ? (tp_target){0} : (tp_target){schema->kinds[index].kind, number};
}

bool tp_format_target(const tp_schema *schema, tp_target target, char text[TP_TARGET_NAME_SIZE]) {
    int index = tpi_kind_index(schema, target.kind);
    text[0] = '\0';
    if (index >= 0) snprintf(text, TP_TARGET_NAME_SIZE, "%s.%" PRIu32, schema->kinds[index].name, target.number);
    return index >= 0;
}
