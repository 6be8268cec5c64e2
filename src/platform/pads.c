#include "bridge.h"

#include <ctype.h>
#include <string.h>

tpi_pad *tpi_pad_find(tpi_bridge *bridge, uint32_t device) {
    for (int i = 0; i < TP_MAX_PADS; i++) {
        if (bridge->pads[i].connected && bridge->pads[i].device == device) return &bridge->pads[i];
    }
    return NULL;
}

tpi_pad *tpi_pad_connect(tpi_bridge *bridge, tp_connect_event connect) {
    if (tpi_pad_find(bridge, connect.device)) return NULL;
    for (int i = 0; i < TP_MAX_PADS; i++) {
        if (bridge->pads[i].connected) continue;
        bridge->pads[i] = (tpi_pad){.connected = true, .device = connect.device, .identity = connect.identity};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = connect});
        return &bridge->pads[i];
    }
    return NULL;
}

void tpi_pad_disconnect(tpi_bridge *bridge, tpi_pad *pad) {
    if (!pad || !pad->connected) return;
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_DISCONNECT, .connect = {.device = pad->device}});
    *pad = (tpi_pad){0};
}

tpi_pad *tpi_pad_poll(tpi_bridge *bridge, uint32_t slot, const char *name, const char *guid) {
    tpi_pad *pad = tpi_pad_find(bridge, slot);
    uint32_t identity = tpi_pad_identity(name, guid);
    if (pad && name && pad->identity == identity) return pad;
    tpi_pad_disconnect(bridge, pad);
    return name ? tpi_pad_connect(bridge, (tp_connect_event){slot, identity, tpi_pad_family(name)}) : NULL;
}

void tpi_pad_send(tpi_bridge *bridge, tpi_pad *pad, const tpi_pad_state *state) {
    if (!bridge->focused) return;
    for (int i = 0; i < TP_PAD_BUTTON_COUNT; i++) {
        if (!((state->buttons ^ pad->sent.buttons) >> i & 1)) continue;
        tp_pad_button_event button = {pad->device, (tp_pad_button)i, (state->buttons >> i & 1) != 0};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = button});
    }
    for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) {
        if (state->axes[i] == pad->sent.axes[i]) continue;
        tp_pad_axis_event axis = {pad->device, (tp_pad_axis)i, state->axes[i]};
        tp_push(bridge->input, &(tp_event){.type = TP_EVENT_PAD_AXIS, .pad_axis = axis});
    }
    pad->sent = *state;
}

uint32_t tpi_pad_identity(const char *model, const char *serial) {
    return tp_kind_named(model ? model : "").hash * 31 + tp_kind_named(serial ? serial : "").hash;
}

tp_pad_family tpi_pad_family(const char *name) {
    static const struct {
        const char *word;
        tp_pad_family family;
    } signs[] = {
        {"054c", TP_FAMILY_PLAYSTATION},      {"sony", TP_FAMILY_PLAYSTATION},
        {"dualshock", TP_FAMILY_PLAYSTATION}, {"playstation", TP_FAMILY_PLAYSTATION},
        {"dualsense", TP_FAMILY_PLAYSTATION}, {"ps3", TP_FAMILY_PLAYSTATION},
        {"ps4", TP_FAMILY_PLAYSTATION},       {"ps5", TP_FAMILY_PLAYSTATION},
        {"057e", TP_FAMILY_NINTENDO},         {"nintendo", TP_FAMILY_NINTENDO},
        {"switch", TP_FAMILY_NINTENDO},       {"joy-con", TP_FAMILY_NINTENDO},
    };
    char lower[256] = "";
    for (size_t i = 0; name && name[i] && i + 1 < sizeof lower; i++) lower[i] = (char)tolower((unsigned char)name[i]);
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (strstr(lower, signs[i].word)) return signs[i].family;
    }
    return TP_FAMILY_XBOX;
}
