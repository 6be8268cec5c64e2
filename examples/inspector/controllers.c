/* The pad or joystick that was used last, as it comes and before the map has seen it. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "inspector.h"

static tp_control shown_control(const inspector *seen, const char *name) {
    tp_control control = tp_find_control(name, NULL);
    control.seat = (uint8_t)seen->seat;
    return control;
}

static void draw_stick(const inspector *seen, tp_vec2 centre, const char *name, const char *press) {
    const float radius = 42;
    tp_control stick = shown_control(seen, name);
    tp_vec2 tilt = tp_control_value(seen->input, stick);
    float dead_zone = stick_dead_zone(seen, stick);
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    draw_circle(seen->sh, centre, radius, UNLIT);
    if (tp_control_down(seen->input, shown_control(seen, press))) draw_ring(seen->sh, centre, radius, 3, LIT);
    draw_circle(seen->sh, centre, radius * dead_zone, rgba_fade(WARNING, 0.3F));
    draw_circle(seen->sh, (tp_vec2){centre.x + radius * tilt.x, centre.y - radius * tilt.y}, 5,
                hypotf(tilt.x, tilt.y) > dead_zone ? LIT : WARNING);
    draw_text(seen->sh, (tp_vec2){centre.x, centre.y + radius + 14}, style, "%.2f, %.2f\ndead zone %.2f", tilt.x,
              tilt.y, dead_zone);
}

static void draw_trigger(const inspector *seen, tp_vec2 top, const char *name) {
    float pull = tp_control_value(seen->input, shown_control(seen, name)).x;
    draw_rect(seen->sh, (tp_rect){top.x - 7, top.y, 14, 84}, 4, UNLIT);
    if (pull > 0) draw_rect(seen->sh, (tp_rect){top.x - 7, top.y + 84 * (1 - pull), 14, 84 * pull}, 4, LIT);
}

static void draw_pad(const inspector *seen, tp_rect area) {
    static const struct {
        const char *name;
        tp_rect shape; /* from the middle of the top of the card */
    } buttons[] = {
        {"pad.shoulder_left", {-124, 40, 66, 12}},
        {"pad.shoulder_right", {58, 40, 66, 12}},
        {"pad.dpad_up", {-102, 66, 22, 22}},
        {"pad.dpad_down", {-102, 114, 22, 22}},
        {"pad.dpad_left", {-126, 90, 22, 22}},
        {"pad.dpad_right", {-78, 90, 22, 22}},
        {"pad.y", {80, 66, 22, 22}},
        {"pad.a", {80, 114, 22, 22}},
        {"pad.x", {56, 90, 22, 22}},
        {"pad.b", {104, 90, 22, 22}},
        {"pad.back", {-36, 96, 28, 12}},
        {"pad.start", {8, 96, 28, 12}},
        {"pad.guide", {-10, 70, 20, 20}},
        {"pad.touchpad", {-40, 40, 80, 24}},
        {"pad.misc", {-10, 114, 20, 12}},
        {"pad.paddle1", {76, 143, 30, 7}},
        {"pad.paddle2", {-106, 143, 30, 7}},
        {"pad.paddle3", {76, 154, 30, 7}},
        {"pad.paddle4", {-106, 154, 30, 7}},
    };
    static const char *const families[] = {"Xbox", "PlayStation", "Nintendo"};
    tp_pad pad = tp_get_pad(seen->input, seen->seat);
    char title[48] = "Pad: none plugged in";
    if (pad.connected) snprintf(title, sizeof title, "Pad %d: %s layout", seen->seat, families[pad.family]);
    draw_card(seen, area, title);
    float middle = area.x + area.width / 2;
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        tp_rect shape = buttons[i].shape;
        shape.x += middle;
        shape.y += area.y;
        bool down = tp_control_down(seen->input, shown_control(seen, buttons[i].name));
        draw_rect(seen->sh, shape, shape.height / 2, down ? LIT : UNLIT);
        const char *letter = buttons[i].name + sizeof "pad";
        tp_vec2 centre = {shape.x + shape.width / 2, shape.y + shape.height / 2};
        if (!letter[1]) draw_text(seen->sh, centre, style, "%c", toupper(*letter));
    }
    tp_vec2 under = {middle, area.y + 151};
    if (tp_get_requests(seen->input).gyro) {
        draw_text(seen->sh, under, style, "gyro %.1f°, %.1f°", seen->gyro_total.x, seen->gyro_total.y);
    } else {
        draw_text(seen->sh, under, style, "gyro unbound, so off");
    }
    draw_stick(seen, (tp_vec2){middle - 196, area.y + 80}, "pad.stick_left", "pad.stick_left.press");
    draw_stick(seen, (tp_vec2){middle + 196, area.y + 80}, "pad.stick_right", "pad.stick_right.press");
    draw_trigger(seen, (tp_vec2){middle - 270, area.y + 38}, "pad.trigger_left");
    draw_trigger(seen, (tp_vec2){middle + 270, area.y + 38}, "pad.trigger_right");
}

/* Such as "joy.hat2.up", from "hat", 1 and ".up". */
static tp_control joystick_control(const inspector *seen, const char *part, int index, const char *ending) {
    char name[TP_NAME_SIZE];
    snprintf(name, sizeof name, "joy.%s%d%s", part, index + 1, ending);
    return shown_control(seen, name);
}

static void draw_number(const inspector *seen, tp_vec2 at, int index, bool lit) {
    const ui_theme *theme = ui_get_theme(seen->sh);
    text_style style = {.size = 10, .colour = lit ? theme->on_accent : theme->faint, .align = TEXT_CENTRE};
    draw_text(seen->sh, at, style, "%d", index + 1);
}

static void draw_axis(const inspector *seen, tp_rect track, int index) {
    float position = tp_control_value(seen->input, joystick_control(seen, "axis", index, "")).x;
    float reach = track.height / 2, top = track.y + reach - reach * fmaxf(position, 0);
    draw_rect(seen->sh, track, 3, UNLIT);
    if (position != 0) draw_rect(seen->sh, (tp_rect){track.x, top, track.width, reach * fabsf(position)}, 3, LIT);
    draw_number(seen, (tp_vec2){track.x + track.width / 2, track.y + track.height + 9}, index, false);
}

static void draw_hat(const inspector *seen, tp_vec2 centre, int index) {
    static const struct {
        const char *name;
        tp_vec2 offset;
    } ways[] = {{".up", {0, -9}}, {".right", {9, 0}}, {".down", {0, 9}}, {".left", {-9, 0}}};
    for (int i = 0; i < 4; i++) {
        bool down = tp_control_down(seen->input, joystick_control(seen, "hat", index, ways[i].name));
        draw_circle(seen->sh, (tp_vec2){centre.x + ways[i].offset.x, centre.y + ways[i].offset.y}, 3.5F,
                    down ? LIT : UNLIT);
    }
    draw_number(seen, centre, index, false);
}

/* An input isn't told how many controls a joystick has, so all that it could have are drawn. */
static void draw_joystick(const inspector *seen, tp_rect area) {
    enum { COLUMNS = 16 };
    char title[64];
    snprintf(title, sizeof title, "Joystick %d: joy@%x", seen->seat,
             (unsigned)tp_get_joystick(seen->input, seen->seat).identity);
    draw_card(seen, area, title);
    for (int i = 0; i < TP_MAX_JOYSTICK_AXES; i++) {
        draw_axis(seen, (tp_rect){area.x + 14 + 13.5F * (float)i, area.y + 36, 9, 108}, i);
    }
    for (int i = 0; i < TP_MAX_JOYSTICK_HATS; i++) {
        draw_hat(seen, (tp_vec2){area.x + 252, area.y + 49 + 32 * (float)i}, i);
    }
    for (int i = 0; i < TP_MAX_JOYSTICK_BUTTONS; i++) {
        int line = i / COLUMNS;
        tp_rect cap = {area.x + 278 + 21 * (float)(i % COLUMNS), area.y + 36 + 15.5F * (float)line, 20, 14};
        bool down = tp_control_down(seen->input, joystick_control(seen, "button", i, ""));
        draw_rect(seen->sh, cap, 3, down ? LIT : UNLIT);
        draw_number(seen, (tp_vec2){cap.x + cap.width / 2, cap.y + cap.height / 2}, i, down);
    }
}

static bool is_connected(const inspector *seen, bool joystick, int seat) {
    return joystick ? tp_get_joystick(seen->input, seat).connected : tp_get_pad(seen->input, seat).connected;
}

/* A round pip for each pad's seat, and a square one for each joystick's. */
void draw_controller(const inspector *seen, tp_rect area) {
    (seen->shows_joystick ? draw_joystick : draw_pad)(seen, area);
    for (int joystick = 0; joystick < 2; joystick++) {
        for (int seat = 1; seat <= TP_MAX_PADS; seat++) {
            tp_rect pip = {area.x + area.width - 258 + 124 * (float)joystick + 14 * (float)seat, area.y + 15, 8, 8};
            draw_rect(seen->sh, pip, joystick ? 1 : 4, is_connected(seen, joystick, seat) ? GOOD : UNLIT);
        }
    }
}

/* An axis that the map doesn't bind makes no device the last used, so its moving is looked for here. */
static bool has_moved_an_axis(inspector *seen, int seat) {
    const float far = 0.2F;
    bool moved = false;
    for (int i = 0; i < TP_MAX_JOYSTICK_AXES; i++) {
        tp_control axis = joystick_control(seen, "axis", i, "");
        axis.seat = (uint8_t)seat;
        float position = tp_control_value(seen->input, axis).x, *last = &seen->axes_seen[seat - 1][i];
        if (fabsf(position - *last) < far) continue;
        *last = position;
        moved = true;
    }
    return moved;
}

void follow_controllers(inspector *seen) {
    tp_devices last = tp_last_device(seen->input, 0);
    bool is_news = last != seen->last_device || seen->heard->presses != seen->presses_followed;
    seen->last_device = last;
    seen->presses_followed = seen->heard->presses;
    for (int joystick = 0; joystick < 2; joystick++) {
        for (int seat = 1; seat <= TP_MAX_PADS; seat++) {
            if (!is_connected(seen, joystick, seat)) continue;
            tp_devices device = (tp_devices)(joystick ? TP_DEVICE_JOYSTICK1 : TP_DEVICE_PAD1) << (seat - 1);
            bool used = (joystick && has_moved_an_axis(seen, seat)) || (is_news && last == device);
            if (!used && is_connected(seen, seen->shows_joystick, seen->seat)) continue;
            seen->shows_joystick = joystick;
            seen->seat = seat;
        }
    }
    seen->shows_joystick &= is_connected(seen, true, seen->seat);
    tp_vec2 turn = tp_control_value(seen->input, shown_control(seen, "pad.gyro"));
    seen->gyro_total = (tp_vec2){seen->gyro_total.x + turn.x, seen->gyro_total.y + turn.y};
}
