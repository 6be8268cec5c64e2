/* The mouse, fingers, a pad and the latest events, as they come and before the map has seen them. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "inspector.h"

static rgba lamp(const inspector *seen, const char *name) {
    return tp_control_down(seen->input, tp_find_control(name, NULL)) ? LIT : UNLIT;
}

void draw_mouse(const inspector *seen, tp_rect area) {
    shell *sh = seen->sh;
    tp_mouse mouse = tp_get_mouse(seen->input);
    const tp_frame *frame = tp_player_frame(seen->input, 0);
    tp_vec2 at = {area.x + 28, area.y + 38};
    draw_card(seen, area, "Mouse");
    draw_rect(sh, (tp_rect){at.x, at.y, 27, 36}, 9, lamp(seen, "mouse.left"));
    draw_rect(sh, (tp_rect){at.x + 30, at.y + 6, 9, 24}, 4, lamp(seen, "mouse.middle"));
    draw_rect(sh, (tp_rect){at.x + 42, at.y, 27, 36}, 9, lamp(seen, "mouse.right"));
    draw_rect(sh, (tp_rect){at.x - 10, at.y + 40, 7, 16}, 3, lamp(seen, "mouse.forward"));
    draw_rect(sh, (tp_rect){at.x - 10, at.y + 59, 7, 16}, 3, lamp(seen, "mouse.back"));
    draw_rect(sh, (tp_rect){at.x, at.y + 39, 69, 48}, 16, UNLIT);
    float shrink = 20 / fmaxf(hypotf(seen->motion.x, seen->motion.y), 20);
    tp_vec2 middle = {at.x + 34.5F, at.y + 63};
    draw_line(sh, middle, (tp_vec2){middle.x + seen->motion.x * shrink, middle.y + seen->motion.y * shrink}, 5, LIT);

    text_style style = small_text(seen, false);
    at = (tp_vec2){area.x + 176, area.y + 48};
    draw_text(sh, (tp_vec2){area.x + 120, at.y}, small_text(seen, true), "cursor\nmotion\nwheel\npoint");
    const char *where = mouse.inside ? "" : mouse.known ? "  (outside)" : "  (not yet heard)";
    char point[48] = "none";
    if (frame->has_point) {
        snprintf(point, sizeof point, "%.1f, %.1f%s", (double)frame->point.x / TP_POINT_ONE,
                 (double)frame->point.y / TP_POINT_ONE, frame->click ? "  click" : "");
    }
    draw_text(sh, at, style, "%.0f, %.0f%s\n%.0f, %.0f\n%g, %g steps in all\n%s", mouse.position.x, mouse.position.y,
              where, mouse.motion.x, mouse.motion.y, seen->wheel_total.x, seen->wheel_total.y, point);
}

void draw_fingers(const inspector *seen, tp_rect area) {
    const listener *heard = seen->heard;
    tp_rect glass = {area.x + 14, area.y + 36, area.width - 28, area.height - 50};
    tp_vec2 window = tp_window_size(seen->input);
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    draw_card(seen, area, "Fingers");
    draw_rect(seen->sh, glass, 8, UNLIT);
    if (!heard->finger_count) {
        draw_text(seen->sh, (tp_vec2){glass.x + glass.width / 2, glass.y + glass.height / 2}, style, "none down");
    }
    style.colour = ui_get_theme(seen->sh)->on_accent;
    for (int i = 0; i < heard->finger_count; i++) {
        tp_vec2 at = heard->fingers[i].at;
        at = (tp_vec2){glass.x + glass.width * at.x / window.x, glass.y + glass.height * at.y / window.y};
        draw_circle(seen->sh, at, 11, LIT);
        draw_text(seen->sh, at, style, "%d", i + 1);
    }
}

static tp_control pad_control(const inspector *seen, const char *name) {
    tp_control control = tp_find_control(name, NULL);
    control.seat = (uint8_t)seen->seat;
    return control;
}

static void draw_stick(const inspector *seen, tp_vec2 centre, const char *name, const char *press) {
    const float radius = 42;
    tp_control stick = pad_control(seen, name);
    tp_vec2 tilt = tp_control_value(seen->input, stick);
    float dead_zone = stick_dead_zone(seen, stick);
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    draw_circle(seen->sh, centre, radius, UNLIT);
    if (tp_control_down(seen->input, pad_control(seen, press))) draw_ring(seen->sh, centre, radius, 3, LIT);
    draw_circle(seen->sh, centre, radius * dead_zone, rgba_fade(WARNING, 0.3F));
    draw_circle(seen->sh, (tp_vec2){centre.x + radius * tilt.x, centre.y - radius * tilt.y}, 5,
                hypotf(tilt.x, tilt.y) > dead_zone ? LIT : WARNING);
    draw_text(seen->sh, (tp_vec2){centre.x, centre.y + radius + 14}, style, "%.2f, %.2f\ndead zone %.2f", tilt.x,
              tilt.y, dead_zone);
}

static void draw_trigger(const inspector *seen, tp_vec2 top, const char *name) {
    float pull = tp_control_value(seen->input, pad_control(seen, name)).x;
    draw_rect(seen->sh, (tp_rect){top.x - 7, top.y, 14, 84}, 4, UNLIT);
    if (pull > 0) draw_rect(seen->sh, (tp_rect){top.x - 7, top.y + 84 * (1 - pull), 14, 84 * pull}, 4, LIT);
}

void draw_pad(const inspector *seen, tp_rect area) {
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
        {"pad.guide", {-10, 62, 20, 20}},
    };
    static const char *const families[] = {"Xbox", "PlayStation", "Nintendo"};
    tp_pad pad = tp_get_pad(seen->input, seen->seat);
    char title[48] = "Pad: none plugged in";
    if (pad.connected) snprintf(title, sizeof title, "Pad %d: %s layout", seen->seat, families[pad.family]);
    draw_card(seen, area, title);
    for (int seat = 1; seat <= TP_MAX_PADS; seat++) {
        tp_vec2 pip = {area.x + area.width - 130 + 14 * (float)seat, area.y + 19};
        draw_circle(seen->sh, pip, 4, tp_get_pad(seen->input, seat).connected ? GOOD : UNLIT);
    }
    float middle = area.x + area.width / 2;
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        tp_rect shape = buttons[i].shape;
        shape.x += middle;
        shape.y += area.y;
        bool down = tp_control_down(seen->input, pad_control(seen, buttons[i].name));
        draw_rect(seen->sh, shape, shape.height / 2, down ? LIT : UNLIT);
        const char *letter = buttons[i].name + sizeof "pad";
        tp_vec2 centre = {shape.x + shape.width / 2, shape.y + shape.height / 2};
        if (!letter[1]) draw_text(seen->sh, centre, style, "%c", toupper(*letter));
    }
    draw_stick(seen, (tp_vec2){middle - 196, area.y + 80}, "pad.stick_left", "pad.stick_left.press");
    draw_stick(seen, (tp_vec2){middle + 196, area.y + 80}, "pad.stick_right", "pad.stick_right.press");
    draw_trigger(seen, (tp_vec2){middle - 270, area.y + 38}, "pad.trigger_left");
    draw_trigger(seen, (tp_vec2){middle + 270, area.y + 38}, "pad.trigger_right");
}

static void describe_event(const tp_event *event, char *text, size_t size) {
    static const char *const phases[] = {"down", "moved", "up", "cancelled"};
    char name[TP_NAME_SIZE];
    tp_control control = tp_event_control(event);
    if (control.code) {
        snprintf(text, size, "%s %s", tp_control_name(control, name), is_press(event) ? "down" : "up");
        return;
    }
    switch (event->type) {
    case TP_EVENT_WHEEL:
        snprintf(text, size, "wheel %g, %g %s", event->wheel.x, event->wheel.y,
                 event->wheel.unit == TP_WHEEL_LINES ? "lines" : "pixels");
        break;
    case TP_EVENT_TOUCH: snprintf(text, size, "finger %s", phases[event->touch.phase]); break;
    case TP_EVENT_TEXT: snprintf(text, size, "text \"%s\"", event->text); break;
    case TP_EVENT_CONNECT: snprintf(text, size, "pad plugged in"); break;
    case TP_EVENT_DISCONNECT: snprintf(text, size, "pad unplugged"); break;
    case TP_EVENT_FOCUS: snprintf(text, size, "focus %s", event->focused ? "gained" : "lost"); break;
    case TP_EVENT_WINDOW: snprintf(text, size, "window %g by %g", event->window.x, event->window.y); break;
    case TP_EVENT_LEAVE: snprintf(text, size, "cursor left"); break;
    case TP_EVENT_LOCK: snprintf(text, size, "lock changed"); break;
    default: snprintf(text, size, "a control with no name"); break;
    }
}

void draw_events(const inspector *seen, tp_rect area) {
    draw_card(seen, area, "Latest events");
    for (int i = 0; i < LOG_LINES && seen->heard->log[i].type != TP_EVENT_NONE; i++) {
        char text[TP_LABEL_SIZE];
        describe_event(&seen->heard->log[i], text, sizeof text);
        int column = i / 3;
        tp_vec2 at = {area.x + 14 + area.width / 3 * (float)column, area.y + 43 + 19 * (float)(i % 3)};
        draw_fitted(seen, at, small_text(seen, i > 0), area.width / 3 - 20, text);
    }
}
