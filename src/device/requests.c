#include "device/requests.h"

#include "base/exact.h"

/* Some compilers' atomic loads don't take a pointer to const. */
static uint32_t load_narrow(const _Atomic uint32_t *word) {
    return atomic_load((_Atomic uint32_t *)word);
}

static uint64_t load_wide(const _Atomic uint64_t *word) {
    return atomic_load((_Atomic uint64_t *)word);
}

tp_requests tpi_read_requests(const tpi_requests *requests) {
    uint32_t lock = load_narrow(&requests->lock);
    tp_requests read = {.lock_serial = lock >> 2,
                        .lock = (tp_lock)(lock & 3),
                        .cursor = (tp_cursor_shape)load_narrow(&requests->cursor),
                        .text_entry = load_narrow(&requests->text_entry) != 0};
    if (read.cursor == TP_CURSOR_AUTO) read.cursor = load_narrow(&requests->hand) ? TP_CURSOR_HAND : TP_CURSOR_ARROW;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        uint64_t whom = load_wide(&requests->rumble_for[seat]), how = load_wide(&requests->rumble_how[seat]);
        read.rumble[seat] = (tp_rumble_request){.serial = (uint32_t)(whom >> 32),
                                                .device = (uint32_t)whom,
                                                .low = (float)(uint16_t)how / UINT16_MAX,
                                                .high = (float)(uint16_t)(how >> 16) / UINT16_MAX,
                                                .seconds = (float)(how >> 32) / 1000};
    }
    return read;
}

void tpi_request_lock(tpi_requests *requests, tp_lock lock) {
    atomic_store(&requests->lock, ((atomic_load(&requests->lock) >> 2) + 1) << 2 | (uint32_t)lock);
}

static uint64_t whole_up_to(double number, int32_t limit) {
    return number > 0 ? (uint64_t)tpi_round(number, limit) : 0;
}

void tpi_request_rumble(tpi_requests *requests, int seat, tp_rumble_request rumble) {
    uint64_t low = whole_up_to((double)rumble.low * UINT16_MAX, UINT16_MAX);
    uint64_t high = whole_up_to((double)rumble.high * UINT16_MAX, UINT16_MAX);
    atomic_store(&requests->rumble_how[seat], whole_up_to(rumble.seconds * 1000.0, INT32_MAX) << 32 | high << 16 | low);
    uint64_t serial = (atomic_load(&requests->rumble_for[seat]) >> 32) + 1;
    atomic_store(&requests->rumble_for[seat], serial << 32 | rumble.device);
}
