/* Which devices are whose. */
#include "input/input.h"

void tp_set_devices(tp_input *input, int player, tp_devices devices) {
    tpi_player *owner = tpi_reader_for(&input->map, player).player;
    if (owner->devices == (devices & TP_DEVICE_ALL)) return;
    owner->devices = devices & TP_DEVICE_ALL;
    input->map.free_presses &= ~devices;
    tpi_wire(&input->map, player);
}

tp_devices tp_get_devices(const tp_input *input, int player) {
    return tpi_reader_for(&input->map, player).player->devices;
}

tp_devices tp_last_device(const tp_input *input, int player) {
    int last = tpi_last_used(&input->devices, tp_get_devices(input, player));
    return last < 0 ? 0 : 1U << last;
}

tp_devices tp_free_presses(const tp_input *input) {
    return input->map.free_presses;
}

int tp_join(tp_input *input) {
    const tp_devices at_the_desk = TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE | TP_DEVICE_TOUCH;
    tp_devices owned = 0;
    int newcomer = -1;
    for (int player = input->settings.players - 1; player >= 0; player--) {
        owned |= tp_get_devices(input, player);
        if (!tp_get_devices(input, player)) newcomer = player;
    }
    if (newcomer < 0 || !input->map.free_presses) return -1;
    tp_devices pressed = 1U << tpi_lowest_bit(input->map.free_presses);
    tp_set_devices(input, newcomer, pressed & at_the_desk ? at_the_desk & ~owned : pressed);
    return newcomer;
}

void tp_rumble(tp_input *input, int player, float low, float high, float seconds) {
    for (int seat = 0; seat < TP_MAX_PADS; seat++) {
        const tpi_pad *pad = &input->devices.pads[seat];
        if (!pad->connected || !(tp_get_devices(input, player) >> seat & 1)) continue;
        tpi_request_rumble(&input->requests, seat, (tp_rumble_request){0, pad->about.device, low, high, seconds});
    }
}
