#include "replay/records.h"

static int code_field(tpi_blocks *blocks, int number, int limit) {
    return (int)tpi_code(&blocks->arithmetic.coder, TPI_CHANNEL_HEADER, (uint64_t)number, (uint64_t)limit);
}

static void code_string(tpi_blocks *blocks, char *string, int size) {
    unsigned char *letters = (unsigned char *)string;
    for (int i = 0; i < size; i++) {
        uint64_t limit = i < size - 1 ? UINT8_MAX : 0;
        letters[i] = (unsigned char)tpi_code(&blocks->arithmetic.coder, TPI_CHANNEL_LETTER, letters[i], limit);
        if (!letters[i]) return;
    }
}

void tpi_code_head(tpi_blocks *blocks, tpi_head *head) {
    code_string(blocks, head->game, TP_NAME_SIZE);
    code_string(blocks, head->version, TP_NAME_SIZE);
    head->seed = tpi_code_raw(&blocks->arithmetic, head->seed, 64);
    head->players = 1 + code_field(blocks, head->players - 1, TP_MAX_PLAYERS - 1);
    head->tick_rate = code_field(blocks, head->tick_rate, TP_MAX_TICK_RATE);
    head->actions = code_field(blocks, head->actions, TP_MAX_ACTIONS);
    head->kinds = code_field(blocks, head->kinds, TP_MAX_KINDS);
    tp_pointer_desc *pointer = &head->pointer;
    pointer->aim = code_field(blocks, pointer->aim, 1) != 0;
    pointer->click = (tp_click_mode)code_field(blocks, (int)pointer->click, TP_CLICK_SELECT);
    pointer->button_mask =
        (uint32_t)tpi_code(&blocks->arithmetic.coder, TPI_CHANNEL_HEADER, pointer->button_mask, UINT32_MAX);
    pointer->hover = code_field(blocks, pointer->hover, 1) != 0;
    pointer->drag = code_field(blocks, pointer->drag, 1) != 0;
    if (blocks->version >= 2) head->settings = code_field(blocks, head->settings, TP_MAX_GAME_SETTINGS);
}

void tpi_code_action(tpi_blocks *blocks, tpi_named_action *named) {
    tp_action_info *info = &named->info;
    info->name = named->name;
    info->type_name = named->type_name;
    code_string(blocks, named->name, TP_NAME_SIZE);
    info->type = (tp_type)code_field(blocks, (int)info->type, TP_TYPE_CUSTOM);
    if (info->type == TP_TYPE_CUSTOM) code_string(blocks, named->type_name, TP_NAME_SIZE);
    info->count = code_field(blocks, info->count, TP_MAX_NUMBERS);
    for (int i = 0; i < info->count; i++) {
        info->default_value[i] =
            tpi_code_near(&blocks->arithmetic.coder, TPI_CHANNEL_HEADER, info->default_value[i], 0);
    }
    if (blocks->version < 2) return;
    info->directions = code_field(blocks, info->directions, 8);
    info->bits = code_field(blocks, info->bits, TP_MAX_BITS);
}

void tpi_code_kind(tpi_blocks *blocks, tpi_named_kind *named) {
    code_string(blocks, named->name, TP_NAME_SIZE);
}

void tpi_code_game_setting(tpi_blocks *blocks, tpi_game_setting_text *setting) {
    code_string(blocks, setting->name, TP_NAME_SIZE);
    code_string(blocks, setting->value, TP_GAME_SETTING_SIZE);
}

tpi_record_type tpi_code_record_type(tpi_blocks *blocks, tpi_record_type type) {
    if (blocks->version < 2) return TPI_RECORD_TICK;
    return (tpi_record_type)tpi_code(&blocks->arithmetic.coder, TPI_CHANNEL_RECORD, type, TPI_RECORD_KIND);
}

void tpi_start_ticks(tpi_ticks *ticks, const tp_schema *schema) {
    for (int i = 0; i < TP_MAX_PLAYERS; i++) ticks->last[i] = ticks->older[i] = tp_schema_default_frame(schema);
}

void tpi_code_frames(tpi_blocks *blocks, const tp_replay_header *header, tpi_ticks *ticks, const tp_frame *frames) {
    tpi_coder *coder = &blocks->arithmetic.coder;
    for (int i = 0; i < header->players; i++) {
        tp_frame coded = tpi_code_frame(coder, header->schema, &frames[i], &ticks->last[i], &ticks->older[i]);
        ticks->older[i] = ticks->last[i];
        ticks->last[i] = coded;
    }
    ticks->count++;
}

tpi_hash_form tpi_code_hash(tpi_blocks *blocks, tpi_ticks *ticks, tpi_hash_form form, const uint64_t *hashes) {
    tpi_arithmetic *coder = &blocks->arithmetic;
    tpi_hash_part_names *list = &ticks->part_names;
    form = (tpi_hash_form)tpi_code(&coder->coder, TPI_CHANNEL_HASHED, form, TPI_HASH_NEW_PARTS);
    if (form == TPI_HASH_NEW) ticks->hash = tpi_code_raw(coder, hashes[0], 64);
    if (form == TPI_HASH_NEW_PARTS) {
        list->count = 1 + code_field(blocks, list->count - 1, TP_MAX_HASH_PARTS - 1);
        for (int i = 0; i < list->count; i++) code_string(blocks, list->names[i], TP_NAME_SIZE);
    }
    for (int i = 0; form >= TPI_HASH_PARTS && i < list->count; i++) {
        bool changed = tpi_code(&coder->coder, TPI_CHANNEL_HASH_PART + i, hashes[i] != ticks->part_hashes[i], 1) != 0;
        if (changed) ticks->part_hashes[i] = tpi_code_raw(coder, hashes[i], 64);
    }
    return form;
}
