#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "device/control.h"

static const char *const mouse_button_names[] = {"", "left", "right", "middle", "back", "forward"};

const char *tp_control_name(tp_control control, char name[TP_NAME_SIZE]) {
    unsigned code = control.code, button = code - TPI_LANE_MOUSE;
    if (!code) {
        snprintf(name, TP_NAME_SIZE, "none");
    } else if (tpi_key_name(code)) {
        snprintf(name, TP_NAME_SIZE, "key.%s", tpi_key_name(code));
    } else if (code < TPI_KEY_COUNT) {
        snprintf(name, TP_NAME_SIZE, "key.usage%u", code);
    } else if (button <= TP_MOUSE_FORWARD) {
        snprintf(name, TP_NAME_SIZE, "mouse.%s", mouse_button_names[button]);
    } else if (code < TPI_LANE_PAD) {
        snprintf(name, TP_NAME_SIZE, "mouse.button%u", button);
    } else if (control.seat) {
        snprintf(name, TP_NAME_SIZE, "pad%u%s", (unsigned)control.seat, tpi_describe(code).name + strlen("pad"));
    } else {
        snprintf(name, TP_NAME_SIZE, "%s", tpi_describe(code).name);
    }
    return name;
}

/* Takes `prefix` off the front of `text`, if it is there. */

static unsigned numbered_code(tpi_text name, const char *prefix, unsigned base, uint32_t least) {
    uint32_t number = 0;
    return tpi_take_prefix(&name, prefix) && tpi_read_number(name, 255, &number) && number >= least ? base + number : 0;
}

static unsigned key_code(tpi_text name) {
    if (!tpi_take_prefix(&name, "key.")) return 0;
    for (unsigned usage = 1; usage < TPI_KEY_COUNT; usage++) {
        if (tpi_key_name(usage) && tpi_text_is(name, tpi_key_name(usage))) return usage;
    }
    return numbered_code(name, "usage", 0, 1);
}

static unsigned mouse_code(tpi_text name) {
    if (!tpi_take_prefix(&name, "mouse.")) return 0;
    for (unsigned button = TP_MOUSE_LEFT; button <= TP_MOUSE_FORWARD; button++) {
        if (tpi_text_is(name, mouse_button_names[button])) return TPI_LANE_MOUSE + button;
    }
    /* Platforms disagree on the numbers of the first five, so those go only by name. */
    return numbered_code(name, "button", TPI_LANE_MOUSE, TP_MOUSE_FORWARD + 1);
}

/* The seat that a name such as "pad2.a" begins with, or 0. */
static uint8_t seat_named(tpi_text name) {
    if (!tpi_take_prefix(&name, "pad") || !name.length || *name.start < '1' || *name.start > '0' + TP_MAX_PADS)
        return 0;
    return (uint8_t)(*name.start - '0');
}

static tp_control named_control(tpi_text name) {
    uint8_t seat = seat_named(name);
    if (seat) name = (tpi_text){name.start + strlen("pad1"), name.length - strlen("pad1")};
    for (unsigned code = TPI_LANE_PAD; code < tpi_code_count(); code++) {
        tpi_control_info info = tpi_describe(code);
        if (seat && !tpi_is_pad_lane(info.lane)) continue;
        if (tpi_text_is(name, info.name + (seat ? strlen("pad") : 0))) return (tp_control){(uint16_t)code, seat};
    }
    return (tp_control){0};
}

/* Slips that no count of letters would find. */
static const char *usual_name_for(tpi_text name) {
    static const char *const pairs[][2] = {
        {"key.esc", "key.escape"},          {"key.return", "key.enter"},       {"key.up", "key.arrow_up"},
        {"key.down", "key.arrow_down"},     {"key.left", "key.arrow_left"},    {"key.right", "key.arrow_right"},
        {"key.control", "key.ctrl"},        {"key.del", "key.delete"},         {"mouse.button1", "mouse.left"},
        {"mouse.button2", "mouse.right"},   {"mouse.button3", "mouse.middle"}, {"mouse.button4", "mouse.back"},
        {"mouse.button5", "mouse.forward"},
    };
    for (int i = 0; i < TPI_COUNT(pairs); i++) {
        if (tpi_text_is(name, pairs[i][0])) return pairs[i][1];
    }
    return NULL;
}

static void fail_unknown_control(tpi_text name, tp_error *error) {
    char candidate[TP_NAME_SIZE];
    tpi_suggestion suggestion = tpi_suggest_for(name);
    const char *usual = usual_name_for(name);
    for (unsigned code = 1; code < tpi_code_count() && !usual; code++) {
        bool named_button = code > TPI_LANE_MOUSE && code <= TPI_LANE_MOUSE + TP_MOUSE_FORWARD + 1;
        if (code < TPI_LANE_PAD && !tpi_key_name(code) && !named_button) continue;
        uint8_t seat = tpi_is_pad_lane(tpi_describe(code).lane) ? seat_named(name) : 0;
        tp_control_name((tp_control){(uint16_t)code, seat}, candidate);
        if (tpi_text_is(name, strchr(candidate, '.') + 1)) usual = candidate;
        tpi_suggest(&suggestion, candidate);
    }
    if (usual) {
        suggestion.distance = INT32_MAX;
        tpi_suggest(&suggestion, usual);
    }
    tpi_fail_unknown(&suggestion, "control", error);
}

tp_control tpi_parse_control(tpi_text name, tp_error *error) {
    unsigned code = key_code(name);
    if (!code) code = mouse_code(name);
    tp_control control = code ? (tp_control){(uint16_t)code, 0} : named_control(name);
    if (!control.code && error) fail_unknown_control(name, error);
    return control;
}

tp_control tp_find_control(const char *name, tp_error *error) {
    return tpi_parse_control(tpi_trim_string(name), error);
}
