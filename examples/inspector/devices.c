/* The mouse, fingers and the latest events, as they come and before the map has seen them. */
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

static tp_vec2 plus_control(const inspector *seen, tp_vec2 sum, const char *name) {
    tp_vec2 value = tp_control_value(seen->input, tp_find_control(name, NULL));
    return (tp_vec2){sum.x + value.x, sum.y + value.y};
}

void follow_gestures(inspector *seen) {
    static const char *const presses[] = {"touch.tap",        "touch.hold",       "touch.swipe.up",
                                          "touch.swipe.down", "touch.swipe.left", "touch.swipe.right"};
    gestures *made = &seen->gestures;
    if (seen->heard->finger_count && !made->touching) *made = (gestures){0};
    made->touching = seen->heard->finger_count > 0;
    for (size_t i = 0; i < sizeof presses / sizeof *presses; i++) {
        if (tp_control_pressed(seen->input, tp_find_control(presses[i], NULL)))
            made->press = presses[i] + sizeof "touch";
    }
    made->drag = plus_control(seen, made->drag, "touch.drag");
    made->pan = plus_control(seen, made->pan, "touch.pan");
    made->pinch = plus_control(seen, (tp_vec2){made->pinch}, "touch.pinch").x;
    made->rotation = plus_control(seen, (tp_vec2){made->rotation}, "touch.rotate").x;
}

void draw_fingers(const inspector *seen, tp_rect area) {
    const listener *heard = seen->heard;
    tp_rect glass = {area.x + 14, area.y + 36, area.width - 160, area.height - 50};
    tp_vec2 window = tp_window_size(seen->input);
    text_style style = small_text(seen, true);
    style.align = TEXT_CENTRE;
    draw_card(seen, area, "Fingers");
    draw_rect(seen->sh, glass, 8, UNLIT);
    const gestures *made = &seen->gestures;
    tp_vec2 list = {glass.x + glass.width + 12, glass.y + 10};
    draw_text(seen->sh, list, small_text(seen, true), "press\ndrag\npan\npinch\nrotate");
    draw_text(seen->sh, (tp_vec2){list.x + 48, list.y}, small_text(seen, false),
              "%s\n%.0f, %.0f\n%.0f, %.0f\n%.0f\n%.0f°", made->press ? made->press : "none", made->drag.x, made->drag.y,
              made->pan.x, made->pan.y, made->pinch, made->rotation);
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
    case TP_EVENT_CONNECT: snprintf(text, size, "%s plugged in", event->connect.joystick ? "joystick" : "pad"); break;
    case TP_EVENT_DISCONNECT: snprintf(text, size, "%s unplugged", event->connect.joystick ? "joystick" : "pad"); break;
    case TP_EVENT_FOCUS: snprintf(text, size, "focus %s", event->focused ? "gained" : "lost"); break;
    case TP_EVENT_WINDOW: snprintf(text, size, "window %g by %g", event->window.x, event->window.y); break;
    case TP_EVENT_APPLE: snprintf(text, size, "shortcuts use %s", event->apple ? "Meta" : "Ctrl"); break;
    case TP_EVENT_SCALE: snprintf(text, size, "scale %g", event->scale); break;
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
