/* The calls of device.h that take an input. */
#include "input/input.h"

void tp_push(tp_input *input, const tp_event *event) {
    tpi_queue_push(&input->devices.queue, event);
}

void tp_push_text(tp_input *input, const char *text) {
    tpi_queue_push_text(&input->devices.queue, text);
}

tp_requests tp_get_requests(const tp_input *input) {
    return tpi_read_requests(&input->requests);
}

void tp_request_lock(tp_input *input, tp_lock lock) {
    assert((unsigned)lock <= TP_LOCK_LOCKED);
    input->devices.wanted_lock = lock;
    tpi_request_lock(&input->requests, lock);
}

void tp_set_cursor(tp_input *input, tp_cursor_shape shape) {
    assert((unsigned)shape <= TP_CURSOR_HIDDEN);
    atomic_store(&input->requests.cursor, (uint32_t)shape);
}

void tp_set_text_entry(tp_input *input, bool on) {
    if (input->map.typing == on) return;
    input->map.typing = on;
    atomic_store(&input->requests.text_entry, on);
    tpi_wire_all(&input->map);
}

bool tp_control_down(const tp_input *input, tp_control control) {
    return tpi_control_in(&input->devices.latch.down, control);
}

bool tp_control_pressed(const tp_input *input, tp_control control) {
    return tp_control_down(input, control) && !tpi_control_was_down(&input->devices, control);
}

bool tp_control_released(const tp_input *input, tp_control control) {
    return !tp_control_down(input, control) && tpi_control_was_down(&input->devices, control);
}

tp_vec2 tp_control_value(const tp_input *input, tp_control control) {
    tpi_control_info info = tpi_describe(control.code);
    if (info.reading != TPI_READ_EDGE) return tpi_control_value(&input->devices, control);
    tp_vec2 edge =
        tpi_edge_of(&input->pointer.views, tpi_spot_of(&input->devices.mouse), input->settings.tuning.edge_distance);
    return info.fits == TPI_FITS_VEC2 ? edge : (tp_vec2){info.index ? edge.y : edge.x, 0};
}

tp_mouse tp_get_mouse(const tp_input *input) {
    return tpi_mouse_with_sums(input->devices.mouse, input->devices.sums);
}

tp_mouse tp_peek_mouse(tp_input *input) {
    double sums[TPI_SUM_COUNT];
    tpi_take_in(input);
    tpi_total_spans(&input->devices, sums);
    return tpi_mouse_with_sums(input->devices.live_mouse, sums);
}

tp_pad tp_get_pad(const tp_input *input, int seat) {
    assert(seat >= 1 && seat <= TP_MAX_PADS);
    const tpi_pad *pad = &input->devices.pads[seat - 1];
    return (tp_pad){pad->connected, pad->about.family};
}

const char *tp_typed_text(const tp_input *input) {
    return input->devices.text;
}

tp_vec2 tp_window_size(const tp_input *input) {
    return input->devices.window;
}

bool tp_has_focus(const tp_input *input) {
    return input->devices.focused;
}

tp_drops tp_get_drops(const tp_input *input) {
    tp_drops drops = input->devices.drops;
    drops.presses = input->devices.latch.dropped;
    return drops;
}
