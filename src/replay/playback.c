/* Reading a replay, and remapping its frames from the schema that they were recorded with to the game's. */
#include <inttypes.h>

#include "base/bits.h"
#include "replay/records.h"

/* Either schema may grow during playback, as a level declares its own actions and kinds. */
typedef struct schema_remap {
    const tp_schema *from, *to;
    int from_count, to_count;                      /* of actions, when they were last matched */
    const tp_action_info *actions[TP_MAX_ACTIONS]; /* the game's for each of the file's, or NULL */
    uint64_t with_value[TP_MAX_ACTIONS / 64];      /* those of the file's for which the game has numbers */
    tp_frame defaults;
    uint64_t logged_actions[TP_MAX_ACTIONS / 64], logged_kinds[TP_MAX_KINDS / 64];
} schema_remap;

struct tp_replay {
    tp_allocator allocator;
    tp_log log;
    char path[sizeof((tp_error){0}.place)];
    tpi_head head;
    tp_schema *schema;
    tp_game_setting *settings;
    tpi_game_setting_text *setting_texts;
    tp_replay_header header;
    schema_remap remap;
    bool over;
    tp_replay_tick tick;
    tpi_ticks ticks;
    tpi_blocks blocks;
};

/* ---- Remapping ---- */

static bool check_same_type(const tp_action_info *then, const tp_action_info *now, tp_error *error) {
    if (then->type != now->type || !tpi_same_name(then->type_name, now->type_name)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the action \"%s\" was recorded as %s, and is now %s", then->name,
                       then->type_name, now->type_name);
    }
    if (then->type == TP_TYPE_CUSTOM && then->count != now->count) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the action \"%s\" was recorded with %d numbers, and now has %d",
                       then->name, then->count, now->count);
    }
    return true;
}

static bool match_actions(schema_remap *remap, tp_error *error) {
    if (remap->from_count == remap->from->action_count && remap->to_count == remap->to->action_count) return true;
    remap->from_count = remap->from->action_count;
    remap->to_count = remap->to->action_count;
    remap->defaults = tp_schema_default_frame(remap->to);
    for (int i = 0; i < remap->from_count; i++) {
        const tp_action_info *then = &remap->from->actions[i]->info;
        if (!remap->actions[i]) remap->actions[i] = tp_schema_find_action(remap->to, then->name, NULL);
        if (remap->actions[i] && !check_same_type(then, remap->actions[i], error)) return false;
        tpi_set_bit(remap->with_value, (unsigned)i, remap->actions[i] && remap->actions[i]->count);
    }
    return true;
}

static void log_missing_once(tp_replay *replay, uint64_t *logged, int index, const char *what, const char *name) {
    if (tpi_bit(logged, (unsigned)index)) return;
    tpi_set_bit(logged, (unsigned)index, true);
    tp_log_write(&replay->log, "%s%sthe game has no %s \"%s\", so it is left out", replay->path,
                 *replay->path ? ": " : "", what, name);
}

static void log_missing_action(tp_replay *replay, int index) {
    log_missing_once(replay, replay->remap.logged_actions, index, "action", replay->schema->actions[index]->name);
}

static void log_missing_kind(tp_replay *replay, int index) {
    log_missing_once(replay, replay->remap.logged_kinds, index, "kind", replay->schema->kinds[index].name);
}

/* What the header has and the game lacks is logged at once. A late declaration is logged only when a frame uses it, as
 * the game may be about to make it too. */
static bool start_remapping(tp_replay *replay, const tp_schema *to, tp_error *error) {
    const tp_schema *from = replay->schema;
    replay->remap = (schema_remap){.from = from, .to = to};
    if (from->tick_rate != to->tick_rate) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the replay has %d ticks a second, and the game has %d",
                       from->tick_rate, to->tick_rate);
    }
    if (!match_actions(&replay->remap, error)) return false;
    for (int i = 0; i < from->action_count; i++) {
        if (!replay->remap.actions[i]) log_missing_action(replay, i);
    }
    for (int i = 0; i < from->kind_count; i++) {
        if (tpi_kind_index(to, from->kinds[i].kind) < 0) log_missing_kind(replay, i);
    }
    return true;
}

static void remap_action(const tp_action_info *then, const tp_action_info *now, const tp_frame *from, tp_frame *to) {
    unsigned old_bit = then->action.id - 1U, bit = now->action.id - 1U;
    tpi_set_bit(to->held, bit, tpi_bit(from->held, old_bit));
    tpi_set_bit(to->was_held, bit, tpi_bit(from->was_held, old_bit));
    /* The counts differ only for a button that has gained or lost a default of true. */
    for (int n = 0; n < now->count; n++) {
        to->values[now->action.slot + n] = n < then->count ? from->values[then->action.slot + n] : 0;
    }
    if (then->count && now->count) {
        tpi_set_bit(&to->fleeting, now->action.slot, tpi_bit(&from->fleeting, then->action.slot));
    }
}

static tp_target remap_target(tp_replay *replay, tp_target target) {
    if (!target.kind.hash || tpi_kind_index(replay->remap.to, target.kind) >= 0) return target;
    log_missing_kind(replay, tpi_kind_index(replay->schema, target.kind));
    return (tp_target){0};
}

static void remap_frame(tp_replay *replay, const tp_frame *from, tp_frame *to) {
    const schema_remap *remap = &replay->remap;
    *to = *from;
    memset(to->held, 0, sizeof to->held);
    memset(to->was_held, 0, sizeof to->was_held);
    memcpy(to->values, remap->defaults.values, sizeof to->values);
    to->fleeting = 0;
    /* Most actions are buttons at rest, which are right already. */
    uint64_t in_use[TP_MAX_ACTIONS / 64];
    for (int word = 0; word < TP_MAX_ACTIONS / 64; word++) {
        in_use[word] = from->held[word] | from->was_held[word] | remap->with_value[word];
    }
    for (int i = -1; (i = tpi_next_bit(in_use, remap->from_count, i + 1)) >= 0;) {
        if (remap->actions[i]) {
            remap_action(&remap->from->actions[i]->info, remap->actions[i], from, to);
        } else if (tpi_bit(from->held, (unsigned)i)) {
            log_missing_action(replay, i);
        }
    }
    to->target = remap_target(replay, from->target);
    to->hover = remap_target(replay, from->hover);
    to->command = remap_target(replay, from->command);
}

/* ---- The header and declarations ---- */

/* Names in a file passed these same checks when they were written, so only a lack of memory isn't damage. */
static bool fail_to_declare(tp_replay *replay, const tp_error *cause) {
    if (cause->code != TP_ERROR_MEMORY) return tpi_blocks_damaged(&replay->blocks);
    return tp_fail(&replay->blocks.fault, cause->code, NULL, "%s", cause->message);
}

static bool read_declaration(tp_replay *replay, tpi_record_type type) {
    tp_error cause = {0};
    if (type == TPI_RECORD_ACTION) {
        tpi_named_action named = {0};
        tpi_code_action(&replay->blocks, &named);
        tp_schema_add_action(replay->schema, &named.info, &cause);
    } else {
        tpi_named_kind named = {0};
        tpi_code_kind(&replay->blocks, &named);
        tp_schema_add_kind(replay->schema, named.name, &cause);
    }
    return !cause.code || fail_to_declare(replay, &cause);
}

static bool read_game_settings(tp_replay *replay) {
    size_t count = (size_t)replay->head.settings;
    if (!count) return true;
    tp_error *fault = &replay->blocks.fault;
    replay->settings = tp_allocate(&replay->allocator, count, sizeof *replay->settings, fault);
    replay->setting_texts = tp_allocate(&replay->allocator, count, sizeof *replay->setting_texts, fault);
    if (!replay->settings || !replay->setting_texts) return false;
    for (size_t i = 0; i < count; i++) {
        tpi_game_setting_text *text = &replay->setting_texts[i], checked;
        if (!tpi_blocks_begin_record(&replay->blocks)) return false;
        tpi_code_game_setting(&replay->blocks, text);
        replay->settings[i] = (tp_game_setting){text->name, text->value};
        if (!tpi_copy_game_setting(&checked, replay->settings, (int)i, NULL)) return false;
    }
    return true;
}

static bool is_name_or_empty(const char *name) {
    char copy[TP_NAME_SIZE];
    return !*name || tpi_copy_name(copy, name, "", NULL);
}

static bool read_header_records(tp_replay *replay) {
    tpi_blocks *blocks = &replay->blocks;
    tpi_head *head = &replay->head;
    if (!tpi_blocks_begin_record(blocks)) return false;
    tpi_code_head(blocks, head);
    tp_schema_set_pointer(replay->schema, &head->pointer);
    bool read = is_name_or_empty(head->game) && is_name_or_empty(head->version) &&
                tp_schema_set_tick_rate(replay->schema, head->tick_rate, NULL);
    for (int i = 0; read && i < head->actions + head->kinds; i++) {
        tpi_record_type type = i < head->actions ? TPI_RECORD_ACTION : TPI_RECORD_KIND;
        read = tpi_blocks_begin_record(blocks) && read_declaration(replay, type);
    }
    if (!read || !read_game_settings(replay)) return false;
    replay->header = (tp_replay_header){replay->schema, head->game,       head->version, head->seed,
                                        head->players,  replay->settings, head->settings};
    return !blocks->arithmetic.coder.bad;
}

static bool read_replay_header(tp_replay *replay, const char *path, tp_error *error) {
    const tp_error *fault = &replay->blocks.fault;
    if (tpi_blocks_open(&replay->blocks, path) && read_header_records(replay)) return true;
    if (!fault->code) tpi_blocks_damaged(&replay->blocks);
    return tp_fail(error, fault->code, NULL, "%s%s", fault->message,
                   fault->code == TP_ERROR_DAMAGED ? " in its header" : "");
}

static bool check_same_game(const char *recorded, const char *wanted, tp_error *error) {
    return !wanted || !*recorded || tpi_same_name(wanted, recorded) ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "this is a replay of %s, not of %s", recorded, wanted);
}

tp_replay *tp_replay_open(const tp_replay_desc *desc, tp_error *error) {
    tp_replay *replay = tp_allocate(&desc->allocator, 1, sizeof *replay, error);
    if (!replay) return NULL;
    replay->allocator = desc->allocator;
    replay->log = desc->log;
    snprintf(replay->path, sizeof replay->path, "%s", desc->path ? desc->path : "");
    replay->blocks.memory = desc->bytes;
    replay->blocks.memory_left = desc->size;
    replay->schema = tp_schema_create(&desc->allocator, error);
    const tp_schema *wanted = desc->schema ? desc->schema : replay->schema;
    if (!replay->schema || !read_replay_header(replay, desc->bytes ? NULL : desc->path, error) ||
        !check_same_game(replay->head.game, desc->game, error) || !start_remapping(replay, wanted, error)) {
        tp_fail_at(error, "%s", replay->path);
        tp_replay_close(replay);
        return NULL;
    }
    tpi_start_ticks(&replay->ticks, replay->schema);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        replay->tick.frames[i] = replay->remap.defaults;
        replay->tick.frames[i].absent = true;
    }
    return replay;
}

void tp_replay_close(tp_replay *replay) {
    if (!replay) return;
    tpi_blocks_close(&replay->blocks);
    tp_schema_destroy(replay->schema);
    tp_free(&replay->allocator, replay->settings);
    tp_free(&replay->allocator, replay->setting_texts);
    tp_free(&replay->allocator, replay);
}

const tp_replay_header *tp_replay_get_header(const tp_replay *replay) {
    return &replay->header;
}

const char *tp_replay_setting(const tp_replay_header *header, const char *name, const char *fallback) {
    for (int i = 0; i < header->setting_count; i++) {
        const tp_game_setting *setting = &header->settings[i];
        if (tpi_same_name(name, setting->name)) return setting->value ? setting->value : "";
    }
    return fallback;
}

/* ---- Ticks ---- */

/* Reads on to the start of a tick. */
static bool read_late_declarations(tp_replay *replay) {
    replay->tick.new_actions = replay->tick.new_kinds = 0;
    while (tpi_blocks_begin_record(&replay->blocks)) {
        tpi_record_type type = tpi_code_record_type(&replay->blocks, TPI_RECORD_TICK);
        if (type == TPI_RECORD_TICK) return true;
        if (!read_declaration(replay, type)) return false;
        replay->tick.new_actions += type == TPI_RECORD_ACTION;
        replay->tick.new_kinds += type == TPI_RECORD_KIND;
    }
    return false;
}

static bool part_names_are_valid(const tpi_hash_part_names *list) {
    tpi_hash_part_names checked = {0};
    while (checked.count < list->count) {
        if (!tpi_add_hash_part_name(&checked, list->names[checked.count], NULL)) return false;
    }
    return true;
}

static bool read_tick_hash(tp_replay *replay) {
    tpi_ticks *ticks = &replay->ticks;
    tp_replay_tick *tick = &replay->tick;
    tpi_hash_form form = tpi_code_hash(&replay->blocks, ticks, TPI_HASH_NONE, ticks->part_hashes);
    tick->parts.count = form >= TPI_HASH_PARTS ? ticks->part_names.count : 0;
    for (int i = 0; i < tick->parts.count; i++) {
        tick->parts.parts[i] = (tp_hash_part){ticks->part_names.names[i], ticks->part_hashes[i]};
    }
    tick->has_hash = form != TPI_HASH_NONE;
    tick->hash = tick->parts.count ? tp_hash_total(&tick->parts) : tick->has_hash ? ticks->hash : 0;
    return form != TPI_HASH_NEW_PARTS || part_names_are_valid(&ticks->part_names);
}

static bool read_replay_tick(tp_replay *replay) {
    tpi_blocks *blocks = &replay->blocks;
    tpi_ticks *ticks = &replay->ticks;
    if (!read_late_declarations(replay) || !match_actions(&replay->remap, &blocks->fault)) return false;
    tpi_code_frames(blocks, &replay->header, ticks, ticks->last);
    if (!read_tick_hash(replay) || blocks->arithmetic.coder.bad) return tpi_blocks_damaged(blocks);
    for (int i = 0; i < replay->header.players; i++) {
        if (!tp_check_frame(replay->schema, &ticks->last[i], NULL)) return tpi_blocks_damaged(blocks);
        remap_frame(replay, &ticks->last[i], &replay->tick.frames[i]);
    }
    replay->tick.number = ticks->count;
    return true;
}

const tp_replay_tick *tp_replay_next(tp_replay *replay, tp_error *error) {
    if (!replay->over && read_replay_tick(replay)) return &replay->tick;
    replay->over = true;
    const tp_error *fault = &replay->blocks.fault;
    if (fault->code) {
        tp_fail(error, fault->code, replay->path, "%s after tick %" PRIu64, fault->message, replay->tick.number);
    } else if (error) {
        *error = (tp_error){0};
    }
    return NULL;
}

bool tp_replay_verify(const tp_replay *replay, uint64_t hash, tp_error *error) {
    const tp_replay_tick *tick = &replay->tick;
    if (!tick->has_hash || tick->hash == hash) return true;
    return tp_fail(error, TP_ERROR_INVALID, replay->path,
                   "the state differs at tick %" PRIu64 ": its hash is %016" PRIx64 ", and the replay has %016" PRIx64,
                   tick->number, hash, tick->hash);
}

bool tp_replay_verify_parts(const tp_replay *replay, const tp_hash_parts *parts, tp_error *error) {
    const tp_replay_tick *tick = &replay->tick;
    if (!tick->parts.count) return tp_replay_verify(replay, tp_hash_total(parts), error);
    return tp_hash_compare(&tick->parts, parts, tick->number, error) || tp_fail_at(error, "%s", replay->path);
}
