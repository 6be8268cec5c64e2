#include "replay/records.h"

enum { HASH_NONE, HASH_SAME, HASH_NEW };

static int code_field(tpi_coder *coder, int number, int limit) {
    return (int)tpi_code(coder, TPI_CHANNEL_HEADER, (uint64_t)number, (uint64_t)limit);
}

void tpi_code_name(tpi_coder *coder, char name[TP_NAME_SIZE]) {
    for (int i = 0; i < TP_NAME_SIZE; i++) {
        uint64_t letter = tpi_code(coder, TPI_CHANNEL_LETTER, (uint8_t)name[i], i < TP_NAME_SIZE - 1 ? UINT8_MAX : 0);
        ((unsigned char *)name)[i] = (unsigned char)letter;
        if (!letter) return;
    }
}

void tpi_code_head(tpi_arithmetic *coder, tpi_head *head) {
    tpi_coder *numbers = &coder->coder;
    tpi_code_name(numbers, head->game);
    tpi_code_name(numbers, head->version);
    head->seed = tpi_code_raw(coder, head->seed, 64);
    head->players = 1 + code_field(numbers, head->players - 1, TP_MAX_PLAYERS - 1);
    head->tick_rate = code_field(numbers, head->tick_rate, TP_MAX_TICK_RATE);
    head->actions = code_field(numbers, head->actions, TP_MAX_ACTIONS);
    head->kinds = code_field(numbers, head->kinds, TP_MAX_KINDS);
    tp_pointer_desc *pointer = &head->pointer;
    pointer->aim = code_field(numbers, pointer->aim, 1) != 0;
    pointer->click = (tp_click_mode)code_field(numbers, (int)pointer->click, TP_CLICK_SELECT);
    pointer->button_mask = (uint32_t)tpi_code(numbers, TPI_CHANNEL_HEADER, pointer->button_mask, UINT32_MAX);
    pointer->hover = code_field(numbers, pointer->hover, 1) != 0;
    pointer->drag = code_field(numbers, pointer->drag, 1) != 0;
}

void tpi_code_action(tpi_coder *coder, tpi_named_action *named) {
    tp_action_info *info = &named->info;
    tpi_code_name(coder, named->name);
    info->type = (tp_type)code_field(coder, (int)info->type, TP_TYPE_CUSTOM);
    if (info->type == TP_TYPE_CUSTOM) tpi_code_name(coder, named->type_name);
    info->count = code_field(coder, info->count, TP_MAX_NUMBERS);
    for (int i = 0; i < info->count; i++) {
        info->default_value[i] = tpi_code_near(coder, TPI_CHANNEL_HEADER, info->default_value[i], 0);
    }
    info->name = named->name;
    info->type_name = named->type_name;
}

void tpi_start_ticks(tpi_ticks *ticks, const tp_schema *schema) {
    for (int i = 0; i < TP_MAX_PLAYERS; i++) ticks->last[i] = ticks->older[i] = tp_schema_default_frame(schema);
}

void tpi_code_tick(tpi_arithmetic *coder, const tp_replay_header *header, tpi_ticks *ticks, const tp_frame *frames,
                   const uint64_t *hash) {
    for (int i = 0; i < header->players; i++) {
        tp_frame coded = tpi_code_frame(&coder->coder, header->schema, &frames[i], &ticks->last[i], &ticks->older[i]);
        ticks->older[i] = ticks->last[i];
        ticks->last[i] = coded;
    }
    uint64_t given = hash ? *hash : 0, hashed = !hash ? HASH_NONE : given == ticks->hash ? HASH_SAME : HASH_NEW;
    hashed = tpi_code(&coder->coder, TPI_CHANNEL_HASHED, hashed, HASH_NEW);
    if (hashed == HASH_NEW) ticks->hash = tpi_code_raw(coder, given, 64);
    ticks->has_hash = hashed != HASH_NONE;
    ticks->count++;
}
