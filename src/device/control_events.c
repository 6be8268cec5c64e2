/* Between a control and the event that sets it. */
#include "device/control.h"

static unsigned code_of_pad_axis(unsigned axis) {
    if (axis >= TP_PAD_TRIGGER_LEFT) return TPI_LANE_HALF_AXIS + tpi_half_axis(axis, 1);
    return TPI_CODE_STICK + axis / 2 * 3 + 1 + axis % 2;
}

tp_control tp_event_control(const tp_event *event) {
    unsigned code = 0;
    if (event->type == TP_EVENT_KEY) {
        code = event->key.usage;
    } else if (event->type == TP_EVENT_BUTTON && event->button.number) {
        code = TPI_LANE_MOUSE + (unsigned)event->button.number;
    } else if (event->type == TP_EVENT_PAD_BUTTON && (unsigned)event->pad_button.button < TP_PAD_BUTTON_COUNT) {
        code = TPI_LANE_PAD + (unsigned)event->pad_button.button;
    } else if (event->type == TP_EVENT_PAD_AXIS && (unsigned)event->pad_axis.axis < TP_PAD_AXIS_COUNT) {
        code = code_of_pad_axis((unsigned)event->pad_axis.axis);
    }
    return (tp_control){(uint16_t)code, 0};
}

tp_event tp_control_event(tp_control control, float value, uint32_t device) {
    unsigned code = control.code;
    bool down = value != 0;
    if (code && code < TPI_KEY_COUNT) return (tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)code, down, false}};
    if (code && code < TPI_LANE_PAD) {
        return (tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)(code - TPI_LANE_MOUSE), down}};
    }
    if (code && code < TPI_LANE_HALF_AXIS) {
        tp_pad_button button = (tp_pad_button)(code - TPI_LANE_PAD);
        return (tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = {device, button, down}};
    }
    for (unsigned axis = 0; axis < TP_PAD_AXIS_COUNT; axis++) {
        if (code != code_of_pad_axis(axis)) continue;
        return (tp_event){.type = TP_EVENT_PAD_AXIS, .pad_axis = {device, (tp_pad_axis)axis, value}};
    }
    return (tp_event){.type = TP_EVENT_NONE};
}
