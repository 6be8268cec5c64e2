#include "input/pad_cursor.h"

#include <math.h>

#include "base/exact.h"
#include "input/owners.h"

static bool read_cursor_control(const char *name, const char *place, unsigned fits, uint16_t *code, tp_error *error) {
    if (fits == TPI_FITS_BUTTON && tpi_same_name(name, "none")) return true;
    *code = tp_find_control(name, error).code;
    if (!*code) return tp_fail_at(error, "%s", place);
    bool stick = tpi_info_of(*code)->stick != 0;
    bool suits = tpi_kind_of(*code) == &tpi_device_kinds[TPI_PAD] && (tpi_fits_of(*code) & fits) &&
                 stick == (fits == TPI_FITS_VEC2);
    return suits || tp_fail(error, TP_ERROR_INVALID, place, "expected a pad's %s",
                            fits == TPI_FITS_VEC2 ? "stick" : "button or trigger");
}

bool tp_set_pad_cursor(tp_input *input, const tp_pad_cursor_desc *desc, tp_error *error) {
    tpi_pad_cursor cursor = {.at = input->pad_cursor.at, .placed = input->pad_cursor.placed};
    if (desc) {
        cursor.speed = tpi_given_or(desc->speed, 1.2F);
        bool sound = read_cursor_control(desc->stick ? desc->stick : "pad.stick_left", "stick", TPI_FITS_VEC2,
                                         &cursor.stick, error) &&
                     read_cursor_control(desc->left ? desc->left : "pad.a", "left", TPI_FITS_BUTTON, &cursor.buttons[0],
                                         error) &&
                     read_cursor_control(desc->right ? desc->right : "pad.b", "right", TPI_FITS_BUTTON,
                                         &cursor.buttons[1], error);
        if (!sound) return false;
        if (!(cursor.speed > 0 && cursor.speed <= 100))
            return tp_fail(error, TP_ERROR_INVALID, "speed", "it is above 0, and at most 100");
    }
    /* Who has the pointer may depend on it. */
    if (cursor.stick != input->pad_cursor.stick) tpi_change_owners(&input->map, 0);
    input->pad_cursor = cursor;
    return true;
}

static tp_vec2 pad_cursor_position(const tp_input *input) {
    const tpi_devices *devices = &input->map.devices;
    if (input->pad_cursor.placed) return input->pad_cursor.at;
    return devices->mouse.known ? devices->mouse.position : (tp_vec2){devices->window.x / 2, devices->window.y / 2};
}

const tpi_change *tpi_at_pad_cursor(const tp_input *input, const tpi_change *change, tpi_change *copy) {
    if (!input->pad_cursor.stick || tpi_pointer_code(input, change->element) == change->element.code) return change;
    *copy = *change;
    copy->point = (tpi_screen_point){.at = pad_cursor_position(input), .known = true, .inside = true};
    return copy;
}

/* The square of the travel leaves most of it for fine work. */
static tp_vec2 pad_cursor_step(const tp_input *input, tp_devices pad) {
    const tpi_devices *devices = &input->map.devices;
    tp_vec2 tilt = tpi_stick_value(devices, tpi_element_of(input->pad_cursor.stick, tpi_lowest_bit(pad)));
    float length = tpi_vec2_length(tilt);
    if (length <= TPI_STICK_DEAD_ZONE) return (tp_vec2){0};
    float travel = (fminf(length, 1) - TPI_STICK_DEAD_ZONE) / (1 - TPI_STICK_DEAD_ZONE);
    float seconds = (float)((double)input->step / TPI_TICK / input->map.settings.tick_rate);
    float pixels = travel * travel * input->pad_cursor.speed * devices->window.y * seconds;
    return (tp_vec2){tilt.x / length * pixels, -tilt.y / length * pixels};
}

void tpi_move_pad_cursor(tp_input *input, tp_mouse *mouse) {
    tpi_pad_cursor *cursor = &input->pad_cursor;
    if (!cursor->stick) return;
    tp_devices pads = tpi_cursor_pads(input);
    tp_devices own = pads ? tp_get_devices(input, tpi_pointer_player(input)) : 0;
    tp_devices last = tpi_last_used(&input->map, own & (TP_DEVICE_PADS | TP_DEVICE_MOUSE | TP_DEVICE_TOUCH));
    cursor->shown = (last & pads) != 0;
    if (last == TP_DEVICE_MOUSE) cursor->placed = false;
    if (!cursor->shown) return;
    tp_vec2 from = pad_cursor_position(input), step = pad_cursor_step(input, last), window = input->map.devices.window;
    cursor->at =
        (tp_vec2){fmaxf(fminf(from.x + step.x, window.x - 1), 0), fmaxf(fminf(from.y + step.y, window.y - 1), 0)};
    cursor->placed = true;
    input->ui.cursor_moved = cursor->at.x != from.x || cursor->at.y != from.y;
    mouse->position = cursor->at;
    mouse->known = mouse->inside = true;
}
