/* The state of each control: as it is now, and as polling reads it for one whole tick. */
#include "device/state.h"

#include <math.h>
#include <string.h>

#include "base/bits.h"

static float value_in(const tpi_devices *devices, unsigned code, unsigned unit, bool polled) {
    const tpi_element_state *state = tpi_state_of(devices, tpi_element_of(code, unit));
    return polled ? state->polled_value : state->value;
}

static tp_vec2 control_value(const tpi_devices *devices, tpi_element control, bool polled) {
    const tpi_control_info *info = tpi_info_of(control.code);
    if (!info->vector) return (tp_vec2){value_in(devices, control.code, control.unit, polled), 0};
    return (tp_vec2){value_in(devices, info->children[0], control.unit, polled),
                     value_in(devices, info->children[1], control.unit, polled)};
}

/* Returns the state to go on with. */
static tpi_element_state *set_value(tpi_devices *devices, tpi_element element, float value) {
    unsigned index = element.index;
    tpi_set_bit(devices->unsettled, index, true);
    tpi_set_bit(devices->active, index, value != 0);
    devices->units_heard[element.code / TPI_CODES_A_KIND] |= 1U << element.unit;
    devices->elements[index].value = value;
    return &devices->elements[index];
}

static void write_element(tpi_devices *devices, tpi_element element, float value, const tpi_change *cause,
                          tpi_change *change) {
    float previous = tpi_state_of(devices, element)->value;
    tpi_element_state *state = set_value(devices, element, value);
    bool was_down = state->polled.holders, down = value >= (was_down ? TPI_THRESHOLD_UP : TPI_THRESHOLD_DOWN);
    *change = *cause;
    change->type = TPI_CHANGE_ELEMENT;
    change->element = element;
    change->previous = change->previous_tilt = previous;
    change->value = change->tilt = value;
    change->pressed = down && !was_down;
    change->released = was_down && !down;
    change->dropped_one = change->pressed && tpi_latch_hold(&state->polled);
    if (change->released) tpi_latch_release(&state->polled);
    if (change->pressed) {
        state->pressed_at = cause->serial;
        state->press_count++;
    }
    change->press_number = state->press_count;
    if (change->dropped_one) devices->drops.presses++;
}

static bool set_element(tpi_devices *devices, tpi_element element, float value, const tpi_change *cause,
                        tpi_change *change) {
    bool changes = tpi_state_of(devices, element)->value != value;
    if (changes) write_element(devices, element, value, cause, change);
    return changes;
}

static inline float tilt_of_stick(const tpi_devices *devices, tpi_element stick) {
    tp_vec2 now = tpi_stick_value(devices, stick);
    if (!(stick.device & TP_DEVICE_JOYSTICKS)) return tpi_vec2_length(now);
    float rest = tpi_axis_rest(devices, stick);
    return isnan(tpi_axis_position(devices, stick)) ? 0 : fabsf(now.x - rest) / (1 + fabsf(rest));
}

float tpi_tilt_of(const tpi_devices *devices, tpi_element element) {
    uint16_t stick = tpi_info_of(element.code)->stick;
    return stick ? tilt_of_stick(devices, tpi_element_beside(element, stick)) : tpi_state_of(devices, element)->value;
}

int tpi_set_control(tpi_devices *devices, tpi_element control, float value, const tpi_change *cause,
                    tpi_change changes[2]) {
    const tpi_control_info *info = tpi_info_of(control.code);
    assert(!info->vector && isfinite(value));
    float travel = fabsf(value) < 1 ? fabsf(value) : 1, position = value < 0 ? -travel : travel;
    if (info->type != TPI_CONTROL_STICK) return set_element(devices, control, value > 0 ? travel : 0, cause, changes);

    tpi_element stick = tpi_element_beside(control, info->stick);
    bool of_joystick = stick.code == control.code;
    float previous_tilt = tilt_of_stick(devices, stick), previous = tpi_state_of(devices, control)->value;
    if (of_joystick && !tpi_hear_axis(devices, control, position)) previous = NAN;
    if (previous == position) return 0;
    set_value(devices, control, position);
    float tilt = tilt_of_stick(devices, stick);

    /* The direction that the stick has left comes up before the other goes down. A pedal's range runs through both,
     * so both hear of all that a joystick's axis does. */
    tpi_element left_behind = tpi_element_beside(control, info->children[value >= 0]);
    int count = of_joystick || tpi_state_of(devices, left_behind)->value != 0;
    if (count) write_element(devices, left_behind, 0, cause, changes);
    write_element(devices, tpi_element_beside(control, info->children[value < 0]), travel, cause, &changes[count++]);
    for (int i = 0; i < count; i++) {
        changes[i].previous_tilt = previous_tilt;
        changes[i].tilt = tilt;
        changes[i].previous_position = previous;
        changes[i].position = position;
    }
    return count;
}

void tpi_add_delta(tpi_devices *devices, tpi_element delta, const double amount[2]) {
    const tpi_control_info *info = tpi_info_of(delta.code);
    assert(info->type == TPI_CONTROL_DELTA);
    for (int axis = 0; axis <= info->vector; axis++) {
        tpi_element element = tpi_element_beside(delta, info->vector ? info->children[axis] : delta.code);
        tpi_element_state *state = &devices->elements[element.index];
        tpi_set_bit(devices->unsettled, element.index, true);
        state->value = (float)(state->value + amount[axis]);
        state->is_sum = true;
    }
}

void tpi_reset_devices(tpi_devices *devices, tp_devices which, bool synthetic) {
    for (int i = 0; i < devices->element_count; i++) {
        tpi_element_state *state = &devices->elements[i];
        if (!tpi_bit(devices->active, (unsigned)i) && !state->polled.waiting) continue;
        tpi_element element = tpi_element_at(i);
        bool made_by_routing = element.device == TP_DEVICE_TOUCH || tpi_info_of(element.code)->type == TPI_CONTROL_STEP;
        if (!(element.device & which) || made_by_routing != synthetic) continue;
        state->value = 0;
        state->polled.holders = state->polled.waiting = 0;
        tpi_set_bit(devices->active, (unsigned)i, false);
        tpi_set_bit(devices->unsettled, (unsigned)i, true);
    }
}

/* Returns whether the next tick would change nothing. */
static bool poll_element(tpi_element_state *state) {
    tpi_latch_step(&state->polled, true);
    state->polled_value = state->value;
    if (state->is_sum) state->value = 0;
    return state->polled.down == state->polled.was_down && state->polled_value == state->value;
}

void tpi_poll_devices(tpi_devices *devices, tp_vec2 edge) {
    for (int word = 0; word * 64 < devices->element_count; word++) {
        uint64_t unsettled = devices->unsettled[word];
        for (uint64_t left = unsettled; left; left &= left - 1) {
            unsigned bit = tpi_lowest_bit(left);
            if (poll_element(&devices->elements[word * 64 + (int)bit])) unsettled &= ~(UINT64_C(1) << bit);
        }
        devices->unsettled[word] = unsettled;
    }
    devices->polled_edge = edge;
    devices->polled_mouse = devices->mouse;
    devices->mouse.lock_lost = false;
    memcpy(devices->polled_text, devices->text, devices->text_length);
    devices->polled_text[devices->text_length] = '\0';
    devices->text_length = 0;
}

tpi_turn tpi_turn_of(const tpi_devices *devices, tpi_element element, uint8_t press_number) {
    const tpi_element_state *state = tpi_state_of(devices, element);
    uint8_t later_presses = (uint8_t)(state->press_count - press_number);
    if (later_presses < state->polled.waiting) return TPI_TURN_WAITS;
    bool shown_now = later_presses == state->polled.waiting && tpi_latch_pressed(&state->polled);
    return shown_now ? TPI_TURN_COMES : TPI_TURN_IS_OVER;
}

/* Whether any element of a control is down: in the last tick, or with `before` in the one before that. */
static bool is_polled_down(const tp_input *input, tp_control control, bool before) {
    control = tpi_resolve_control(tpi_devices_in(input), control);
    if (!(tpi_fits_of(control.code) & TPI_FITS_BUTTON)) return false;
    uint16_t leaves[TPI_MAX_LEAVES];
    for (int i = tpi_leaves_of(control.code, leaves); i-- > 0;) {
        for (unsigned units = tpi_units_of(control); units; units &= units - 1) {
            tpi_element element = tpi_element_of(leaves[i], tpi_lowest_bit(units));
            const tpi_latch *latch = &tpi_state_of(tpi_devices_in(input), element)->polled;
            if (before ? latch->was_down : latch->down) return true;
        }
    }
    return false;
}

bool tp_control_down(const tp_input *input, tp_control control) {
    return is_polled_down(input, control, false);
}

bool tp_control_pressed(const tp_input *input, tp_control control) {
    return is_polled_down(input, control, false) && !is_polled_down(input, control, true);
}

bool tp_control_released(const tp_input *input, tp_control control) {
    return !is_polled_down(input, control, false) && is_polled_down(input, control, true);
}

tp_vec2 tp_control_value(const tp_input *input, tp_control control) {
    const tpi_devices *devices = tpi_devices_in(input);
    const tpi_control_info *info = tpi_info_of(control.code);
    tp_vec2 edge = devices->polled_edge;
    if (info->type <= TPI_CONTROL_STEP) return (tp_vec2){tp_control_down(input, control), 0};
    if (info->type == TPI_CONTROL_POSITION) return devices->polled_mouse.position;
    if (info->type == TPI_CONTROL_EDGE) {
        return info->vector ? edge : (tp_vec2){control.code == tpi_info_of(TPI_EDGE)->children[0] ? edge.x : edge.y, 0};
    }
    tp_vec2 longest = {0};
    for (unsigned units = tpi_units_of(tpi_resolve_control(devices, control)); units; units &= units - 1) {
        tp_vec2 value = control_value(devices, tpi_element_of(control.code, tpi_lowest_bit(units)), true);
        if (value.x * value.x + value.y * value.y > longest.x * longest.x + longest.y * longest.y) longest = value;
    }
    return longest;
}

static tp_wheel wheel_sum(const tpi_devices *devices, unsigned vector, unsigned z, bool polled) {
    tp_vec2 sum = control_value(devices, tpi_element_of(vector, 0), polled);
    return (tp_wheel){sum.x, sum.y, value_in(devices, z, 0, polled)};
}

static tp_mouse mouse_with_sums(const tpi_devices *devices, bool polled) {
    tp_mouse mouse = polled ? devices->polled_mouse : devices->mouse;
    mouse.motion = control_value(devices, tpi_element_of(TPI_MOTION, 0), polled);
    mouse.steps = wheel_sum(devices, TPI_WHEEL, TPI_WHEEL_Z, polled);
    mouse.pixels = wheel_sum(devices, TPI_SCROLL, TPI_SCROLL_Z, polled);
    return mouse;
}

tp_mouse tpi_mouse_now(const tpi_devices *devices) {
    return mouse_with_sums(devices, false);
}

tp_mouse tp_get_mouse(const tp_input *input) {
    return mouse_with_sums(tpi_devices_in(input), true);
}

const char *tp_typed_text(const tp_input *input) {
    return tpi_devices_in(input)->polled_text;
}

tp_vec2 tp_window_size(const tp_input *input) {
    return tpi_devices_in(input)->window;
}

bool tp_has_focus(const tp_input *input) {
    return tpi_devices_in(input)->focused;
}

tp_drops tp_get_drops(const tp_input *input) {
    return tpi_devices_in(input)->drops;
}
