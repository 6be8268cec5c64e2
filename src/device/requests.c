/* What the game asks of the platform. The latest request of each kind wins, so each is a few shared words. */
#include "base/exact.h"
#include "device/state.h"

tp_requests tp_get_requests(const tp_input *input) {
    const tpi_requests *requests = &tpi_devices_in(input)->requests;
    uint32_t lock = tpi_atomic_load(&requests->lock);
    tp_requests read = {.lock_serial = lock >> 2,
                        .lock = (tp_lock)(lock & 3),
                        .cursor = (tp_cursor_shape)tpi_atomic_load(&requests->cursor),
                        .text_entry = tpi_atomic_load(&requests->text_entry) != 0,
                        .gyro = tpi_atomic_load(&requests->gyro) != 0};
    if (read.cursor == TP_CURSOR_AUTO)
        read.cursor = tpi_atomic_load(&requests->hand) ? TP_CURSOR_HAND : TP_CURSOR_ARROW;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        /* The serial is read first and written last, so the rest is never older than it. */
        tp_rumble_request *rumble = &read.rumble[seat];
        rumble->serial = tpi_atomic_load(&requests->rumble[seat].serial);
        rumble->device = tpi_atomic_load(&requests->rumble[seat].device);
        uint32_t motors = tpi_atomic_load(&requests->rumble[seat].motors);
        rumble->low = (float)(motors & UINT16_MAX) / UINT16_MAX;
        rumble->high = (float)(motors >> 16) / UINT16_MAX;
        rumble->seconds = (float)tpi_atomic_load(&requests->rumble[seat].milliseconds) / 1000;
    }
    return read;
}

void tp_request_lock(tp_input *input, tp_lock lock) {
    assert((unsigned)lock <= TP_LOCK_LOCKED);
    tpi_devices *devices = tpi_devices_in(input);
    uint32_t serial = (tpi_atomic_load(&devices->requests.lock) >> 2) + 1;
    devices->wanted_lock = lock;
    tpi_atomic_store(&devices->requests.lock, serial << 2 | (uint32_t)lock);
}

void tp_set_cursor(tp_input *input, tp_cursor_shape shape) {
    assert((unsigned)shape <= TP_CURSOR_HIDDEN);
    tpi_atomic_store(&tpi_devices_in(input)->requests.cursor, (uint32_t)shape);
}

static uint32_t whole_up_to(double number, int32_t limit) {
    return number > 0 ? (uint32_t)tpi_round(number, limit) : 0;
}

void tpi_request_rumble(tpi_devices *devices, tp_devices pads, float low, float high, float seconds) {
    uint32_t motors =
        whole_up_to((double)high * UINT16_MAX, UINT16_MAX) << 16 | whole_up_to((double)low * UINT16_MAX, UINT16_MAX);
    tpi_requests *requests = &devices->requests;
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        if (!devices->pads[seat].connected || !(pads >> seat & 1)) continue;
        tpi_atomic_store(&requests->rumble[seat].device, devices->pads[seat].about.device);
        tpi_atomic_store(&requests->rumble[seat].motors, motors);
        tpi_atomic_store(&requests->rumble[seat].milliseconds, whole_up_to(seconds * 1000.0, INT32_MAX));
        tpi_atomic_store(&requests->rumble[seat].serial, tpi_atomic_load(&requests->rumble[seat].serial) + 1);
    }
}
